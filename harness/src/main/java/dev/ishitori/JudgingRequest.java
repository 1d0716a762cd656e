package dev.ishitori;

import dev.ishitori.plan.FindingOptions;
import dev.ishitori.plan.Job;
import java.time.Duration;

/**
 * A job that judges bots against perfect play.
 *
 * @param <R> the kind of request, which every method returns
 */
public abstract sealed class JudgingRequest<R extends JudgingRequest<R>> extends JobRequest<R>
    permits AuditRequest, CheckRequest {
  JudgingRequest() {}

  /** Sets how often each position is asked. */
  public R samples(int count) {
    return set(Job.Audit.SAMPLES, count);
  }

  /** Sets the total time after which a bot is unjudged. */
  public R botTime(Duration time) {
    return set(Job.Audit.BOT_TIME, time.toMillis() + "ms");
  }

  /**
   * Says that the bots are whole programs, and gives the lines to type before play, joined by
   * commas. {@code {n}} and {@code {m}} are filled in.
   */
  public R console(String lines) {
    return set(FindingOptions.CONSOLE, lines);
  }

  /**
   * Gives the pattern of a program's announced move, with a group named {@code take} or {@code
   * left}.
   */
  public R says(String regex) {
    return set(FindingOptions.SAYS, regex);
  }

  /** Says whether a whole program moves first. */
  public R consoleBotFirst(boolean first) {
    return set(FindingOptions.CONSOLE_FIRST, first ? "bot" : "me");
  }
}
