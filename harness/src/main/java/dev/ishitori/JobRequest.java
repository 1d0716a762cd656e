package dev.ishitori;

import dev.ishitori.plan.Options;
import dev.ishitori.plan.Param;
import java.nio.file.Path;

/**
 * A job that plays bots over a grid, and stores the results in a folder.
 *
 * @param <R> the kind of request, which every method returns
 */
public abstract sealed class JobRequest<R extends JobRequest<R>> extends BotRequest<R>
    permits RunRequest, JudgingRequest, DuelRequest {
  JobRequest() {}

  /** Sets the stones at the start, as a range such as {@code 5..100}. */
  public R n(String range) {
    return set(Options.N, range);
  }

  /** Sets the most that a move may take, as a range. */
  public R m(String range) {
    return set(Options.M, range);
  }

  /** Sets how many workers play at once. */
  public R jobs(int count) {
    return set(Options.JOBS, count);
  }

  /**
   * Names the folder for the results. One with the same plan is resumed. The default is a new one
   * under {@code results}.
   */
  public R out(Path folder) {
    return set(Options.OUT, folder);
  }

  /** Says whether the run in the folder is deleted first. */
  public R overwrite(boolean wanted) {
    return set(Options.OVERWRITE, wanted);
  }

  /** Says whether any fault, or an entrant that is left out, makes the verdict no. */
  public R strict(boolean wanted) {
    return set(Options.STRICT, wanted);
  }

  /** Enters a bot once for each value of a parameter, written as {@code [BOT.]KEY=VALUES}. */
  public R param(String values) {
    return set(Param.OPTION, values);
  }
}
