package dev.ishitori.report;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Marking;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Fits the audit of a large class on one screen. The page has all that is left out here. */
final class Digest {
  /** A smaller class gets its table. */
  private static final int MIN_STUDENTS = 21;

  /** What 24 lines leave beside the layers, the folder and the prompt. */
  private static final int LINES = 21;

  private static final int COLUMNS = 100;
  private static final int MAX_MISTAKES = 3;
  private static final int MIN_NOTES = 3;

  private Digest() {}

  static boolean suits(AuditResults results) {
    return results.plan().settings().gate() == null
        && results.entrants().stream().filter(each -> each.student() != null).count()
            >= MIN_STUDENTS;
  }

  /** Returns the totals and the commonest mistakes. */
  static List<String> text(AuditReport report) {
    List<String> lines = new ArrayList<>(List.of(report.lead(), verdicts(report)));
    Marking marking = report.results.criteria().marking();
    if (marking != null) {
      lines.add(marks(report.results, marking));
    }
    if (!report.mistakes().isEmpty()) {
      lines.add("The commonest mistakes:");
      report.mistakes().stream()
          .limit(MAX_MISTAKES)
          .forEach(group -> lines.add(SafeText.clipped("  " + group.sentence(), COLUMNS)));
    }
    return lines;
  }

  private static String verdicts(AuditReport report) {
    return report.results.entrants().stream()
        .collect(groupingBy(report::status, TreeMap::new, counting()))
        .entrySet()
        .stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .map(each -> Amounts.grouped(each.getValue()) + " " + each.getKey())
        .collect(joining(", ", "Verdicts: ", "."));
  }

  /** A team counts once, as it does among the verdicts. */
  private static String marks(AuditResults results, Marking marking) {
    List<BigDecimal> given =
        results.entrants().stream().flatMap(each -> results.mark(each).stream()).sorted().toList();
    return given.isEmpty()
        ? "No mark is given."
        : "%s given, from %s to %s out of %s."
            .formatted(
                Amounts.of(given.size(), "mark"),
                given.get(0),
                given.get(given.size() - 1),
                marking.points().toPlainString());
  }

  /** Returns the notes that fit beside the {@link #text} and the lines on held marks. */
  static List<String> notes(AuditReport report, List<String> held) {
    // What bears on the marks comes first.
    List<String> notes =
        Stream.concat(report.results.warnings().stream(), report.notes().stream())
            .distinct()
            .toList();
    // An empty line follows the text, and the last line points to the page.
    int room = Math.max(MIN_NOTES, LINES - text(report).size() - held.size() - 2);
    List<String> lines = new ArrayList<>();
    notes.stream()
        .limit(room)
        .forEach(note -> lines.add(SafeText.clipped("Note: " + note, COLUMNS)));
    lines.add(
        notes.size() > room
            ? "Read report.html for %s, and for each student's result."
                .formatted(Amounts.of(notes.size() - room, "more note"))
            : "Read report.html for each student's result, and for all of this in full.");
    return lines;
  }
}
