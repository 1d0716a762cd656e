package dev.ishitori.game.play;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.Transcript;
import java.util.List;
import java.util.function.Consumer;

/** Tells a game move by move. */
public final class Narration {
  private static final int MAX_DRAWN = 100;

  private final Ruleset rules;
  private final boolean unicode;

  public Narration(Ruleset rules, boolean unicode) {
    this.rules = rules;
    this.unicode = unicode;
  }

  /** Draws a pile in fives with its count, or gives only the count if it is large. */
  public String pile(int stones) {
    StringBuilder drawn = new StringBuilder();
    for (int i = 1; i <= stones && stones <= MAX_DRAWN; i++) {
      drawn.append(unicode ? '○' : 'o').append(i % 5 == 0 || i == stones ? " " : "");
    }
    return drawn + "(" + Amounts.of(stones, "stone") + ")";
  }

  public void tell(Transcript game, String first, String second, Consumer<String> out) {
    List<String> names = List.of(first, second);
    out.accept(
        "%s moves first against %s: %s, %s"
            .formatted(first, second, rules.describe(game.n(), game.m()), rules.describe()));
    for (Transcript.Move move : game.moves(rules)) {
      Position at = move.position();
      out.accept(pile(at.stones()));
      String remark = move.isBlunder() ? ": a blunder; " + rules.howToWin(at.stones(), at.m()) : "";
      out.accept(
          "  %s. %s takes %s%s"
              .formatted(move.number() + 1, names.get(move.seat()), move.take(), remark));
    }
    int stones = game.end(rules).stones();
    if (stones > 0) {
      out.accept(pile(stones));
    }
    Fault fault = game.fault();
    if (fault != null) {
      String detail = fault.detail().isEmpty() ? "" : ": " + fault.detail();
      out.accept(
          "  %s forfeits (%s)%s".formatted(names.get(fault.seat()), fault.kind().label(), detail));
    }
    out.accept(names.get(game.winner(rules)) + " wins.");
  }
}
