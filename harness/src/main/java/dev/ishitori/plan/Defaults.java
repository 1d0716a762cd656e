package dev.ishitori.plan;

import dev.ishitori.api.Rules;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.Limits;

/** What holds where no option says otherwise. */
public final class Defaults {
  public static final Limits LIMITS = new Limits(1_000, Limits.DEFAULT_STEPS, 5, 256);
  public static final Settings RUN =
      of(new Job.Run(1, false, null, false, false), "5..100", "2..10");
  public static final Settings DUEL = RUN.withJob(new Job.Duel(0, 10, 0.05, 0.05, 200_000));
  public static final Settings AUDIT = of(new Job.Audit(20, null, null), "1..100", "1..10");

  /** A gate must not pass on a guess, as it might once the bot's method has been renamed. */
  public static final Settings CHECK =
      AUDIT
          .withJob(new Job.Audit(20, null, GateOptions.DEFAULT))
          .withFindOptions(FindOptions.DEFAULT);

  private Defaults() {}

  private static Settings of(Job job, String n, String m) {
    return new Settings(
        job,
        Rulesets.of(Rules.MISERE).name(),
        n,
        m,
        0,
        LIMITS,
        FindOptions.DEFAULT.with(FindOptions.Infer.FALLBACK));
  }
}
