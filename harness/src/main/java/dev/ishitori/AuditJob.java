package dev.ishitori;

import dev.ishitori.audit.Audit;
import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Mistake;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Criteria;
import dev.ishitori.course.marks.Hold;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Ruleset;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Entrant;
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
import java.util.stream.Collectors;

/** Audits bots, and gives marks if they are asked for. */
record AuditJob(JobContext context, AuditRequest request) {

  /** In a smaller class, every student may well have slipped. */
  private static final int MIN_FOR_COMMON_CAUSE = 3;

  AuditResult run() {
    validate();
    Settings settings = request.auditSettings(Defaults.AUDIT, null);
    Path gradescope = request.gradescope;
    MarkingOptions.Read marking =
        request.marking.read(
            settings,
            !request.downloads.isEmpty() || gradescope != null || request.marking.asksForMarks(),
            !request.downloads.isEmpty());
    LoadedJob job = LoadedJob.of(context, request, settings, request.form(), gradescope != null);
    requireSomeLoaded(job.plan().entrants());
    if (request.earlier != null) {
      job = request.earlier.adopt(job, request.output);
    }
    Criteria criteria = marking.criteria(job.plan());
    try (RunFolder folder = job.start(request.output, null, Reports.files(job.plan(), criteria))) {
      if (request.earlier != null) {
        request.earlier.copyInto(folder, context.listener());
      }
      AuditResults results =
          audit(job, folder, criteria, gradescope != null || !request.downloads.isEmpty());
      Reports.Written written = Reports.write(folder, results, context.listener().width());
      // A failure of the harness is no score.
      if (gradescope != null && results.criteria().failures().isEmpty()) {
        Reports.writeGradescope(results, gradescope);
      }
      return new AuditResult(
          request.output.summary(folder, written, gradescope == null && written.failed()),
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
            .map(bot -> play(bot, results.plan().settings().rules()))
            .orElse(null),
        results.mark(entrant).orElse(null),
        results.proposed(entrant).orElse(null),
        Hold.labels(results.held(entrant)));
  }

  private static AuditResult.Play play(Findings bot, Ruleset rules) {
    Mistake mistake = bot.smallestMistake();
    return new AuditResult.Play(
        AuditResult.Verdict.valueOf(bot.verdict().name()),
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
    throw new BadInput(
        "none of the "
            + Amounts.of(students.size(), "submission")
            + " loads, so no marks are given. The most common cause ("
            + alike.size()
            + " of them, such as "
            + alike.get(0).name()
            + "): "
            + alike.get(0).reason(),
        alike.get(0).errors());
  }

  private void validate() {
    if (request.bots.isEmpty() && request.downloads.isEmpty()) {
      throw new BadInput("there is nothing to audit; give a BOT or --submissions");
    }

    if (request.gradescope != null) {
      if (request.bots.size() != 1 || !request.downloads.isEmpty()) {
        throw new BadInput(
            "--gradescope marks one student; give exactly one BOT, and no --submissions");
      }
      WholeFile.requireWritable(request.gradescope, "--gradescope");
      try {
        // If this job gives no score, an earlier one must not pass for it.
        Files.deleteIfExists(request.gradescope);
      } catch (IOException e) {
        throw BadInput.cannot("replace " + request.gradescope, e);
      }
    }
  }

  /**
   * Audits the bots that the folder lacks, and stores what the findings are held against. Unless
   * {@code lenient}, a bot that is given up is an error.
   */
  static AuditResults audit(LoadedJob job, RunFolder folder, Criteria criteria, boolean lenient) {
    Map<String, String> failures =
        job.play(
            folder,
            job.jobs(),
            job.roster().programsOf(job.plan().accepted()),
            pool ->
                Audit.run(
                    job.plan(),
                    pool,
                    folder.results(),
                    job.context().progress(),
                    !job.botList().downloads().isEmpty(),
                    criteria.audited(job.plan().entrants())));
    if (!lenient) {
      Audit.unjudged(folder.plan(), folder.results())
          .forEach(
              (bot, reason) -> {
                throw new BadInput("cannot judge " + bot + ": " + reason);
              });
    }
    folder.results().put(RecordKind.CRITERIA, criteria.withFailures(failures));
    if (failures.isEmpty()) {
      folder.finish();
    }
    return new AuditResults(folder.plan(), folder.results());
  }
}
