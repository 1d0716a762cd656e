package dev.ishitori.report;

import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.site.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the instructor needs in order to take the marks and the feedback back to the course site.
 */
final class SiteNotes {
  private SiteNotes() {}

  static List<String> of(AuditResults results) {
    if (results.criteria().marking() == null) {
      return List.of();
    }
    List<String> notes = new ArrayList<>();
    FeedbackZip zip = new FeedbackZip(results);
    zip.uploads()
        .forEach(upload -> notes.add(FeedbackZip.NAME + " is for " + upload.place() + "."));
    zip.leftOut()
        .forEach(
            (upload, names) ->
                notes.add(
                    "Not in "
                        + FeedbackZip.NAME
                        + ": "
                        + Notes.listed(names)
                        + ". "
                        + upload.whyLeftOut()
                        + "; hand out their pages from feedback/."));
    if (results.criteria().gradebook() == null) {
      results.plan().entrants().stream()
          .flatMap(each -> Site.of(each.student()).flatMap(SiteNotes::gradebookAdvice).stream())
          .distinct()
          .forEach(notes::add);
    }
    return notes;
  }

  private static Optional<String> gradebookAdvice(Site site) {
    return site.gradebookFile()
        .map(
            file ->
                site.name()
                    + " puts its gradebook, "
                    + file
                    + ", into the download. To have it filled in, and to see who handed in nothing,"
                    + " unpack it and add --gradebook "
                    + file
                    + ".");
  }
}
