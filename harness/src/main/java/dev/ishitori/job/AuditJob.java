package dev.ishitori.job;

import dev.ishitori.AuditResult;
import dev.ishitori.Listener;
import dev.ishitori.audit.Audit;
import dev.ishitori.audit.Baseline;
import dev.ishitori.audit.ConsoleAudit;
import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Mistake;
import dev.ishitori.audit.Unseen;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Criteria;
import dev.ishitori.course.marks.HiddenPart;
import dev.ishitori.course.marks.Hold;
import dev.ishitori.course.marks.Marking;
import dev.ishitori.course.marks.Part;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.EntrantLoader;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Providers;
import dev.ishitori.plan.Settings;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.RunFolder;
import dev.ishitori.store.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Audits bots, and gives marks if they are asked for. */
record AuditJob(JobContext context, Given given) {

  /** In a smaller class, every student may well have slipped. */
  private static final int MIN_FOR_COMMON_CAUSE = 3;

  AuditResult run() {
    validate();
    List<Part> parts = given.all(MarkingOptions.PART);
    // From here on nothing knows of a hidden position: not the loading, the plan or its audit.
    Settings settings = HiddenPart.shown(Defaults.AUDIT.with(given), parts);
    requireJudgeable(settings);
    parts.stream().filter(Part::hidden).forEach(part -> requireJudgeable(settings, part));
    MarkingOptions marking = new MarkingOptions(given, settings);
    BotList botList =
        given.has(MarkingOptions.GRADESCOPE)
            ? BotList.of(given)
            : Providers.entered(BotList.of(given), settings.findOptions());
    LoadedJob loaded = LoadedJob.of(context, given, settings, botList);
    requireSomeLoaded(loaded.plan().entrants());
    LoadedJob job = loaded.followingEarlierRun();
    MarkingOptions.Matched matched = marking.match(job.plan());
    Path gradescope = given.find(MarkingOptions.GRADESCOPE).orElse(null);
    try (RunFolder folder = job.start(Reports.files(job.plan(), matched.criteria()))) {
      AuditResults results = audit(job, folder, matched.criteria(), matched.wanted());
      job.time(folder);
      Reports.Written written = Reports.write(folder, results, context.listener().width());
      // A failure of the harness is no score.
      if (gradescope != null && results.criteria().failures().isEmpty()) {
        Reports.writeGradescope(results, gradescope);
      }
      return new AuditResult(
          job.output().summary(folder, written),
          results.entrantsAndMembers().stream().map(entrant -> entry(results, entrant)).toList(),
          folder.results().isFinished());
    }
  }

  private static AuditResult.Entry entry(AuditResults results, Entrant entrant) {
    return new AuditResult.Entry(
        entrant.name(),
        AuditResult.Status.valueOf(entrant.status().name()),
        entrant.reason(),
        results
            .findings(entrant)
            .map(
                bot ->
                    play(
                        bot,
                        results.verdict(entrant).orElseThrow(),
                        results.plan().settings().rules()))
            .orElse(null),
        results.mark(entrant).orElse(null),
        results.proposed(entrant).orElse(null),
        Hold.labels(results.held(entrant)));
  }

  private static AuditResult.Play play(Findings bot, Findings.Verdict verdict, Ruleset rules) {
    Mistake mistake = bot.smallestMistake();
    return new AuditResult.Play(
        AuditResult.Verdict.valueOf(verdict.name()),
        bot.positions(),
        bot.correct(),
        bot.gameMistakes(),
        mistake == null
            ? null
            : new AuditResult.SmallestMistake(
                mistake.stones(), mistake.m(), mistake.sentence(rules)),
        bot.hints());
  }

