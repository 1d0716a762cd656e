package dev.ishitori.course.site;

import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Blackboard: {@code assignment_user_attempt_yyyy-MM-dd-HH-mm-ss_file}, and a {@code .txt} for each
 * attempt.
 */
final class Blackboard implements Site {
  private static final Shape SHAPE =
      new Shape(
          Pattern.compile(
              "(?<who>.+_.+)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|\\.txt)"),
          SubmittedFile::top);
  private static final Pattern NAME_LINE =
      Pattern.compile("(?m)^[^:\\n]+:\\s*(.+) \\((\\S+)\\)\\s*$");
  private static final int MAX_METADATA_BYTES = 4096;

  private static final Pattern DECORATION = Pattern.compile(" ?\\[.*\\] ?\\|\\d+$");

  /** A column that Blackboard calculates has "up to" before its number. */
  private static final Pattern MAXIMUM =
      Pattern.compile("\\[total pts: " + Titles.NUMBER + "(?: score)?\\] ?\\|\\d+$");

  private static final String COMMENT = "feedback to learner";

  @Override
  public String name() {
    return "Blackboard";
  }

  @Override
  public boolean fits(List<SubmittedFile> items) {
    return SHAPE.matches(items).findAny().isPresent();
  }

  @Override
  public List<Submission> claim(List<SubmittedFile> items) {
    SortedMap<String, List<Shape.Match>> byUser = SHAPE.take(items, "who");
    // Both the assignment and the user may hold underscores, but the assignment is the same for
    // all.
    int start =
        StringUtils.getCommonPrefix(byUser.keySet().toArray(String[]::new)).lastIndexOf('_') + 1;
    return byUser.entrySet().stream()
        .map(each -> latest(each.getKey().substring(start), each.getValue()))
        .toList();
  }

  private static Submission latest(String user, List<Shape.Match> own) {
    Student student = new Student(user, user, false);
    Map<String, List<SubmittedFile>> attempts = new TreeMap<>();
    for (Shape.Match match : own) {
      List<SubmittedFile> attempt =
          attempts.computeIfAbsent(match.part("time"), time -> new ArrayList<>());
      if (match.part("file").isEmpty()) {
        Matcher line = NAME_LINE.matcher(match.file().text(MAX_METADATA_BYTES));
        if (line.find() && match.part("who").endsWith(line.group(2))) {
          student = new Student(line.group(1), line.group(2), false);
        }
      } else {
        attempt.add(match.file().withTop(match.part("file")));
      }
    }
    return Attempts.latest(student, attempts);
  }

  @Override
  public Optional<SiteSheet> gradebook(Table table, List<Student> work) {
    return table.has(DECORATION.asPredicate().or(COMMENT::equals))
        ? Optional.of(new Grades(table, DECORATION, MAXIMUM))
        : Optional.empty();
  }

  /** The download of Blackboard's Grade Center. */
  private record Grades(Table table, Pattern decoration, Pattern points) implements ItemSheet {

    @Override
    public boolean isUnmarked(String cell) {
      return cell.matches("-?|needs grading|in progress");
    }

    @Override
    public List<Integer> commentColumns() {
      return table.columns(COMMENT::equals);
    }

    @Override
    public boolean takesHtml(int row) {
      return table.titles().contains(COMMENT)
          && !table.plain(row, table.titles().indexOf("feedback format")).startsWith("plain");
    }
  }
}
