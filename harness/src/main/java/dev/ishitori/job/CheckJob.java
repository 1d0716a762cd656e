package dev.ishitori.job;

import dev.ishitori.CheckResult;
import dev.ishitori.audit.Audit;
import dev.ishitori.audit.Baseline;
import dev.ishitori.audit.BaselineFile;
import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Steadiness;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Criteria;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.GateOptions;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RunFolder;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Holds bots to their baseline, or writes it. */
record CheckJob(JobContext context, Given given) {
  CheckResult run() {
    if (!given.has(Options.BOT)) {
      throw new BadInput("there is nothing to check; give a BOT");
    }
    Path file = given.get(JobOptions.BASELINE);
    boolean update = given.isOn(JobOptions.UPDATE);
    Optional<Baseline> earlier =
        update ? BaselineFile.beforeUpdate(file) : Optional.of(BaselineFile.read(file));
    Settings settings =
        earlier.map(old -> old.settings().toSettings()).orElse(Defaults.CHECK).with(given);
    AuditJob.requireJudgeable(settings);
    LoadedJob job = LoadedJob.of(context, given, settings, BotList.of(given));
    requireStepsToCount(job.plan());
    Baseline baseline = update ? null : earlier.orElseThrow();
    if (baseline != null) {
      baseline.requireComparable(job.plan());
    }
    try (RunFolder folder = job.start(Reports.files(settings))) {
      AuditResults results = AuditJob.audit(job, folder, Criteria.ofCheck(baseline), name -> true);
      Reports.Written written = Reports.write(folder, results, context.listener().width());
      if (update) {
        BaselineFile.write(file, newBaseline(job, folder));
        earlier.ifPresent(old -> noteDropped(old, job.plan()));
      }
      return new CheckResult(
          job.output().summary(folder, written),
          results.comparisons().stream()
              .map(
                  each ->
                      new CheckResult.Change(each.bot(), each.regressions(), each.improvements()))
              .toList());
    }
  }

  private static Baseline newBaseline(LoadedJob job, RunFolder folder) {
    Map<String, Findings> audited = Audit.stored(job.plan(), folder.results());
    Set<String> steady = job.play(folder, pool -> Steadiness.find(job.plan(), audited, pool));
    return Baseline.of(job.plan().settings(), audited.values(), steady);
  }

  private void noteDropped(Baseline old, Plan plan) {
    for (Baseline.BotRecord bot : old.bots()) {
      if (plan.find(bot.name()).isEmpty()) {
        context
            .listener()
            .warning("Note: " + bot.name() + " was not given, and is no longer in the baseline.");
      }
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
