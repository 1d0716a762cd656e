package dev.ishitori;

import dev.ishitori.audit.Audit;
import dev.ishitori.audit.Baseline;
import dev.ishitori.audit.BaselineFile;
import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Steadiness;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Criteria;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.GateOptions;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RunFolder;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Holds bots to their baseline, or writes it. */
final class CheckJob {
  private CheckJob() {}

  static CheckResult run(JobContext context, CheckRequest request) {
    if (request.bots.isEmpty()) {
      throw new BadInput("there is nothing to check; give a BOT");
    }
    Optional<Baseline> earlier =
        request.update
            ? BaselineFile.beforeUpdate(request.baseline)
            : Optional.of(BaselineFile.read(request.baseline));
    Settings settings =
        request.settings(earlier.map(old -> old.settings().toSettings()).orElse(Defaults.AUDIT));
    LoadedJob job = LoadedJob.of(context, request, settings, request.form(), false);
    requireStepsToCount(job.plan());
    Baseline baseline = request.update ? null : earlier.orElseThrow();
    if (baseline != null) {
      baseline.requireComparable(job.plan());
    }
    try (RunFolder folder = job.start(request.output, null, Reports.files(settings))) {
      AuditResults results = AuditJob.audit(job, folder, Criteria.ofCheck(baseline), false);
      Reports.Written written = Reports.write(folder, results, context.listener().width());
      if (request.update) {
        Map<String, Findings> audited = Audit.stored(job.plan(), folder.results());
        Set<String> steady =
            job.play(
                folder,
                job.jobs(),
                job.roster().programsOf(job.plan().accepted()),
                pool -> Steadiness.find(job.plan(), audited, pool));
        BaselineFile.write(request.baseline, Baseline.of(settings, audited.values(), steady));
        earlier.stream()
            .flatMap(old -> old.bots().stream())
            .filter(bot -> job.plan().find(bot.name()).isEmpty())
            .forEach(
                bot ->
                    context
                        .listener()
                        .warning(
                            "Note: "
                                + bot.name()
                                + " was not given, and is no longer in the baseline."));
      }
      return new CheckResult(
          request.output.summary(folder, written),
          results.comparisons().stream()
              .map(
                  each ->
                      new CheckResult.Change(each.bot(), each.regressions(), each.improvements()))
              .toList());
    }
  }

  /** With --update too, since no later check could pass the baseline. */
  private static void requireStepsToCount(Plan plan) {
    GateOptions gate = plan.settings().gate();
    if (gate != null
        && gate.maxSlowdown() != null
        && plan.entrants().stream().noneMatch(each -> each.kind() == Entrant.Kind.GUARDED)) {
      throw new BadInput(
          "--max-slowdown: steps are counted only for Java bots under the guard, and none is given;"
              + " write the baseline without that option");
    }
  }
}
