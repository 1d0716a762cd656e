package dev.ishitori.report;

import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.plan.Entrant;
import dev.ishitori.submission.Student;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * What the instructor needs in order to take the marks and the feedback back to the course site.
 */
final class SiteNotes {
  private SiteNotes() {}

  static List<String> of(AuditResults results) {
    Student.Site site =
        results.plan().entrants().stream()
            .map(Entrant::student)
            .filter(Objects::nonNull)
            .map(Student::site)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    if (site == null || results.criteria().marking() == null) {
      return List.of();
    }
    return switch (site) {
      case SAKAI -> gradebook(results, "Sakai", "grades.csv");
      case MANABA -> gradebook(results, "manaba", "reportlist.xlsx");
      case CANVAS ->
          upload(
              results,
              "Canvas's Re-Upload Submissions",
              "Canvas takes no file for a text entry or a link");
      case MOODLE ->
          upload(
              results,
              "Moodle's upload of multiple feedback files",
              "Moodle gives one file to a whole team, whose marks may differ, takes none for the"
                  + " default group, and can mistake a team for the participant with its number");
    };
  }

  private static List<String> gradebook(AuditResults results, String site, String file) {
    return results.criteria().gradebook() != null
        ? List.of()
        : List.of(
            site
                + " puts its gradebook, "
                + file
                + ", into the download. To have it filled in, and to see who handed in nothing,"
                + " unpack it and add --gradebook "
                + file
                + ".");
  }

  private static List<String> upload(AuditResults results, String where, String why) {
    FeedbackZip zip = new FeedbackZip(results);
    List<String> notes = new ArrayList<>();
    if (!zip.isEmpty()) {
      notes.add(FeedbackZip.NAME + " is for " + where + ".");
    }
    if (!zip.leftOut().isEmpty()) {
      notes.add(
          "Not in "
              + FeedbackZip.NAME
              + ": "
              + Notes.listed(zip.leftOut())
              + ". "
              + why
              + "; hand out their pages from feedback/.");
    }
    return notes;
  }
}
