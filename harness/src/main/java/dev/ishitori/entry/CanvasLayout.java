package dev.ishitori.entry;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Canvas: flat files called {@code name[_LATE]_userId_attachmentId_file}. */
final class CanvasLayout implements Layout {
  private static final String REST =
      "_(?:(?<attachment>\\d{1,18})_(?<file>.+)|(?<entry>(?:text|link)\\.html))";
  private static final Pattern ANONYMOUS =
      Pattern.compile("(?<late>LATE_)?(?<name>anon)_(?<id>[A-Za-z0-9]+)" + REST);
  private static final Pattern NAMED =
      Pattern.compile("(?<name>.*?)_(?<late>LATE_)?(?<id>\\d+)" + REST);

  /** What Canvas and browsers add to a name that is used a second time. */
  private static final Pattern COPY_NUMBER = Pattern.compile("(-\\d+| ?\\(\\d+\\))+(?=\\.[^.]+$)");

  private record Upload(Student student, long attachment, Item item) {}

  @Override
  public List<Submission> claim(List<Item> items) {
    if (!Layout.mostly(items, name -> match(name) != null)) {
      return List.of();
    }
    Map<String, Map<String, Upload>> byStudent = new LinkedHashMap<>();
    items.removeIf(
        item -> {
          Matcher parts = match(item.top());
          if (parts == null) {
            return false;
          }
          String id = parts.group("id");
          String name = parts.group("name");
          Student student =
              new Student(
                  name.equals("anon") || name.isEmpty() ? "anon_" + id : name,
                  id,
                  parts.group("late") != null);
          boolean upload = parts.group("entry") == null;
          String path =
              parts.group(upload ? "file" : "entry") + item.path().substring(item.top().length());
          // Attachment ids rise with time, so of two files with one name the higher is the later
          // attempt.
          byStudent
              .computeIfAbsent(id, key -> new TreeMap<>())
              .merge(
                  COPY_NUMBER.matcher(path).replaceFirst(""),
                  new Upload(
                      student,
                      upload ? Long.parseLong(parts.group("attachment")) : 0,
                      item.at(path)),
                  BinaryOperator.maxBy(Comparator.comparingLong(Upload::attachment)));
          return true;
        });
    return byStudent.values().stream()
        .map(Map::values)
        .map(
            uploads ->
                new Submission(
                    Collections.max(uploads, Comparator.comparingLong(Upload::attachment)).student,
                    uploads.stream().map(Upload::item).toList()))
        .toList();
  }

  private static @Nullable Matcher match(String name) {
    return Stream.of(ANONYMOUS, NAMED)
        .map(shape -> shape.matcher(name))
        .filter(Matcher::matches)
        .findFirst()
        .orElse(null);
  }
}
