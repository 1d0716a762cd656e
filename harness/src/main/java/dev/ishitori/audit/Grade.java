package dev.ishitori.audit;

import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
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

  /**
   * Grades an answer, which is {@link dev.ishitori.game.match.Player#NO_ANSWER} if there was none.
   */
  static Grade of(Ruleset rules, Position at, long take) {
    if (!rules.isRight(at, take)) {
      return rules.allows(at, take) ? BLUNDER : FAULT;
    }
    return rules.isWon(at.stones(), at.m()) ? RIGHT : LOST;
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
