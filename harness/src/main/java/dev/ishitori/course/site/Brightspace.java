package dev.ishitori.course.site;

import static java.util.Objects.requireNonNull;

import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Brightspace: {@code number-number - Name - time} for each attempt, as a folder or in front of a
 * file's name. The numbers tell students apart, but no gradebook has them.
 */
final class Brightspace implements Site {
  private static final String SEPARATOR = " - ";
  private static final String INDEX = "index.html";

  /** Some sites put the student's number before the name. */
  private static final Pattern NUMBERED =
      Pattern.compile("(?<id>[A-Za-z]{0,3}\\d{5,})(?: -)? (?<name>.+)");

  /** What a name at the top of the download says. The file is empty for a folder. */
  private record Label(String owner, String name, String time, String file) {}

  private static Optional<Label> label(String top) {
    String[] parts = top.split(SEPARATOR, -1);
    for (int at = 2; at < parts.length && parts[0].matches("\\d+-\\d+"); at++) {
      if (BrightspaceTime.looksLikeOne(parts[at])) {
        String name = StringUtils.join(parts, SEPARATOR, 1, at);
        String file = String.join(SEPARATOR, Arrays.copyOfRange(parts, at + 1, parts.length));
        return Optional.of(new Label(parts[0], name, parts[at], file));
      }
    }
    return Optional.empty();
  }

  /** Brightspace reads a row up to the column of this title. */
  private static final Pattern END_OF_LINE = Pattern.compile("end.of.line.indicator");

  private static final Pattern DECORATION =
      Pattern.compile(" ?(points grade( <.*>)?|<numeric .*>)$");

  private static final Pattern MAXIMUM =
      Pattern.compile("<numeric max ?points: ?" + Titles.NUMBER + "(?: [^<]*)?>$");

  @Override
  public String name() {
    return "Brightspace";
  }

  @Override
  public boolean fits(List<SubmittedFile> items) {
    return Layout.mostly(
        items.stream().filter(item -> !item.path().equals(INDEX)), top -> label(top).isPresent());
  }

  @Override
  public boolean isOneStudents(List<SubmittedFile> items) {
    return fits(items);
  }

  @Override
  public List<Submission> claim(List<SubmittedFile> items) {
    Map<String, String> names = new TreeMap<>();
    Map<String, Map<String, List<SubmittedFile>>> attempts = new TreeMap<>();
    items.removeIf(
        item -> {
          Label label = label(item.top()).orElse(null);
          if (label == null || (label.file.isEmpty() && !item.isNested())) {
            return item.path().equals(INDEX);
          }
          names.putIfAbsent(label.owner, label.name);
          return attempts
              .computeIfAbsent(label.owner, owner -> new TreeMap<>())
              .computeIfAbsent(label.time, time -> new ArrayList<>())
              .add(label.file.isEmpty() ? item.belowTop() : item.withTop(label.file));
        });
    return names.entrySet().stream()
        .map(
            each ->
                latest(student(each.getValue()), requireNonNull(attempts.get(each.getKey())))
                    .knownAs(StringUtils.substringBefore(each.getKey(), '-')))
        .toList();
  }

  private static Student student(String name) {
    Matcher numbered = NUMBERED.matcher(name);
    return numbered.matches()
        ? new Student(numbered.group("name"), numbered.group("id"), false)
        : new Student(name, "", false);
  }

  private static Submission latest(Student student, Map<String, List<SubmittedFile>> byTime) {
    if (byTime.size() == 1) {
      return Attempts.latest(student, byTime);
    }
    if (byTime.keySet().stream()
            .flatMap(time -> BrightspaceTime.parse(time).stream())
            .distinct()
            .count()
        == byTime.size()) {
      Map<String, List<SubmittedFile>> inOrder =
          new TreeMap<>(Comparator.comparing(time -> BrightspaceTime.parse(time).orElseThrow()));
      inOrder.putAll(byTime);
      return Attempts.latest(student, inOrder);
    }
    // The order does not matter if at most one of them is more than a report.
    return byTime.values().stream().filter(files -> !Attempts.isOnlyReport(files)).count() < 2
        ? Attempts.latest(student, byTime)
        : Submission.inDoubt(
            student,
            "it cannot be told which attempt is the latest ("
                + String.join("; ", byTime.keySet())
                + "); delete the others, or download them with Brightspace set to English");
  }

  @Override
  public Optional<SiteSheet> gradebook(Table table, List<Student> work) {
    return table.has(END_OF_LINE.asMatchPredicate().or(MAXIMUM.asPredicate()))
        ? Optional.of(new Grades(table, DECORATION, MAXIMUM))
        : Optional.empty();
  }

  /** The export of Brightspace's grades. */
  private record Grades(Table table, Pattern decoration, Pattern points) implements ItemSheet {

    /** Brightspace makes a new item of a column whose title ends in these words. */
    @Override
    public String titleToAdd(String assignment) {
      return MatchKeys.plain(assignment).contains("points grade")
          ? assignment
          : assignment + " Points Grade";
    }

    @Override
    public OptionalInt lastColumn() {
      return table.columns(END_OF_LINE.asMatchPredicate()).stream().mapToInt(each -> each).max();
    }
  }
}
