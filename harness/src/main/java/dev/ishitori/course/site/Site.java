package dev.ishitori.course.site;

import dev.ishitori.submission.Student;
import dev.ishitori.submission.SubmittedFile;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A course site: the names in its downloads, and how marks and feedback go back to it. The columns
 * of its gradebook are in the class beside it whose name ends in {@code Sheet}.
 */
public interface Site extends Layout {
  /**
   * A site's upload of feedback in bulk.
   *
   * @param place what the site calls it
   * @param file what follows {@link Student#uploadName} in the name of a student's file
   * @param teamIdsClash whether the site can take a team's id for a student's
   * @param whyLeftOut says for which submissions it takes no file
   */
  record Upload(String place, String file, boolean teamIdsClash, String whyLeftOut) {}

  /** Returns the sites, those with the most telling names first. */
  static List<Site> all() {
    return List.of(
        new Gradescope(),
        new Moodle(),
        new Blackboard(),
        new Brightspace(),
        new Sakai(),
        new Manaba(),
        new Canvas());
  }

  /** Returns the site that a student's work came from, if anything goes back to it. */
  static Optional<Site> of(@Nullable Student student) {
    return Optional.ofNullable(student).map(Student::site).flatMap(stored -> named(stored.name()));
  }

  static Optional<Site> named(String name) {
    return all().stream().filter(site -> site.name().equalsIgnoreCase(name)).findFirst();
  }

  @Override
  String name();

  /** Returns whether a download looks like this site's. */
  boolean fits(List<SubmittedFile> items);

  /**
   * Returns whether a download that {@link #fits} may just as well have an entry for each student.
   */
  default boolean mayBePlain(List<SubmittedFile> items) {
    return false;
  }

  default Optional<Upload> upload() {
    return Optional.empty();
  }

  /** Returns the name of the gradebook that the site puts into its downloads. */
  default Optional<String> gradebookFile() {
    return Optional.empty();
  }
}
