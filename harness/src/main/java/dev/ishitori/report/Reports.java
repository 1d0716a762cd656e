package dev.ishitori.report;

import dev.ishitori.common.json.Json;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Criteria;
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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes the reports of a stored run. They follow from its plan and its journal alone. */
public final class Reports {

  private static final String KEY = "anonymize-key.csv";

  private Reports() {}

  /**
   * What the reports come to.
   *
   * @param text the report for a terminal
   * @param lookAt the marks to look at
   * @param digest for a large class, what a terminal shows in place of the notes and those marks
   * @param failed whether the job's verdict is no
   * @param faulting the bots that made a fault, as they are shown
   * @param hasFaults whether there is a fault, or an entrant that was left out
   */
  public record Written(
      List<String> text,
      List<String> notes,
      List<String> lookAt,
      List<String> digest,
      List<String> held,
      boolean failed,
      boolean hasFaults,
      List<String> faulting) {}

  /** Reads the page's template now, which would otherwise delay the first report. */
  public static void prepare() {
    var unused = HtmlReport.PAGE;
  }

  /** Returns the names that a job may write in its folder, besides the store's own. */
  public static List<String> files(Settings settings) {
    if (settings.anonymize()) {
      return List.of(OwnFiles.PUBLIC, KEY, "logs");
    }
    List<String> files = new ArrayList<>(List.of("entrants.csv", "faults.csv", "logs"));
    ReportFormat.of(settings.job()).forEach(format -> files.add(format.file));
    if (settings.job() instanceof Job.Run run) {
      files.addAll(List.of("standings.csv", "matches.csv", "grid.csv"));
      files.addAll(run.games() ? List.of("games.csv") : List.of());
    } else if (settings.job() instanceof Job.Duel) {
      files.add("duel.csv");
    } else {
      files.addAll(List.of("audit.csv", "positions.csv"));
      files.addAll(settings.gate() == null ? List.of() : List.of("changes.csv"));
    }
    return files;
  }

  /** Likewise, for an audit that may give marks. */
  public static List<String> files(Plan plan, Criteria criteria) {
    List<String> files = new ArrayList<>(files(plan.settings()));
    if (criteria.marking() != null) {
      files.add("marks.csv");
      files.addAll(criteria.hasParts() ? List.of("parts.csv") : List.of());
      files.addAll(FeedbackFiles.names(plan));
    }
    files.addAll(Similar.appliesTo(plan) ? List.of(Similar.FILE) : List.of());
    files.addAll(GradebookFile.names(criteria));
    return files;
  }

  /** Takes the width of the terminal that the text is for. */
  public static Written write(RunFolder folder, int width) {
    Job job = folder.plan().settings().job();
    if (job instanceof Job.Run) {
      return write(folder, new Results(new Tournament(folder.plan(), folder.results())));
    }
    return job instanceof Job.Audit
        ? write(folder, new AuditResults(folder.plan(), folder.results()), width)
        : write(folder, Duel.stored(folder.results()));
  }

  public static Written write(RunFolder folder, Duel.Outcome duel) {
    Report report = new DuelReport(folder.plan(), duel, Timings.of(folder));
    writeAll(folder, report);
    return written(
        report,
        TextReport.lines(report),
        List.of(),
        List.of(),
        duel.verdict() != Duel.Verdict.STRONGER);
  }

  public static Written write(RunFolder folder, Results results) {
    if (folder.plan().settings().anonymize()) {
      folder.write(KEY, out -> CsvFile.write(RunTables.key(folder.plan()), out));
    }
    Report report = new RunReport(results, Timings.of(folder));
    writeAll(folder, report);
    return written(report, TextReport.lines(report), List.of(), List.of(), /* failed= */ false);
  }

  public static Written write(RunFolder folder, AuditResults results, int width) {
    UnseenText unseen = new UnseenText(results, folder.results());
    AuditReport report =
        folder.plan().settings().gate() == null
            ? new AuditReport(results, unseen, Timings.of(folder))
            : new CheckReport(results, unseen, Timings.of(folder));
    report.feedback.write(folder);
    GradebookFile.write(results, folder);
    writeAll(folder, report);
    // The terminal shows paths as they were typed, and the files hold no absolute one.
    Plan typed = folder.plan().asTyped(folder.run().botList());
    List<String> held = HeldMarks.summary(results, folder.path());
    boolean large = Digest.suits(results);
    return written(
        report,
        large ? Digest.text(report) : TextReport.lines(report, typed, width),
        large ? Digest.notes(report, held) : List.of(),
        held,
        folder.run().botList().downloads().isEmpty()
            && report.bots().stream().anyMatch(BotReport::failed));
  }

  /** Writes Gradescope's file for an audit of one bot. */
  public static void writeGradescope(AuditResults results, Path file) {
    WholeFile.write(file, out -> Json.write(GradescopeResults.of(results), 3, out));
  }

  private static Written written(
      Report report, List<String> text, List<String> digest, List<String> held, boolean failed) {
    List<String> faulting =
        report.bots().stream().map(BotReport::name).filter(report.entrants::madeFault).toList();
    boolean hasFaults = !faulting.isEmpty() || report.entrants.anyLeftOut();
    return new Written(
        text, report.notes(), report.lookAt(), digest, held, failed, hasFaults, faulting);
  }

  /**
   * Writes the files side by side: each takes a while, and none needs another. It must come after a
   * job's other files, since it ends by discarding all that has not been written.
   */
  private static void writeAll(RunFolder folder, Report report) {
    Map<String, WholeFile.Text> files = new LinkedHashMap<>();
    ReportFormat.of(folder.plan().settings().job())
        .forEach(format -> files.put(format.file, out -> format.writing.accept(report, out)));
    Stream.of(report.longTables(), report.tables(), report.timings.tables())
        .flatMap(List::stream)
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
