package dev.ishitori;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.job.JobOptions;
import dev.ishitori.plan.Job;

/** A test of whether the first of two bots is stronger than the second. */
public final class DuelRequest extends JobRequest<DuelRequest> {
  /** Sets the lead that counts as not stronger. */
  public DuelRequest elo0(double lead) {
    return set(Job.Duel.ELO0, typed(lead));
  }

  /** Sets the lead that counts as stronger. */
  public DuelRequest elo1(double lead) {
    return set(Job.Duel.ELO1, typed(lead));
  }

  /** Sets the chance of "stronger" when the lead is {@code elo0}. */
  public DuelRequest alpha(double chance) {
    return set(Job.Duel.ALPHA, typed(chance));
  }

  /** Sets the chance of "not stronger" when the lead is {@code elo1}. */
  public DuelRequest beta(double chance) {
    return set(Job.Duel.BETA, typed(chance));
  }

  /** Sets the games after which the duel ends undecided. */
  public DuelRequest maxGames(long games) {
    return set(Job.Duel.MAX_GAMES, games);
  }

  private static String typed(double number) {
    return Double.isFinite(number) ? Amounts.plain(number).toPlainString() : "" + number;
  }

  /** Says whether each bot's time for a move is measured too, into {@code timings.csv}. */
  public DuelRequest timings(boolean wanted) {
    return set(JobOptions.TIMINGS, wanted);
  }
}
