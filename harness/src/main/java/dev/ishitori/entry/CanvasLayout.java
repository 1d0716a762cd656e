package dev.ishitori.entry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  private record Upload(Student student, long attachment, Item item) {}

  @Override
  public List<Submission> claim(List<Item> items) {
    if (!Layout.mostly(items, name -> match(name) != null)) {
      return List.of();
    }
    Map<String, List<Upload>> byStudent = new LinkedHashMap<>();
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
          byStudent
              .computeIfAbsent(id, key -> new ArrayList<>())
              .add(
                  new Upload(
                      student,
                      upload ? Long.parseLong(parts.group("attachment")) : 0,
                      item.at(path)));
          return true;
        });
    // Attachment ids rise with time.
    byStudent
        .values()
        .forEach(uploads -> uploads.sort(Comparator.comparingLong(Upload::attachment)));
    return byStudent.values().stream()
        .map(
            uploads ->
                new Submission(
                    uploads.get(uploads.size() - 1).student,
                    Attempts.latest(uploads.stream().map(Upload::item).toList())))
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
