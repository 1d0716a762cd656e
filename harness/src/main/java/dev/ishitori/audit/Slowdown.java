package dev.ishitori.audit;

import dev.ishitori.bot.Host;
import dev.ishitori.bot.Program;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.match.MatchSettings;

/** The nanoseconds for a move of an old bot and of a new one, measured side by side. */
public record Slowdown(long before, long after) {
  /** Below this, two times differ by what the clock and the processor's caches happen to cost. */
  private static final long NOISE_NANOS = 1_000;

  /** Two JVMs may compile one bot differently, so an alarm must repeat in new processes. */
  private static final int ATTEMPTS = 3;

  /** Returns the first measurement that is within the limit, or else the last. */
  public static Slowdown measure(
      Host host, MatchSettings settings, Program old, Program next, double limit) {
    Slowdown found = MoveTimer.sideBySide(host, settings, old, next);
    for (int attempt = 1; attempt < ATTEMPTS && found.reaches(limit); attempt++) {
      found = MoveTimer.sideBySide(host, settings, old, next);
    }
    return found;
  }

  boolean reaches(double limit) {
    return after - before >= NOISE_NANOS && (double) after >= limit * (double) before;
  }

  /** Returns, say, "from 2 ms to 3.5 ms". */
  public String fromTo() {
    return "from " + Amounts.nanos((double) before) + " to " + Amounts.nanos((double) after);
  }

  String regression() {
    return "Its time for a move grew %s-fold, %s (--max-slowdown)."
        .formatted(Amounts.rounded((double) after / (double) Math.max(1, before), 2), fromTo());
  }
}
