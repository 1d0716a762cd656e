package dev.ishitori.submission;

import dev.ishitori.failure.BadInput;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One student's files. */
public final class Submission {
  private final Student student;
  private final List<SubmittedFile> items;
  private final @Nullable String doubt;
  private final List<String> choices = new ArrayList<>();

  Submission(Student student, List<SubmittedFile> items) {
    this(student, items, null);
  }

  private Submission(Student student, List<SubmittedFile> items, @Nullable String doubt) {
    this.student = student;
    this.items = items;
    this.doubt = doubt;
  }

  /** Returns one of which the download does not tell which files count. */
  static Submission inDoubt(Student student, String why) {
    return new Submission(student, List.of(), why);
  }

  public Student student() {
    return student;
  }

  /** Returns a sentence for each choice that was made among the student's attempts. */
  public List<String> choices() {
    return choices;
  }

  /**
   * Returns the files that count.
   *
   * @throws BadInput if the download does not tell which they are
   */
  public List<SubmittedFile> items() {
    if (doubt != null) {
      throw new BadInput(doubt);
    }
    return items;
  }
}
