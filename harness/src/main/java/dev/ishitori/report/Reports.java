package dev.ishitori.report;

import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Criteria;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import dev.ishitori.process.Tasks;
import dev.ishitori.store.OwnFiles;
import dev.ishitori.store.RunFolder;
import dev.ishitori.store.WholeFile;
import dev.ishitori.tournament.Duel;
import dev.ishitori.tournament.Results;
import dev.ishitori.tournament.Tournament;
import dev.ishitori.tournament.stats.Sprt;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes the reports of a stored run. They follow from its plan and its journal alone. */
public final class Reports {

  private static final String KEY = "anonymize-key.csv";
  private static final String MARKS = "marks.csv";
  private static final String PARTS = "parts.csv";
  private static final String POSITIONS = "positions.csv";

  private Reports() {}

  /**
   * What the reports come to.
   *
   * @param text the report for a terminal
   * @param lookAt the marks to look at
   * @param failed whether the job's verdict is no
   * @param faulting the bots that made a fault, as they are shown
   * @param hasFaults whether there is a fault, or an entrant that was left out
   */
  public record Written(
      List<String> text,
      List<String> notes,
      List<String> lookAt,
      List<String> held,
      boolean failed,
      boolean hasFaults,
      List<String> faulting) {}

  /** Returns the names that a job may write in its folder, besides the store's own. */
  public static List<String> files(Settings settings) {
    if (settings.anonymize()) {
      return List.of(OwnFiles.PUBLIC, KEY, "logs");
    }
    List<String> files = new ArrayList<>(List.of("entrants.csv", "faults.csv", "logs"));
    ReportFormat.of(settings.job()).forEach(format -> files.add(format.file));
    files.addAll(
        settings.job() instanceof Job.Run
            ? List.of("standings.csv", "matches.csv", "grid.csv")
            : settings.job() instanceof Job.Duel
                ? List.of("duel.csv")
                : settings.gate() == null
                    ? List.of("audit.csv", POSITIONS)
                    : List.of("audit.csv", POSITIONS, "changes.csv"));

    files.addAll(
        settings.job() instanceof Job.Run run && run.games() ? List.of("games.csv") : List.of());

    return files;
  }

  /** Likewise, for an audit that may give marks. */
  public static List<String> files(Plan plan, Criteria criteria) {
    return Stream.of(
            files(plan.settings()),
            criteria.marking() == null ? List.<String>of() : List.of(MARKS),
            criteria.hasParts() ? List.of(PARTS) : List.<String>of(),
            FeedbackFiles.names(plan, criteria),
            GradebookFile.names(criteria))
        .flatMap(List::stream)
        .toList();
  }

  /** Takes the width of the terminal that the text is for. */
  public static Written write(RunFolder folder, int width) {
    Job job = folder.plan().settings().job();
    return job instanceof Job.Run
        ? write(folder, new Results(new Tournament(folder.plan(), folder.results())))
        : job instanceof Job.Audit
            ? write(folder, new AuditResults(folder.plan(), folder.results()), width)
            : write(folder, Duel.stored(folder.results()));
  }

  public static Written write(RunFolder folder, Duel.Outcome duel) {
    Report report = DuelReport.of(folder.plan(), duel);
    writeAll(folder, report, List.of());
    return new Written(
        TextReport.lines(report),
        report.notes(),
        report.lookAt(),
        List.of(),
        duel.verdict() != Sprt.Verdict.STRONGER,
        anyFailed(report),
        faulting(report));
  }

  public static Written write(RunFolder folder, Results results) {
    Report report = RunReport.of(results);
    List<Table> apart = new ArrayList<>();
    if (folder.plan().settings().run().games()) {
      apart.add(RunTables.games(results.tournament()));
    }
    if (folder.plan().settings().anonymize()) {
      folder.write(KEY, out -> CsvFile.write(RunTables.key(folder.plan()), out));
    }
    writeAll(folder, report, apart);
    return new Written(
        TextReport.lines(report),
        report.notes(),
        report.lookAt(),
        List.of(),
        false,
        anyFailed(report),
        faulting(report));
  }

  public static Written write(RunFolder folder, AuditResults results, int width) {
    ClassOverview overview = new ClassOverview(results);
    Report report = AuditReport.of(results, folder.plan(), overview);
    if (results.criteria().marking() != null) {
      new FeedbackFiles(results).write(folder);
    }
    GradebookFile.write(results, folder);
    writeAll(folder, report, List.of(new AuditTables(results).positions()));
    // The terminal shows paths as they were typed, and the files hold no absolute one.
    Plan typed = folder.plan().asTyped(folder.run().form());
    return new Written(
        TextReport.linesWithMaps(
            typed.equals(folder.plan()) ? report : AuditReport.of(results, typed, overview), width),
        report.notes(),
        report.lookAt(),
        HeldMarks.summary(results, folder.path()),
        folder.run().form().downloads().isEmpty() && anyFailed(report),
        results.entrants().stream()
            .filter(each -> each.status() != Entrant.Status.MISSING)
            .anyMatch(
                each -> results.findings(each).map(bot -> !bot.faults().isEmpty()).orElse(true)),
        faulting(report));
  }

  /** Writes Gradescope's file for an audit of one bot. */
  public static void writeGradescope(AuditResults results, Path file) {
    WholeFile.write(file, out -> GradescopeResults.write(results, out));
  }

  private static List<String> faulting(Report report) {
    return report.bots().stream().filter(BotReport::faulted).map(BotReport::name).toList();
  }

  private static boolean anyFailed(Report report) {
    return report.bots().stream().anyMatch(BotReport::failed);
  }

  /**
   * Writes the files side by side: each takes a while, and none needs another. It must come after a
   * job's other files, since it ends by discarding all that has not been written.
   */
  private static void writeAll(RunFolder folder, Report report, List<Table> apart) {
    Map<String, WholeFile.Text> files = new LinkedHashMap<>();
    ReportFormat.of(folder.plan().settings().job())
        .forEach(format -> files.put(format.file, out -> format.writing.write(report, out)));
    Stream.concat(apart.stream(), report.tables().stream())
        .forEach(table -> files.put(table.name() + ".csv", out -> CsvFile.write(table, out)));

    String within = folder.plan().settings().anonymize() ? OwnFiles.PUBLIC + "/" : "";
    var unused =
        Tasks.map(
            List.copyOf(files.entrySet()),
            2,
            file -> {
              folder.write(within + file.getKey(), file.getValue());
              return file;
            });
    folder.discardStaleReports();
  }
}
