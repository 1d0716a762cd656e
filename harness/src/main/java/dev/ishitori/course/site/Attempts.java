package dev.ishitori.course.site;

import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Formats;
import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;

/** Chooses among a student's attempts. */
final class Attempts {
  /**
   * The files of one attempt.
   *
   * @param label what the download calls it, such as its time
   */
  record Attempt(String label, List<SubmittedFile> files) {}

  /** Orders labels that end in a number, or are one. */
  static final Comparator<String> BY_NUMBER =
      Comparator.comparingInt((String label) -> StringUtils.stripStart(label, "0").length())
          .thenComparing(label -> StringUtils.stripStart(label, "0"));

  private Attempts() {}

  /** Returns the latest attempt that is more than a report or a comment, or else the latest. */
  static Submission latest(Student student, List<Attempt> oldestFirst) {
    Attempt last = oldestFirst.get(oldestFirst.size() - 1);
    for (int i = oldestFirst.size() - 1; i >= 0 && oldestFirst.size() > 1; i--) {
      Attempt attempt = oldestFirst.get(i);
      if (!isOnlyReport(attempt.files)) {
        Submission work = new Submission(student, attempt.files);
        return i == oldestFirst.size() - 1 ? work : work.noting(earlierCounts(attempt.label));
      }
    }
    return new Submission(student, last.files);
  }

  /** Returns attempts in the order of their labels. */
  static List<Attempt> of(NavigableMap<String, List<SubmittedFile>> byLabel) {
    return byLabel.entrySet().stream()
        .map(each -> new Attempt(each.getKey(), each.getValue()))
        .toList();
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
