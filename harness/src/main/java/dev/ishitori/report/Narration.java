package dev.ishitori.report;

import dev.ishitori.api.Rules;
import dev.ishitori.audit.Mistake;
import dev.ishitori.game.Rulebook;
import dev.ishitori.match.Fault;
import dev.ishitori.match.Transcript;
import dev.ishitori.text.Amounts;
import java.util.List;
import java.util.function.Consumer;

/** Tells a game move by move. */
public final class Narration {
  private static final int MOST_DRAWN = 100;

  private final Rules rules;
  private final boolean unicode;

  public Narration(Rules rules, boolean unicode) {
    this.rules = rules;
    this.unicode = unicode;
  }

  /** Draws a pile in fives with its count, or gives only the count if it is large. */
  public String pile(int stones) {
    StringBuilder drawn = new StringBuilder();
    for (int i = 1; i <= stones && stones <= MOST_DRAWN; i++) {
      drawn.append(unicode ? '○' : 'o').append(i % 5 == 0 || i == stones ? " " : "");
    }
    return drawn + "(" + Amounts.of(stones, "stone") + ")";
  }

  public void tell(Transcript game, String first, String second, Consumer<String> out) {
    List<String> names = List.of(first, second);
    out.accept(
        first
            + " moves first against "
            + second
            + ": "
            + Mistake.position(game.n(), game.m())
            + ", "
            + Rulebook.label(rules)
            + " rules");
    int stones = game.n();
    for (int move = 0; move < game.takes().length; move++) {
      int take = game.takes()[move];
      out.accept(pile(stones));
      out.accept(
          "  "
              + (move + 1)
              + ". "
              + names.get(move & 1)
              + " takes "
              + take
              + (Rulebook.isBlunder(rules, stones, game.m(), take)
                  ? ": a blunder; " + Rulebook.howToWin(rules, stones, game.m())
                  : ""));
      stones -= take;
    }
    if (stones > 0) {
      out.accept(pile(stones));
    }
    Fault fault = game.fault();
    if (fault != null) {
      out.accept(
          "  "
              + names.get(fault.seat())
              + " forfeits ("
              + fault.kind().label()
              + ")"
              + (fault.detail().isEmpty() ? "" : ": " + fault.detail()));
    }
    out.accept(names.get(game.winner(rules)) + " wins.");
  }
}
