package dev.ishitori.job;

import dev.ishitori.DuelResult;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Settings;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Duel;

/** Plays a duel. */
record DuelJob(JobContext context, Given given) {
  DuelResult run() {
    Settings settings = Defaults.DUEL.with(given);
    validate(settings.duel());
    LoadedJob job = LoadedJob.of(context, given, settings, BotList.of(given));
    requireTwo(job.plan().entrants().size());
    try (RunFolder folder = job.start(Reports.files(settings))) {
      if (!folder.results().isFinished()) {
        Duel.Outcome played =
            job.play(
                folder,
                Math.min(2, job.jobs()),
                job.programs(),
                pool ->
                    Duel.play(
                        job.plan().settings(), job.plan().accepted(), pool, context.listener()));
        folder.results().put(RecordKind.DUEL, played, 0, 1);
        folder.finish();
      }
      job.time(folder);
      Duel.Outcome outcome = Duel.stored(folder.results());
      return new DuelResult(
          job.output().summary(folder, Reports.write(folder, outcome)),
          DuelResult.Verdict.valueOf(outcome.verdict().name()),
          outcome.games(),
          outcome.wins());
    }
  }

  private void validate(Job.Duel duel) {
    if (duel.elo1() <= duel.elo0()) {
      throw new BadInput(
          "--elo1 (%s) is not above --elo0 (%s); raise it"
              .formatted(Amounts.plain(duel.elo1()), Amounts.plain(duel.elo0())));
    }
  }

  private static void requireTwo(int bots) {
    if (bots != 2) {
      throw new BadInput("a duel has two bots, not " + bots + "; for more, use 'ishitori run'");
    }
  }
}
