package dev.ishitori;

import dev.ishitori.job.JobOptions;
import dev.ishitori.plan.Job;
import java.math.BigDecimal;
import java.nio.file.Path;

/** A comparison of bots with their baseline. Whatever is not set comes from the baseline. */
public final class CheckRequest extends JudgingRequest<CheckRequest> {
  public CheckRequest(Path baseline) {
    set(JobOptions.BASELINE, baseline);
  }

  private CheckRequest() {}

  /** Returns one that holds one bot to an earlier one, which is given as on the command line. */
  public static CheckRequest against(String oldBot) {
    return new CheckRequest().set(JobOptions.AGAINST, oldBot);
  }

  @Override
  public CheckRequest samples(int count) {
    return set(Job.Audit.CHECK_SAMPLES, count);
  }

  /** Says whether the baseline is written, and nothing compared. */
  public CheckRequest update(boolean wanted) {
    return set(JobOptions.UPDATE, wanted);
  }

  /** Says whether the scores against opponents are ignored, as with {@code --gate correctness}. */
  public CheckRequest correctnessOnly(boolean wanted) {
    return set(Job.Audit.GATE, wanted ? "correctness" : "all");
  }

  /**
   * Fails a bot whose steps a move grow by this factor; against another bot, its time for a move.
   */
  public CheckRequest maxSlowdown(BigDecimal factor) {
    return set(Job.Audit.MAX_SLOWDOWN, factor.toPlainString());
  }
}
