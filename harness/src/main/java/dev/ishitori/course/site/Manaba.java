package dev.ishitori.course.site;

import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * manaba: {@code number@user}, as a folder or with {@code @file} after it. Some sites put the user
 * first.
 */
final class Manaba implements Site {
  private static final Shape SHAPE =
      new Shape(
          Pattern.compile("(?<first>[^@/]*)@(?<second>[^@/]*)(?:@[^/]*(?=/))?[@/](?<file>.+)"),
          SubmittedFile::path);
  private static final Pattern GRADEBOOK = Pattern.compile("reportlist\\.xlsx?");

  @Override
  public String name() {
    return "manaba";
  }

  /** Without its gradebook, every name must have its shape, with one number and one user each. */
  @Override
  public boolean fits(List<SubmittedFile> items) {
    List<SubmittedFile> others = new ArrayList<>(items);
    Collection<List<Shape.Match>> owners = SHAPE.take(others, "first", "second").values();
    List<String> firsts = words(owners, "first");
    List<String> seconds = words(owners, "second");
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
    Collection<List<Shape.Match>> owners = SHAPE.take(items, "first", "second").values();
    items.removeIf(Manaba::isGradebook);
    boolean swapped =
        shareOfDigits(words(owners, "second")) > shareOfDigits(words(owners, "first"));
    List<Submission> submissions = new ArrayList<>();
    for (List<Shape.Match> own : owners) {
      String number = own.get(0).part(swapped ? "second" : "first");
      String user = own.get(0).part(swapped ? "first" : "second");
      Student student =
          new Student(user.isEmpty() ? number : user, number, false)
              .from(Student.Site.MANABA, null);
      submissions.add(
          new Submission(
              student, own.stream().map(match -> match.file().at(match.part("file"))).toList()));
    }
    return submissions;
  }

  private static List<String> words(Collection<List<Shape.Match>> owners, String group) {
    return owners.stream().map(own -> own.get(0).part(group)).toList();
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

  @Override
  public Optional<SiteSheet> gradebook(Table table, List<Student> work) {
    int first = table.titles().indexOf("#title role");
    return first >= 0 && table.titles().contains("name")
        ? Optional.of(new ReportList(table, first))
        : Optional.empty();
  }

  /**
   * manaba's reportlist. Its titles for machines are in the row that starts with "#title", above
   * those for people.
   *
   * @param first the column in which rows start
   */
  private record ReportList(Table table, int first) implements SiteSheet {

    @Override
    public boolean isRemark(int row) {
      return table.plain(row, first).startsWith("#");
    }

    /** Its downloads have logins in place of names. */
    @Override
    public Student listed(Student work) {
      return work.id().isEmpty() ? work : new Student("", work.id(), work.late());
    }
  }
}
