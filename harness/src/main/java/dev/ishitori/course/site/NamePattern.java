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
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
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
  private final Pattern shape;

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
    shape = Pattern.compile(regex + "(?:/(?<inside>.+)|(?:\\.tar)?(?:\\.\\w+)?)", Pattern.DOTALL);
  }

  private static BadInput unknown(String text) {
    return new BadInput(
        "--layout: '"
            + text
            + "' is not a layout; give "
            + Site.all().stream()
                .map(site -> site.name().toLowerCase(Locale.ROOT))
                .sorted()
                .collect(Collectors.joining(", "))
            + ", plain, or a pattern with {student} once, such as '{student}_{attempt}_handin*'");
  }

  @Override
  public String name() {
    return text;
  }

  /** The folder is the class's if the pattern fits half of the names inside it. */
  @Override
  public boolean isOneStudents(List<SubmittedFile> items) {
    Predicate<SubmittedFile> fits = item -> shape.matcher(item.path()).matches();
    return items.stream().filter(fits).count()
        > 2 * items.stream().map(SubmittedFile::belowTop).filter(fits).count();
  }

  @Override
  public List<Submission> claim(List<SubmittedFile> items) {
    Map<String, NavigableMap<String, List<SubmittedFile>>> attempts = new TreeMap<>();
    items.removeIf(
        item -> {
          Matcher name = shape.matcher(item.path());
          return name.matches()
              && attempts
                  .computeIfAbsent(
                      name.group("student"), student -> new TreeMap<>(Attempts.BY_NUMBER))
                  .computeIfAbsent(
                      text.contains(ATTEMPT) ? name.group("attempt") : "",
                      attempt -> new ArrayList<>())
                  .add(item.at(ownName(name, item)));
        });
    return attempts.entrySet().stream()
        .map(
            each ->
                Attempts.latest(
                    new Student(each.getKey(), "", false), Attempts.of(each.getValue())))
        .toList();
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
