package dev.ishitori.course.site;

import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** A layout that the user spells out, such as {@code {student}_{attempt}_handin*}. */
final class NamePattern implements Layout {
  private static final Pattern TOKEN = Pattern.compile("\\{[^{}]*\\}|\\*+|.", Pattern.DOTALL);
  private static final String STUDENT = "{student}";
  private static final String ATTEMPT = "{attempt}";

  private final String text;
  private final Shape shape;

  NamePattern(String text) {
    this.text = text;
    StringBuilder regex = new StringBuilder();
    Set<String> seen = new HashSet<>();
    for (String token : TOKEN.matcher(text).results().map(MatchResult::group).toList()) {
      if (StringUtils.containsAny(token, '{', '}')
          && !(Set.of(STUDENT, ATTEMPT).contains(token) && seen.add(token))) {
        throw unknown(text);
      }
      regex.append(
          switch (token) {
            case STUDENT -> "(?<student>[^/]+?)";
            case ATTEMPT -> "(?<attempt>\\d[\\d-]*)";
            default -> token.startsWith("*") ? "([^/]*?)" : Pattern.quote(token);
          });
    }
    if (!seen.contains(STUDENT)) {
      throw unknown(text);
    }
    // It may stand for a folder, or for a file with or without its extension.
    regex.append("(?:/(?<inside>.+)|(?:\\.tar)?(?:\\.\\w+)?)");
    shape = new Shape(Pattern.compile(regex.toString(), Pattern.DOTALL), SubmittedFile::path);
  }

  private static BadInput unknown(String text) {
    return new BadInput(
        "--layout: '"
            + text
            + "' is not a layout; give "
            + Site.withNames()
                .map(site -> site.name().toLowerCase(Locale.ROOT))
                .sorted()
                .collect(Collectors.joining(", "))
            + ", plain, or a pattern with {student} once, such as '{student}_{attempt}_handin*'");
  }

  /** The folder is the class's if the pattern fits half of the names inside it. */
  @Override
  public boolean isOneStudents(List<SubmittedFile> items) {
    List<SubmittedFile> inside = items.stream().map(SubmittedFile::belowTop).toList();
    return shape.matches(items).count() > 2 * shape.matches(inside).count();
  }

  @Override
  public List<Submission> claim(List<SubmittedFile> items) {
    return shape.take(items, "student").values().stream().map(this::latest).toList();
  }

  private Submission latest(List<Shape.Match> own) {
    Map<String, List<SubmittedFile>> attempts = new TreeMap<>(Attempts.BY_NUMBER);
    for (Shape.Match match : own) {
      String attempt = text.contains(ATTEMPT) ? match.part("attempt") : "";
      attempts
          .computeIfAbsent(attempt, key -> new ArrayList<>())
          .add(match.file().at(ownName(match.parts(), match.file())));
    }
    return Attempts.latest(new Student(own.get(0).part("student"), "", false), attempts);
  }

  /** What a final {@code *} stands for is the name by which the student's other files know it. */
  private String ownName(Matcher name, SubmittedFile item) {
    if (name.group("inside") != null) {
      return name.group("inside");
    }
    String rest =
        text.endsWith("*")
            ? StringUtils.stripStart(
                item.path().substring(name.start(name.groupCount() - 1)), "_- ")
            : "";
    return rest.isEmpty() || rest.startsWith(".") ? item.name() : rest;
  }
}