  /** When a whole class fails to load, the fault is more likely in the command than in the work. */
  private static void requireSomeLoaded(List<Entrant> entrants) {
    List<Entrant> students = entrants.stream().filter(each -> each.student() != null).toList();
    if (students.size() < MIN_FOR_COMMON_CAUSE || students.stream().anyMatch(Entrant::accepted)) {
      return;
    }
    List<Entrant> alike =
        students.stream()
            .collect(
                Collectors.groupingBy(Entrant::reason, LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .max(Comparator.comparingInt(List::size))
            .orElseThrow();
    Entrant example = alike.get(0);
    throw new BadInput(
        "none of the %s loads, so no marks are given. The most common cause (%s of them, such as %s): %s"
            .formatted(
                Amounts.of(students.size(), "submission"),
                alike.size(),
                example.name(),
                example.reason()),
        example.errors());
  }

  private void validate() {
    if (!given.has(Options.BOT) && !given.has(Options.SUBMISSIONS)) {
      throw new BadInput("there is nothing to audit; give a BOT or --submissions");
    }
    if (given.has(MarkingOptions.GRADESCOPE)) {
      if (given.all(Options.BOT).size() != 1 || given.has(Options.SUBMISSIONS)) {
        throw new BadInput(
            "--gradescope marks one student; give exactly one BOT, and no --submissions");
      }
      Path file = given.get(MarkingOptions.GRADESCOPE);
      WholeFile.requireWritable(file, "--gradescope");
      try {
        // If this job gives no score, an earlier one must not pass for it.
        Files.deleteIfExists(file);
      } catch (IOException e) {
        throw BadInput.cannot("replace " + file, e);
      }
    }
  }

  private static void requireJudgeable(Settings shown, Part hidden) {
    Settings settings = HiddenPart.settings(shown, hidden);
    try {
      EntrantLoader.requireWithinLimits(1, settings.grid().size());
      requireJudgeable(settings);
    } catch (BadInput e) {
      throw new BadInput("--part '" + hidden.name() + "': " + e.getMessage());
    }
  }

  /** Refuses settings that leave nothing to judge, or too much. */
  static void requireJudgeable(Settings settings) {
    settings.rules().prepare(settings.starts());
    ConsoleAudit.requirePlayable(settings);
    Grid grid = settings.grid();
    if (settings.rules().isOver(grid.ns().last(), grid.ms().last())) {
      throw new BadInput(
          settings.rules().takes().equals(Rulesets.ANY)
              ? "under leave-one nobody is asked at 1 stone, so there is nothing to judge; give a"
                  + " larger -n"
              : "no position of the grid has a legal take, so there is nothing to judge; give a"
                  + " larger -n or -m");
    }
    if (grid.size() <= EntrantLoader.MAX_ENTRANT_CELLS
        && grid.size() * settings.audit().samples() > Baseline.MAX_ANSWERS) {
      throw new BadInput("positions times --samples is over the limit of a billion; ask for fewer");
    }
  }

  /**
   * Audits the bots that the folder lacks, and stores what the findings are held against. A bot
   * that is given up is an error, unless students are being marked.
   */
  static AuditResults audit(
      LoadedJob job, RunFolder folder, Criteria criteria, Predicate<String> wanted) {
    Given given = job.given();
    boolean ofClass = given.has(Options.SUBMISSIONS);

    Plan plan = job.plan();
    Listener listener = job.context().listener();
    Map<String, String> failures = new TreeMap<>();
    failures.putAll(
        job.play(
            folder, pool -> Audit.run(plan, pool, folder.results(), listener, ofClass, wanted)));
    Marking marking = criteria.marking();
    if (marking != null) {
      // On Gradescope no instructor would read of a look beyond the grid.
      Unseen.Questions questions =
          new Unseen.Questions(
              work -> HiddenPart.audits(plan.settings(), marking, work),
              !given.has(MarkingOptions.GRADESCOPE));
      failures.putAll(
          job.playUnseen(
              folder,
              pool -> Unseen.ask(plan, questions, pool, folder.results(), listener, wanted)));
    }
    if (!ofClass && !given.has(MarkingOptions.GRADESCOPE)) {
      Audit.unjudged(folder.plan(), folder.results())
          .forEach(
              (bot, reason) -> {
                throw new BadInput("cannot judge " + bot + ": " + reason);
              });
    }
    job.roster().sources().forEach(folder.results()::putSources);
    folder.results().put(RecordKind.CRITERIA, criteria.withFailures(failures));
    if (failures.isEmpty()) {
      folder.finish();
    }
    return new AuditResults(folder.plan(), folder.results());
  }
}
