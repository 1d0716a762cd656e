package dev.ishitori.course.site;

import dev.ishitori.submission.Student;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a file's name in a Canvas download says: {@code name[_LATE]_userId_attachmentId_file}.
 *
 * <p>Three numbers in a row can be read in two ways, since a group's name may end in one and a
 * file's name may begin with one. The rest of the download decides.
 *
 * @param attachment 0 for a text entry or a link
 */
record CanvasName(Student student, boolean anonymous, long attachment, String file) {
  private static final String REST =
      "_(?:(?<attachment>\\d{1,18})_(?<file>.+)|(?<entry>(?:text|link)\\.html))";
  private static final Pattern ANONYMOUS =
      Pattern.compile("(?<late>LATE_)?(?<name>anon)_(?<id>[A-Za-z0-9]+)" + REST);
  private static final Pattern NAMED =
      Pattern.compile("(?<name>.*?)_(?<late>LATE_)?(?<id>\\d+)" + REST);

  /** One assignment's attachment ids lie much closer together than its students' ids do. */
  private static final int ATTACHMENT_WEIGHT = 20;

  /** Returns what each name says, for those that have Canvas's shape. */
  static Map<String, CanvasName> read(List<String> files) {
    Map<String, CanvasName> names = new HashMap<>();
    Map<String, CanvasName> asGroups = new HashMap<>();
    List<CanvasName> certain = new ArrayList<>();
    for (String file : files) {
      CanvasName name = parse(ANONYMOUS, file).or(() -> parse(NAMED, file)).orElse(null);
      if (name != null) {
        names.put(file, name);
        if (!ANONYMOUS.matcher(file).matches()) {
          name.asGroup()
              .ifPresentOrElse(group -> asGroups.put(file, group), () -> certain.add(name));
        }
      }
    }
    certain.removeIf(name -> name.attachment == 0);
    Map<String, Set<String>> namesById = index(names, Student::id, Student::name);
    Map<String, Set<String>> idsByName = index(names, Student::name, Student::id);
    double usualId = median(certain, CanvasName::idSize);
    double usualAttachment = median(certain, CanvasName::attachmentSize);
    ToDoubleFunction<CanvasName> oddness =
        name ->
            Math.abs(name.idSize() - usualId)
                + (name.attachment == 0
                    ? 0
                    : ATTACHMENT_WEIGHT * Math.abs(name.attachmentSize() - usualAttachment));
    asGroups.forEach(
        (file, group) -> {
          CanvasName plain = names.getOrDefault(file, group);
          int digits = plain.student.id().length();
          boolean idIsShared = namesById.getOrDefault(plain.student.id(), Set.of()).size() > 1;
          boolean nameIsShared = idsByName.getOrDefault(plain.student.name(), Set.of()).size() > 1;
          boolean likelier =
              certain.isEmpty()
                  ? digits <= 3 && (nameIsShared || group.student.id().length() >= digits + 2)
                  : oddness.applyAsDouble(group) < oddness.applyAsDouble(plain);
          if (idIsShared || likelier) {
            names.put(file, group);
          }
        });
    return names;
  }

  private static Optional<CanvasName> parse(Pattern shape, String text) {
    Matcher parts = shape.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String id = parts.group("id");
    String name = parts.group("name");
    boolean upload = parts.group("entry") == null;
    return Optional.of(
        new CanvasName(
            new Student(
                name.equals("anon") || name.isEmpty() ? "anon_" + id : name,
                id,
                parts.group("late") != null),
            name.equals("anon"),
            upload ? Long.parseLong(parts.group("attachment")) : 0,
            parts.group(upload ? "file" : "entry")));
  }

  /** Returns the reading in which the first number belongs to the name, if there is one. */
  private Optional<CanvasName> asGroup() {
    return student.late() || attachment == 0
        ? Optional.empty()
        : parse(NAMED, "_" + attachment + "_" + file)
            .filter(rest -> rest.student.id().equals(Long.toString(attachment)))
            .map(
                rest ->
                    new CanvasName(
                        new Student(student.name() + "_" + student.id(), rest.student.id(), false),
                        false,
                        rest.attachment,
                        rest.file));
  }

  /**
   * Returns the start of a name that Canvas traces to this attachment. It takes the first two
   * numbers between underscores for the ids, so the name must hold none.
   */
  String uploadName() {
    String name = student.name().replaceAll("[^\\p{L}\\p{M}\\p{N}]", "");
    String start = name.matches("\\d*|anon|LATE") ? "student" : name;
    return (anonymous ? "anon" : start) + "_" + student.id() + "_" + attachment + "_";
  }

  private double idSize() {
    return Math.log1p(Double.parseDouble(student.id()));
  }

  private double attachmentSize() {
    return Math.log1p((double) attachment);
  }

  private static double median(List<CanvasName> names, ToDoubleFunction<CanvasName> size) {
    return names.stream().mapToDouble(size).sorted().skip(names.size() / 2).findFirst().orElse(0);
  }

  private static Map<String, Set<String>> index(
      Map<String, CanvasName> names,
      Function<Student, String> key,
      Function<Student, String> value) {
    return names.values().stream()
        .map(CanvasName::student)
        .collect(Collectors.groupingBy(key, Collectors.mapping(value, Collectors.toSet())));
  }
}
