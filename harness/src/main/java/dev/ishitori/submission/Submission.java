package dev.ishitori.submission;

import dev.ishitori.failure.BadInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One student's files.
 *
 * @param id what tells the student from a namesake in another download, or empty
 * @param doubt why the download does not tell which files count, if it does not
 */
public record Submission(
    Student student, String id, List<SubmittedFile> items, @Nullable String doubt) {
  public Submission(Student student, List<SubmittedFile> items) {
    this(student, student.id(), items, null);
  }

  public static Submission inDoubt(Student student, String why) {
    return new Submission(student, student.id(), List.of(), why);
  }

  /** Returns it with an id that the site's downloads have, but no gradebook. */
  public Submission knownAs(String number) {
    return new Submission(student, number, items, doubt);
  }

  /** Returns it with one more of the student's {@link Student#notes notes}. */
  public Submission noting(String note) {
    return new Submission(student.noting(List.of(note)), id, items, doubt);
  }

  /**
   * Returns the files that count.
   *
   * @throws BadInput if the download does not tell which they are
   */
  @Override
  public List<SubmittedFile> items() {
    if (doubt != null) {
      throw new BadInput(doubt);
    }
    return items;
  }
}
