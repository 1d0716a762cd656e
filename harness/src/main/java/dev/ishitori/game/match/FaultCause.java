package dev.ishitori.game.match;

import dev.ishitori.game.Ruleset;
import java.util.function.Supplier;

/**
 * Why a player gave no answer.
 *
 * @param detail words for it, which are dear to make and so are asked for only when needed, and
 *     before the player is next called
 */
public record FaultCause(FaultKind kind, Aftermath aftermath, Supplier<String> detail) {
  /** What the fault did to the bot's process. */
  public enum Aftermath {
    NONE,
    /** It lives, but took about as long to stop as if it had been killed. */
    SLOW,
    /** It was out of step with the referee, and was started again. */
    RESTARTED,
    /** It died, or had to be killed. */
    DEAD
  }

  public FaultCause(FaultKind kind, Aftermath aftermath, String detail) {
    this(kind, aftermath, () -> detail);
  }

  /** Returns whether it counts towards {@code --max-faults}. */
  public boolean costly() {
    return aftermath == Aftermath.DEAD || kind == FaultKind.STEPS || kind == FaultKind.TIMEOUT;
  }

  /**
   * Returns whether an audit can afford only a few like it. Memory takes as long to fill in a
   * process that lives through it, as Python's and C's do.
   */
  public boolean isSlowStop() {
    return aftermath == Aftermath.DEAD || aftermath == Aftermath.SLOW || kind == FaultKind.MEMORY;
  }

  /** Returns the fault of an answer that the rules do not allow. */
  public static FaultCause illegal(Ruleset rules, int stones, int m, long take) {
    return new FaultCause(
        FaultKind.ILLEGAL,
        Aftermath.NONE,
        () -> "took " + take + ", but " + rules.whyIllegal(stones, m, take));
  }
}
