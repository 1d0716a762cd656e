package dev.ishitori.course.site;

import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A way in which a download says whose each file is. */
interface Layout {

  /**
   * Returns the submissions among a download's files. It removes the files that it understood from
   * {@code items}.
   */
  List<Submission> claim(List<SubmittedFile> items);

  /** Returns whether the one folder that holds all these files is a student's, not the class's. */
  default boolean isOneStudents(List<SubmittedFile> items) {
    return false;
  }

  /** Returns whether most top-level names have the given shape. */
  static boolean mostly(Stream<SubmittedFile> items, Predicate<String> shape) {
    List<String> tops = items.map(SubmittedFile::top).distinct().toList();
    long fitting = tops.stream().filter(shape).count();
    return fitting > 0 && 2 * fitting >= tops.size();
  }
}
