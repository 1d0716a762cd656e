package dev.ishitori.audit;

import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import org.jspecify.annotations.Nullable;

/**
 * A blunder or a fault in one position.
 *
 * @param take the answer, if there was one
 * @param fault null for a blunder
 */
public record Mistake(
    int stones, int m, @Nullable Long take, @Nullable FaultKind fault, String detail) {
  /** Makes one of a fault, or if that is null of a legal take. */
  static Mistake of(Position at, long take, @Nullable Fault fault) {
    return fault == null
        ? new Mistake(at.stones(), at.m(), take, null, "")
        : new Mistake(
            at.stones(),
            at.m(),
            take == Player.NO_ANSWER ? null : take,
            fault.kind(),
            FaultCount.withoutRemedy(fault.detail()));
  }

  Position at() {
    return new Position(stones, m);
  }

  /** Returns whichever has fewer stones, then the lesser m; of equals, {@code earlier}. */
  static Mistake smaller(@Nullable Mistake earlier, Mistake later) {
    return earlier == null || later.at().compareTo(earlier.at()) < 0 ? later : earlier;
  }

  /** Says what went wrong and what would have been right. */
  public String sentence(Ruleset rules) {
    return rules.describe(stones, m)
        + ": "
        + whatHappened()
        + "; "
        + (rules.isWon(stones, m)
            ? rules.howToWin(stones, m)
            : "the position is lost, so any legal take will do");
  }

  private String whatHappened() {
    if (fault == null) {
      return "you took " + take;
    }
    return fault == FaultKind.ILLEGAL ? "you " + detail : detail + " (" + fault.label() + ")";
  }
}
