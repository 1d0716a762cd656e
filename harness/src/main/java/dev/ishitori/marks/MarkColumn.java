package dev.ishitori.marks;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ishitori.failure.BadInput;
import dev.ishitori.text.Visible;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Picks the column that gets the marks. */
final class MarkColumn {
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(.+?) ?\\(\\d+\\)");

  /** What Canvas and Blackboard put after an assignment's name. */
  private static final Pattern DECORATION = Pattern.compile(" ?(\\(\\d+\\)|\\[.*\\] ?\\|\\d+)");

  private static final Pattern GRADE =
      Pattern.compile(
          "grade|mark|score|points|bewertung|punkte|calificación|nota|cijfer|valutazione|評点|評定|点数|成績|成绩|성적");
  private static final String ADDED = "Mark";

  private final Sheet sheet;
  private final StudentRows students;
  private final List<String> titles;
  private final int canvasId;
  private final boolean canvas;
  private final boolean moodle;

  MarkColumn(Sheet sheet, StudentRows students) {
    this.sheet = sheet;
    this.students = students;
    this.titles =
        IntStream.range(0, sheet.width(students.header()))
            .mapToObj(column -> sheet.get(students.header(), column))
            .toList();
    this.canvasId = columns("id"::equals).stream().findFirst().orElse(-1);
    boolean sections = !columns("section"::equals).isEmpty();
    boolean pointsRow =
        rowsBelow().stream().limit(2).anyMatch(row -> sheet.get(row, canvasId).isEmpty());
    this.canvas =
        canvasId >= 0
            && ((sections && !columns("student"::equals).isEmpty())
                || (pointsRow && !columns(ASSIGNMENT.asMatchPredicate()).isEmpty()));
    this.moodle =
        !canvas
            && titles.size() > 3
            && students.idColumn() == 0
            && !students.prefix(0).isEmpty()
            && maximumColumn() > 0;
  }

  /**
   * Returns the rows that are students'. Canvas has rows for points and posting policy, which have
   * no id.
   */
  List<Integer> studentRows() {
    return rowsBelow().stream()
        .filter(
            row ->
                canvas
                    ? !sheet.get(row, canvasId).isEmpty()
                    : !(students.id(row) + students.name(row)).isEmpty())
        .toList();
  }

  private List<Integer> rowsBelow() {
    return IntStream.range(students.header() + 1, sheet.height())
        .filter(row -> !sheet.isBlank(row))
        .boxed()
        .toList();
  }

  /** Returns the column, which is past the last one if it must be added. */
  int find(@Nullable String wanted) {
    List<Integer> found = wanted == null ? likely() : called(Keys.plain(wanted));
    if (found.size() == 1 && students.identifies(found.get(0))) {
      throw new BadInput(
          "the column '"
              + titles.get(found.get(0))
              + "' says who the students are; name another with --column");
    }
    if (found.size() == 1) {
      return found.get(0);
    }
    if (found.isEmpty() && !canvas && !moodle) {
      return sheet.width();
    }
    List<Integer> offered =
        !found.isEmpty() ? found : columns(title -> !canvas || ASSIGNMENT.matcher(title).matches());
    throw new BadInput(
        (found.isEmpty()
                ? "it has no column "
                    + (wanted == null ? "for the marks" : "called '" + wanted + "'")
                : "several columns could take the marks")
            + (offered.isEmpty()
                ? "; make the assignment in Canvas, and export the gradebook again"
                : "; give --column with one of: "
                    + Visible.clipped(
                        offered.stream().map(titles::get).collect(joining(", ")), 600)));
  }

  static String addedTitle(@Nullable String wanted) {
    return requireNonNullElse(wanted, ADDED);
  }

  private List<Integer> called(String wanted) {
    List<Integer> exact = columns(wanted::equals);
    return !exact.isEmpty()
        ? exact
        : columns(
            title ->
                title.startsWith(wanted)
                    && DECORATION.matcher(title.substring(wanted.length())).matches());
  }

  private List<Integer> likely() {
    if (canvas) {
      return columns(ASSIGNMENT.asMatchPredicate());
    }
    List<Integer> named = columns(GRADE.asMatchPredicate());
    return named.isEmpty() && moodle ? List.of(maximumColumn() - 1) : named;
  }

  /**
   * In any language, Moodle's maximum is one number all the way down, with the grades on its left.
   * Full marks for all look the same.
   */
  private int maximumColumn() {
    List<Integer> rows = rowsBelow();
    return IntStream.range(2, titles.size())
        .filter(
            column ->
                rows.stream()
                    .allMatch(
                        row ->
                            number(sheet.get(row, column)).isPresent()
                                && sheet.get(row, column).equals(sheet.get(rows.get(0), column))
                                && (sheet.get(row, column - 1).isEmpty()
                                    || number(sheet.get(row, column - 1)).isPresent())))
        .max()
        .orElse(-1);
  }

  /** Returns the most that the course site allows in a column, if the file says. */
  Optional<BigDecimal> maximum(int column) {
    List<Integer> own = studentRows();
    return rowsBelow().stream()
        .filter(row -> moodle || (canvas && !own.contains(row)))
        .flatMap(row -> number(sheet.get(row, moodle ? maximumColumn() : column)).stream())
        .findFirst();
  }

  private static Optional<BigDecimal> number(String cell) {
    return cell.matches("\\d{1,9}([.,]\\d{1,9})?")
        ? Optional.of(new BigDecimal(cell.replace(',', '.')))
        : Optional.empty();
  }

  private List<Integer> columns(Predicate<String> title) {
    return IntStream.range(0, titles.size())
        .filter(column -> title.test(Keys.plain(titles.get(column))))
        .boxed()
        .toList();
  }
}
