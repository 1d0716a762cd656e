package dev.ishitori.job;

import dev.ishitori.CheckResult;
import dev.ishitori.audit.Audit;
import dev.ishitori.audit.Baseline;
import dev.ishitori.audit.BaselineFile;
import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Steadiness;
import dev.ishitori.bot.pool.Pool;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Criteria;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.FindingOptions;
import dev.ishitori.plan.GateOptions;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.LimitOptions;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Param;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RunFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Holds bots to their baseline or to an earlier bot, or writes the baseline. */
record CheckJob(JobContext context, Given given) {
  CheckResult run() {
    validate();
    return given.has(JobOptions.AGAINST)
        ? againstOldBot()
        : withFile(given.get(JobOptions.BASELINE));
  }

  private void validate() {
    if (!given.has(Options.BOT)) {
      throw new BadInput("there is nothing to check; give a BOT");
    }
    boolean against = given.has(JobOptions.AGAINST);
    if (against == given.has(JobOptions.BASELINE)) {
      throw new BadInput(
          "a check needs one thing to compare with; give either --baseline FILE or --against BOT");
    }
    if (against && given.isOn(JobOptions.UPDATE)) {
      throw new BadInput("--update writes a baseline, and --against uses none; leave one out");
    }
    if (against && given.all(Options.BOT).size() > 1) {
      throw new BadInput("--against holds one bot to another; give one BOT in each command");
    }
  }

  private CheckResult againstOldBot() {
    LoadedJob job = load(Defaults.CHECK, given);
    OldBot old = OldBot.load(job);
    String shown = job.botList().portableBot(given.get(JobOptions.AGAINST));
    return check(
        job,
        Criteria.ofCheck(
            old.baseline(), old.slowdownOf(job), List.of(JobOptions.AGAINST.name(), shown)),
        folder -> {});
  }

  private CheckResult withFile(Path file) {
    boolean update = given.isOn(JobOptions.UPDATE);
    Optional<Baseline> earlier =
        update ? BaselineFile.beforeUpdate(file) : Optional.of(BaselineFile.read(file));
    LoadedJob job =
        earlier
            .map(old -> load(old.settings().toSettings(), withRemembered(old)))
            .orElseGet(() -> load(Defaults.CHECK, given));
    if (!update) {
      Baseline baseline = earlier.orElseThrow();
      baseline.requireComparable(job.plan());
      requireOwnJvms(baseline, job);
      return check(job, Criteria.ofCheck(baseline, null, List.of()), folder -> {});
    }
    return check(
        job,
        Criteria.ofCheck(null, null, List.of()),
        folder -> {
          BaselineFile.write(file, job.play(folder, pool -> newBaseline(job, folder, pool)));
          earlier.ifPresent(old -> noteDropped(old, job.plan()));
        });
  }

  /**
   * Adds the baseline's options that say how bots are entered. A file can lift the guard only from
   * a bot that this command names, and never unseen: a check takes no class's download.
   */
  private Given withRemembered(Baseline baseline) {
    Baseline.StoredSettings stored = baseline.settings();
    BotList bots =
        BotList.of(given).knownAs(baseline.bots().stream().map(Baseline.BotRecord::name).toList());
    Given all = given.with(Options.BOT, bots.bots());
    if (!given.has(Param.OPTION) && stored.params() != null) {
      all =
          all.with(
              Param.OPTION, stored.params().stream().filter(param -> isFor(bots, param)).toList());
    }
    if (!given.has(FindingOptions.ZIP_ENCODING) && stored.zipEncoding() != null) {
      all = all.with(FindingOptions.ZIP_ENCODING, List.of(stored.zipEncoding()));
    }
    if (!given.has(LimitOptions.TRUST) && stored.trusted() != null) {
      List<String> trusted = stored.trusted().stream().filter(bots::hasBot).toList();
      trusted.forEach(
          name ->
              context
                  .listener()
                  .warning("Note: the baseline has --trust " + name + ", so it runs unguarded."));
      all = all.with(LimitOptions.TRUST, trusted);
    }
    return all;
  }

  private static boolean isFor(BotList bots, String param) {
    String bot = Param.OPTION.read(param).bot();
    return bot == null || bots.hasBot(bot);
  }

  private LoadedJob load(Settings fallback, Given options) {
    Settings settings = fallback.with(options);
    AuditJob.requireJudgeable(settings);
    LoadedJob job = LoadedJob.of(context, options, settings, BotList.of(options));
    if (!given.has(JobOptions.AGAINST) || job.hasWholeProgram()) {
      requireStepsToCount(job.plan());
    }
    return job;
  }

  private CheckResult check(LoadedJob job, Criteria criteria, Consumer<RunFolder> afterwards) {
    try (RunFolder folder = job.start(Reports.files(job.plan().settings()))) {
      AuditResults results = AuditJob.audit(job, folder, criteria, name -> true);
      Reports.Written written = Reports.write(folder, results, context.listener().width());
      afterwards.accept(folder);
      return new CheckResult(
          job.output().summary(folder, written),
          results.comparisons().stream()
              .map(
                  each ->
                      new CheckResult.Change(each.bot(), each.regressions(), each.improvements()))
              .toList());
    }
  }

  /** Returns the baseline of the bots that a folder holds the audit of. */
  static Baseline newBaseline(LoadedJob job, RunFolder folder, Pool pool) {
    Map<String, Findings> audited = Audit.stored(job.plan(), folder.results());
    Set<String> steady = Steadiness.find(job.plan(), audited, pool);
    Map<String, Entrant> entrants =
        job.plan().entrants().stream().collect(Collectors.toMap(Entrant::name, each -> each));
    Baseline baseline =
        Baseline.of(job.plan().settings(), job.botList(), audited.values(), steady, entrants);
    baseline.requireMoves();
    return baseline;
  }

  /** Under the guard such a bot would fault, and the machine's lack would pass for a regression. */
  private static void requireOwnJvms(Baseline baseline, LoadedJob job) {
    for (Baseline.BotRecord bot : baseline.bots()) {
      if (bot.kind() == Entrant.Kind.OWN_JVM
          && job.plan()
              .find(bot.name())
              .filter(now -> now.kind() == Entrant.Kind.GUARDED)
              .isPresent()) {
        job.workers().requireOwnJvm(bot.name(), "for the baseline");
      }
    }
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
