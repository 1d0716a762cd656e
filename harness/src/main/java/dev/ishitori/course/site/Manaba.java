package dev.ishitori.course.site;

import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * manaba: {@code number@user}, as a folder or with {@code @file} after it. Some sites put the user
 * first.
 */
final class Manaba implements Site {
  private static final Pattern SHAPE =
      Pattern.compile("(?<first>[^@/]*)@(?<second>[^@/]*)(?:@[^/]*(?=/))?[@/](?<file>.+)");
  private static final Pattern GRADEBOOK = Pattern.compile("reportlist\\.xlsx?");

  private record Owner(String first, String second) {}

  @Override
  public String name() {
    return "manaba";
  }

  /** Without its gradebook, every name must have its shape, with one number and one user each. */
  @Override
  public boolean fits(List<SubmittedFile> items) {
    List<SubmittedFile> others = new ArrayList<>(items);
    Set<Owner> owners = takeFiles(others).keySet();
    List<String> firsts = owners.stream().map(Owner::first).toList();
    List<String> seconds = owners.stream().map(Owner::second).toList();
    return !owners.isEmpty()
        && (others.stream().anyMatch(Manaba::isGradebook)
            || (others.isEmpty()
                && areIds(firsts)
                && areIds(seconds)
                && Math.max(shareOfDigits(firsts), shareOfDigits(seconds)) > 0.5));
  }

  @Override
  public Optional<String> gradebookFile() {
    return Optional.of("reportlist.xlsx");
  }

  @Override
  public List<Submission> claim(List<SubmittedFile> items) {
    Map<Owner, List<SubmittedFile>> files = takeFiles(items);
    items.removeIf(Manaba::isGradebook);
    boolean swapped =
        shareOfDigits(files.keySet().stream().map(Owner::second).toList())
            > shareOfDigits(files.keySet().stream().map(Owner::first).toList());
    List<Submission> submissions = new ArrayList<>();
    files.forEach(
        (owner, work) -> {
          String number = swapped ? owner.second : owner.first;
          String user = swapped ? owner.first : owner.second;
          submissions.add(
              new Submission(
                  new Student(user.isEmpty() ? number : user, number, false)
                      .from(Student.Site.MANABA, null),
                  work));
        });
    return submissions;
  }

  /** Removes the students' files from the items, and returns them. */
  private static Map<Owner, List<SubmittedFile>> takeFiles(List<SubmittedFile> items) {
    Map<Owner, List<SubmittedFile>> files = new LinkedHashMap<>();
    items.removeIf(
        item -> {
          Matcher parts = SHAPE.matcher(item.path());
          return parts.matches()
              && files
                  .computeIfAbsent(
                      new Owner(parts.group("first"), parts.group("second")),
                      owner -> new ArrayList<>())
                  .add(item.at(parts.group("file")));
        });
    return files;
  }

  private static boolean isGradebook(SubmittedFile item) {
    return GRADEBOOK.matcher(item.path()).matches();
  }

  /** The domains of e-mail addresses have dots, or are shared. */
  private static boolean areIds(List<String> words) {
    return words.size() > 1
        && Set.copyOf(words).size() == words.size()
        && words.stream().allMatch(word -> word.matches("[\\w-]+"));
  }

  private static double shareOfDigits(List<String> words) {
    return String.join("", words)
        .chars()
        .map(c -> Character.isDigit(c) ? 1 : 0)
        .average()
        .orElse(1);
  }
}
