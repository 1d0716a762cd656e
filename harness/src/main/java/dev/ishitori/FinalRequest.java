package dev.ishitori;

import dev.ishitori.job.JobOptions;
import dev.ishitori.plan.LimitOptions;
import dev.ishitori.plan.Options;
import java.nio.file.Path;

/** A knockout among the best of a stored league. */
public final class FinalRequest extends Request<FinalRequest> {
  public FinalRequest(Path league) {
    set(Options.FOLDER, league);
  }

  /** Sets how many bots play. The default is 8. */
  public FinalRequest top(int bots) {
    return set(JobOptions.TOP, bots);
  }

  /** Sets the seed of the positions, the lots and the bots' draws. The default is the league's. */
  public FinalRequest seed(long seed) {
    return set(Options.SEED, seed);
  }

  /**
   * Names the folder for the page and the table. The default is a new one under {@code results}.
   */
  public FinalRequest out(Path folder) {
    return set(Options.OUT, folder);
  }

  /** Says whether another final in that folder is replaced. */
  public FinalRequest overwrite(boolean wanted) {
    return set(Options.OVERWRITE, wanted);
  }

  /** Says whether the bots run inside bubblewrap. */
  public FinalRequest sandbox(Sandboxing mode) {
    return set(LimitOptions.SANDBOX, mode);
  }
}
