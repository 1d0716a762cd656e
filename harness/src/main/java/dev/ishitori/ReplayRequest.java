package dev.ishitori;

import dev.ishitori.job.JobOptions;
import dev.ishitori.plan.LimitOptions;
import dev.ishitori.plan.Options;
import java.nio.file.Path;

/** One game of a stored run. */
public final class ReplayRequest extends Request<ReplayRequest> {
  /**
   * Picks the game by the names of the bot that moved first and of its opponent, and by its start.
   */
  public ReplayRequest(Path folder, String first, String second, int n, int m) {
    set(Options.FOLDER, folder);
    set(JobOptions.FIRST, first);
    set(JobOptions.SECOND, second);
    set(Options.ONE_N, n);
    set(Options.ONE_M, m);
  }

  /** Picks the round, counted from 1. */
  public ReplayRequest round(long number) {
    return set(JobOptions.ROUND, number);
  }

  /** Says whether stones may be drawn with a character that ASCII lacks. */
  public ReplayRequest unicode(boolean wanted) {
    return set(Options.UNICODE, wanted);
  }

  /** Says whether the bots run inside bubblewrap. */
  public ReplayRequest sandbox(Sandboxing mode) {
    return set(LimitOptions.SANDBOX, mode);
  }
}
