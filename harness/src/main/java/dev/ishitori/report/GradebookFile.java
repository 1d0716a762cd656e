package dev.ishitori.report;

import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Criteria;
import dev.ishitori.course.marks.Mark;
import dev.ishitori.course.sheet.Workbook;
import dev.ishitori.course.site.Site;
import dev.ishitori.plan.Entrant;
import dev.ishitori.store.RunFolder;
import java.util.ArrayList;
import java.util.List;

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

  /** Tells an instructor who gave no gradebook that the download has one. */
  static List<String> notes(AuditResults results) {
    if (results.criteria().marking() == null || results.criteria().gradebook() != null) {
      return List.of();
    }
    return results.plan().entrants().stream()
        .flatMap(each -> Site.of(each.student()).stream())
        .flatMap(site -> site.gradebookFile().map(file -> advice(site, file)).stream())
        .distinct()
        .toList();
  }

  private static String advice(Site site, String file) {
    return ("%s puts its gradebook, %s, into the download. To have it filled in, and to see who"
            + " handed in nothing, unpack it and add --gradebook %s.")
        .formatted(site.name(), file, file);
  }

  /** Says why a mark is not the maximum, or not what the work earned, and gives the pseudonym. */
  private static String comment(AuditResults results, Entrant entrant) {
    Feedback feedback = new Feedback(results, entrant);
    List<String> sentences = new ArrayList<>();
    if (feedback.advice != null) {
      sentences.add(feedback.advice.smallestMistake());
    } else if (feedback.work.status() == Entrant.Status.REJECTED) {
      sentences.add("Rejected: " + feedback.work.forStudent().reason());
    }
    for (Mark mark : results.markInFull(entrant).stream().toList()) {
      mark.parts().stream()
          .filter(
              score -> score.part().hidden() && score.mark().compareTo(score.part().points()) < 0)
          .forEach(score -> sentences.add(MarkText.hidden(score)));
      mark.byHand().forEach(given -> sentences.add(MarkText.byHand(given)));
    }
    String adjustments = String.join(", ", MarkText.adjustments(results, entrant));
    sentences.add(adjustments.isEmpty() ? "" : "Adjusted: " + adjustments);
    sentences.add(feedback.pseudonym());
    return sentences.stream()
        .filter(text -> !text.isEmpty())
        .map(text -> SafeText.clipped(text, MAX_SENTENCE))
        .map(text -> text.endsWith(".") ? text : text + ".")
        .collect(joining(" "));
  }
}
