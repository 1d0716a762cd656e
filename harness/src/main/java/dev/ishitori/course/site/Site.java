package dev.ishitori.course.site;

import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a course site means: its downloads' names, its gradebook and its feedback upload. */
public interface Site extends Layout {
  /** How many rows may stand above the header of a site's gradebook. */
  int MAX_ROWS_ABOVE = 50;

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
        new Classroom(),
        new Canvas());
  }

  /** Returns the site that a student's work came from, if anything goes back to it. */
  static Optional<Site> of(@Nullable Student student) {
    return Optional.ofNullable(student).map(Student::site).flatMap(stored -> named(stored.name()));
  }

  /** Returns the sites whose downloads have names of their own, and so are a {@code --layout}. */
  static Stream<Site> withNames() {
    return all().stream().filter(site -> !(site instanceof Classroom));
  }

  static Optional<Site> named(String name) {
    return withNames().filter(site -> site.name().equalsIgnoreCase(name)).findFirst();
  }

  /** Returns a sheet as a site's, if its columns are. {@code work} is whose the submissions are. */
  static Optional<SiteSheet> gradebookIn(Sheet sheet, List<Student> work) {
    // Moodle's names are among the most telling, but its columns may be known only by their places.
    List<Site> sites =
        all().stream().sorted(Comparator.comparing(Moodle.class::isInstance)).toList();
    return IntStream.range(0, Math.min(sheet.height(), MAX_ROWS_ABOVE))
        .mapToObj(header -> new Table(sheet, header))
        .flatMap(table -> sites.stream().flatMap(site -> site.gradebook(table, work).stream()))
        .findFirst();
  }

  /** Returns the name that messages use. In any case, it is also the value of {@code --layout}. */
  String name();

  /** Returns whether a download looks like this site's. */
  default boolean fits(List<SubmittedFile> items) {
    return false;
  }

  @Override
  default List<Submission> claim(List<SubmittedFile> items) {
    return List.of();
  }

  /**
   * Returns whether a download that {@link #fits} may just as well have an entry for each student.
   */
  default boolean mayBePlain(List<SubmittedFile> items) {
    return false;
  }

  /** Returns what a table means, if it is this site's gradebook. */
  default Optional<SiteSheet> gradebook(Table table, List<Student> work) {
    return Optional.empty();
  }

  default Optional<Upload> upload() {
    return Optional.empty();
  }

  /** Returns the name of the gradebook that the site puts into its downloads. */
  default Optional<String> gradebookFile() {
    return Optional.empty();
  }
}
