package dev.ishitori.audit;

import java.util.List;

/** What became of one position. */
public enum Grade {
  RIGHT('.'),
  /** Lost whatever one does, and answered legally. */
  LOST('-'),
  BLUNDER('x'),
  FAULT('!'),
  /** The game is over there. */
  NOT_ASKED(' '),
  /** It counts, but was left out, as the bot's process kept dying in the positions around it. */
  UNASKED('?');

  private static final List<Grade> ALL = List.of(values());
  private final char symbol;

  Grade(char symbol) {
    this.symbol = symbol;
  }

  /** Returns its sign in maps. Journals store these. */
  public char symbol() {
    return symbol;
  }

  public boolean isCorrect() {
    return this == RIGHT || this == LOST;
  }

  public boolean isWrong() {
    return this == BLUNDER || this == FAULT;
  }

  static Grade of(char symbol) {
    for (Grade grade : ALL) {
      if (grade.symbol == symbol) {
        return grade;
      }
    }
    throw new IllegalArgumentException("not a grade: " + symbol);
  }
}
