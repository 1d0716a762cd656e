package dev.ishitori.course.site;

import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Blackboard: {@code assignment_user_attempt_yyyy-MM-dd-HH-mm-ss_file}, and a {@code .txt} for each
 * attempt.
 */
final class Blackboard implements Site {
  private static final Pattern SHAPE =
      Pattern.compile("(?<who>.+_.+)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|\\.txt)");
  private static final Pattern NAME_LINE =
      Pattern.compile("(?m)^[^:\\n]+:\\s*(.+) \\((\\S+)\\)\\s*$");
  private static final int MAX_METADATA_BYTES = 4096;

  private record Part(Matcher name, SubmittedFile item) {}

  @Override
  public String name() {
    return "Blackboard";
  }

  @Override
  public boolean fits(List<SubmittedFile> items) {
    return items.stream().anyMatch(item -> SHAPE.matcher(item.top()).matches());
  }

  @Override
  public List<Submission> claim(List<SubmittedFile> items) {
    Map<String, NavigableMap<String, List<Part>>> attempts = new TreeMap<>();
    items.removeIf(
        item -> {
          Matcher name = SHAPE.matcher(item.top());
          return name.matches()
              && attempts
                  .computeIfAbsent(name.group("who"), who -> new TreeMap<>())
                  .computeIfAbsent(name.group("time"), time -> new ArrayList<>())
                  .add(new Part(name, item));
        });
    // Both the assignment and the user may hold underscores, but the assignment is the same for
    // all.
    String shared = StringUtils.getCommonPrefix(attempts.keySet().toArray(String[]::new));
    List<Submission> submissions = new ArrayList<>();
    attempts.forEach(
        (who, byTime) -> {
          String user = who.substring(shared.lastIndexOf('_') + 1);
          Student student = new Student(user, user, false);
          NavigableMap<String, List<SubmittedFile>> files = new TreeMap<>();
          for (Part part : byTime.values().stream().flatMap(List::stream).toList()) {
            List<SubmittedFile> attempt =
                files.computeIfAbsent(part.name.group("time"), time -> new ArrayList<>());
            String file = part.name.group("file");
            if (file != null) {
              attempt.add(part.item.withTop(file));
            } else {
              Matcher line = NAME_LINE.matcher(part.item.text(MAX_METADATA_BYTES));
              if (line.find() && who.endsWith(line.group(2))) {
                student = new Student(line.group(1), line.group(2), false);
              }
            }
          }
          submissions.add(Attempts.latest(student, Attempts.of(files)));
        });
    return submissions;
  }
}
