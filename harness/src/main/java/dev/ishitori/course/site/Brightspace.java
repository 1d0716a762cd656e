package dev.ishitori.course.site;

import static java.util.Objects.requireNonNull;

import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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
    List<String> parts = List.of(top.split(SEPARATOR, -1));
    return !parts.get(0).matches("\\d+-\\d+")
        ? Optional.empty()
        : IntStream.range(2, parts.size())
            .boxed()
            .filter(at -> BrightspaceTime.looksLikeOne(parts.get(at)))
            .findFirst()
            .map(
                at ->
                    new Label(
                        parts.get(0),
                        String.join(SEPARATOR, parts.subList(1, at)),
                        parts.get(at),
                        String.join(SEPARATOR, parts.subList(at + 1, parts.size()))));
  }

  @Override
  public String name() {
    return "Brightspace";
  }

  @Override
  public boolean fits(List<SubmittedFile> items) {
    return Layout.mostly(
        items.stream().filter(item -> !item.path().equals(INDEX)).toList(),
        top -> label(top).isPresent());
  }

  @Override
  public boolean isOneStudents(List<SubmittedFile> items) {
    return fits(items);
  }

  @Override
  public List<Submission> claim(List<SubmittedFile> items) {
    Map<String, String> names = new TreeMap<>();
    Map<String, NavigableMap<String, List<SubmittedFile>>> attempts = new TreeMap<>();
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

  private static Submission latest(
      Student student, NavigableMap<String, List<SubmittedFile>> byTime) {
    List<Attempts.Attempt> attempts = Attempts.of(byTime);
    if (attempts.size() == 1) {
      return Attempts.latest(student, attempts);
    }
    NavigableMap<LocalDateTime, Attempts.Attempt> inOrder = new TreeMap<>();
    attempts.forEach(
        each -> BrightspaceTime.parse(each.label()).ifPresent(time -> inOrder.put(time, each)));
    if (inOrder.size() == attempts.size()) {
      return Attempts.latest(student, List.copyOf(inOrder.values()));
    }
    // The order does not matter if at most one of them is more than a report.
    return attempts.stream().filter(each -> !Attempts.isOnlyReport(each.files())).count() < 2
        ? Attempts.latest(student, attempts)
        : Submission.inDoubt(
            student,
            "it cannot be told which attempt is the latest ("
                + String.join("; ", byTime.keySet())
                + "); delete the others, or download them with Brightspace set to English");
  }
}
