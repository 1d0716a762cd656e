package dev.ishitori.report;

import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Criteria;
import dev.ishitori.course.sheet.Workbook;
import dev.ishitori.plan.Entrant;
import dev.ishitori.store.RunFolder;
import java.util.List;
import java.util.stream.Stream;

/** The instructor's gradebook with the marks filled in, in a run folder. */
final class GradebookFile {
  private static final int MAX_SENTENCE = 300;

  private GradebookFile() {}

  /** Returns the name of the file that an audit writes, if it writes one. */
  static List<String> names(Criteria criteria) {
    byte[] file = criteria.gradebook();
    return file == null ? List.of() : List.of("gradebook." + Workbook.extension(file));
  }

  static void write(AuditResults results, RunFolder folder) {
    results
        .filledGradebook(entrant -> comment(results, entrant))
        .ifPresent(bytes -> folder.write(names(results.criteria()).get(0), bytes));
  }

  /** Says why a mark is not the maximum, or not what the work earned; else nothing. */
  private static String comment(AuditResults results, Entrant entrant) {
    Entrant work = results.submissionOf(entrant);
    String mistake =
        results
            .findings(entrant)
            .map(
                bot ->
                    Advice.lines(results.plan(), work, bot, true).stream().findFirst().orElse(""))
            .orElse(work.status() == Entrant.Status.REJECTED ? "Rejected: " + work.reason() : "");
    String adjustments = String.join(", ", MarkText.adjustments(results, entrant));
    return Stream.of(mistake, adjustments.isEmpty() ? "" : "Adjusted: " + adjustments)
        .filter(text -> !text.isEmpty())
        .map(text -> SafeText.clipped(text, MAX_SENTENCE))
        .map(text -> text.endsWith(".") ? text : text + ".")
        .collect(joining(" "));
  }
}
