package dev.ishitori.course.site;

import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.submission.Student;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The export of Canvas's gradebook. Rows without an id describe the columns: their points, and how
 * they are posted.
 *
 * @param groups the work that has a student's id, but a name that is not theirs
 */
record CanvasSheet(Table table, int idColumn, int nameColumn, List<Student> groups)
    implements SiteSheet {
  private static final Pattern DECORATION = Pattern.compile("(?<=.) ?\\(\\d+\\)$");

  static Optional<SiteSheet> of(Table table, List<Student> work) {
    int id = table.titles().indexOf("id");
    int student = table.titles().indexOf("student");
    if (id < 0) {
      return Optional.empty();
    }
    boolean describesColumns =
        table.rows().limit(2).anyMatch(row -> table.plain(row, id).isEmpty())
            && table.has(DECORATION.asPredicate());
    if (!describesColumns && (student < 0 || !table.titles().contains("section"))) {
      return Optional.empty();
    }
    int name = student >= 0 ? student : id - 1;
    Map<String, String> names = new HashMap<>();
    table.rows().forEach(row -> names.put(table.plain(row, id), table.plain(row, name)));
    return Optional.of(
        new CanvasSheet(
            table, id, name, work.stream().filter(each -> isGroup(each, names)).toList()));
  }

  /** A group's files have its name, in lower case and without spaces, and one member's id. */
  private static boolean isGroup(Student work, Map<String, String> namesById) {
    String member = namesById.get(work.id());
    return member != null
        && !work.id().isEmpty()
        && work.name().matches("[^\\p{Lu} ]+")
        && !MatchKeys.agree(member, work.name())
        && namesById.values().stream()
            .noneMatch(name -> MatchKeys.name(name).contains(work.name()));
  }

  @Override
  public boolean isClosed() {
    return true;
  }

  /** Canvas makes up a student for instructors' trials. */
  @Override
  public boolean isRemark(int row) {
    return table.plain(row, idColumn).isEmpty()
        || MatchKeys.name(table.plain(row, nameColumn)).contains("teststudent");
  }

  @Override
  public Student listed(Student work) {
    return groups.contains(work) ? new Student("", work.id(), work.late()) : work;
  }

  private IntStream descriptions() {
    return table.rows().takeWhile(row -> table.plain(row, idColumn).isEmpty()).limit(3);
  }

  @Override
  public List<Integer> markColumns() {
    return table.columns(DECORATION.asPredicate()).stream()
        .filter(column -> refusal(column).isEmpty())
        .toList();
  }

  @Override
  public String assignment(String title) {
    return DECORATION.matcher(title).replaceFirst("");
  }

  @Override
  public Optional<BigDecimal> maximum(String title) {
    int column = table.titles().indexOf(title);
    return descriptions()
        .boxed()
        .flatMap(row -> table.sheet().number(row, column).stream())
        .findFirst();
  }

  /** Canvas translates "(read only)", but keeps the brackets. */
  @Override
  public Optional<String> refusal(int column) {
    return descriptions().anyMatch(row -> table.plain(row, column).matches("\\(.+\\)"))
        ? Optional.of(
            "the column '"
                + table.shown(table.header(), column)
                + "' is read only in Canvas; name an assignment with --column")
        : Optional.empty();
  }

  @Override
  public List<String> notes() {
    return groups.isEmpty()
        ? List.of()
        : List.of(
            "This looks like the work of groups: "
                + SafeText.clipped(groups.stream().map(Student::name).collect(joining(", ")), 300)
                + ". Canvas's files name only one member of each, who gets the mark; the other"
                + " members are listed as having no submission. Check their marks after the"
                + " import, or set them with --adjust.");
  }
}
