package dev.ishitori.course.site;

import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Formats;
import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;

/** Chooses among a student's attempts. */
final class Attempts {

  /** Orders labels that end in a number, or are one. */
  static final Comparator<String> BY_NUMBER =
      Comparator.comparingInt((String label) -> StringUtils.stripStart(label, "0").length())
          .thenComparing(label -> StringUtils.stripStart(label, "0"));

  private Attempts() {}

  /**
   * Returns the latest attempt that is more than a report or a comment, or else the latest.
   *
   * @param oldestFirst each attempt's files, under what the download calls it, such as its time
   */
  static Submission latest(Student student, Map<String, List<SubmittedFile>> oldestFirst) {
    List<Map.Entry<String, List<SubmittedFile>>> attempts = List.copyOf(oldestFirst.entrySet());
    int last = attempts.size() - 1;
    for (int i = last; i >= 0 && last > 0; i--) {
      if (!isOnlyReport(attempts.get(i).getValue())) {
        Submission work = new Submission(student, attempts.get(i).getValue());
        return i == last ? work : work.noting(earlierCounts(attempts.get(i).getKey()));
      }
    }
    return new Submission(student, attempts.get(last).getValue());
  }

  static String earlierCounts(String label) {
    return "the last attempt holds no code, so an earlier one counts (" + label + ")";
  }

  /** Returns whether the files are known to be neither code nor a link to some. */
  static boolean isOnlyReport(List<SubmittedFile> files) {
    return !anyInside(files, file -> !Formats.isNoCode(file));
  }

  /** Looks into archives too. A damaged one may hold anything, and is its owner's trouble. */
  static boolean anyInside(List<SubmittedFile> files, Predicate<SubmittedFile> wanted) {
    // A document is often a zip, which would be opened if it were alone.
    try {
      List<SubmittedFile> packed = files.stream().filter(Formats::isPacked).toList();
      if (files.stream().filter(file -> !Formats.isPacked(file)).anyMatch(wanted)) {
        return true;
      }
      try (Unpacked unpacked = Unpacked.of(packed, null)) {
        return unpacked.entries().stream().map(Unpacked.Entry::file).anyMatch(wanted);
      }
    } catch (BadInput e) {
      return true;
    }
  }
}
