package dev.ishitori;

import dev.ishitori.plan.Settings;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Duel;

/** Plays a duel. */
final class DuelJob {
  private DuelJob() {}

  static DuelResult run(JobContext context, DuelRequest request) {
    Settings settings = request.settings();
    LoadedJob job = LoadedJob.of(context, request, settings, request.form(), false);
    try (RunFolder folder = job.start(request.output, null, Reports.files(settings))) {
      if (!folder.results().isFinished()) {
        Duel.Outcome played =
            job.play(
                folder,
                Math.min(2, job.jobs()),
                job.roster().programsOf(job.plan().accepted()),
                pool -> Duel.play(job.plan(), pool, context.progress()));
        folder.results().put(RecordKind.DUEL, played, 0, 1);
        folder.finish();
      }
      Duel.Outcome outcome = Duel.stored(folder.results());
      return new DuelResult(
          request.output.summary(folder, Reports.write(folder, outcome)),
          DuelResult.Verdict.valueOf(outcome.verdict().name()),
          outcome.games(),
          outcome.wins());
    }
  }
}
