package dev.ishitori.audit;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Rulebook;
import dev.ishitori.match.Fault;
import dev.ishitori.match.FaultKind;
import dev.ishitori.match.Player;
import dev.ishitori.text.Amounts;
import org.jspecify.annotations.Nullable;

/**
 * A blunder or a fault in one position.
 *
 * @param take the answer, if there was one
 * @param fault null for a blunder
 */
public record Mistake(
    int stones, int m, @Nullable Long take, @Nullable FaultKind fault, String detail) {
  static Mistake blunder(int stones, int m, int take) {
    return new Mistake(stones, m, (long) take, null, "");
  }

  static Mistake of(int stones, int m, Fault fault) {
    return new Mistake(
        stones,
        m,
        fault.take() == Player.NO_ANSWER ? null : fault.take(),
        fault.kind(),
        fault.detail());
  }

  /** Returns whichever has fewer stones, then the lesser m; of equals, {@code earlier}. */
  static Mistake smaller(@Nullable Mistake earlier, Mistake later) {
    return earlier == null
            || later.stones < earlier.stones
            || (later.stones == earlier.stones && later.m < earlier.m)
        ? later
        : earlier;
  }

  public static String position(int stones, int m) {
    return Amounts.of(stones, "stone") + ", take up to " + Amounts.grouped(m);
  }

  /** Says what went wrong and what would have been right. */
  public String sentence(Rules rules) {
    int best = Rulebook.winningTake(rules, stones, m);
    String what =
        fault == null
            ? "you took " + take
            : fault == FaultKind.ILLEGAL ? "you " + detail : detail + " (" + fault.label() + ")";
    return position(stones, m)
        + ": "
        + what
        + "; "
        + (best == 0
            ? "the position is lost, so any legal take will do"
            : Rulebook.howToWin(rules, stones, m));
  }
}
