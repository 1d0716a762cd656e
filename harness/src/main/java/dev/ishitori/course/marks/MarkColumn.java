package dev.ishitori.course.marks;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.failure.BadInput;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Picks the column that gets the marks. */
final class MarkColumn {
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(.+?) ?\\(\\d+\\)");

  private static final Pattern GRADE =
      Pattern.compile(
          "grade|mark|score|points|bewertung|punkte|calificación|nota|cijfer|valutazione|評点|評定|点数|成績|成绩|성적");

  private static final String ADDED = "Mark";

  private final Sheet sheet;
  private final StudentRows students;
  private final List<String> titles;
  private final int canvasId;
  private final boolean canvas;
  private final @Nullable MoodleWorksheet moodle;
  private final @Nullable SakaiGrades sakai;

  MarkColumn(Sheet sheet, StudentRows students, @Nullable MoodleWorksheet worksheet) {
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
    this.moodle = !canvas && students.idColumn() == 0 ? worksheet : null;
    this.sakai = SakaiGrades.of(sheet, students.header()).orElse(null);
  }

  /** Returns whether the file is a course site's own, whose ids are those of its downloads. */
  boolean hasSiteIds() {
    return canvas || moodle != null;
  }

  /** Returns whether Sakai's file says that a row's work was late. */
  boolean isLate(int row) {
    return sakai != null && sakai.isLate(row);
  }

  /** Returns the column that has to stay last, if there is one. */
  OptionalInt endOfLine() {
    int last = titles.size() - 1;
    while (last > 0 && titles.get(last).isEmpty()) {
      last--;
    }
    return ColumnTitles.END_OF_LINE.matcher(MatchKeys.plain(titles.get(last))).matches()
        ? OptionalInt.of(last)
        : OptionalInt.empty();
  }

  /** Returns whether a row is that of the student whom Canvas makes up for instructors' trials. */
  boolean isTestStudent(int row) {
    return canvas && MatchKeys.name(students.name(row)).contains("teststudent");
  }

  /** Returns whether a cell says that its student is excused, or was not set the assignment. */
  boolean isExempt(int row, int column) {
    String cell = MatchKeys.plain(sheet.get(row, column));
    return cell.equals("ex") || (canvas && cell.equals("n/a"));
  }

  /** Returns the rows in which Canvas describes its columns. */
  private List<Integer> pointsRows() {
    return rowsBelow().stream()
        .filter(row -> canvas && sheet.get(row, canvasId).isEmpty())
        .toList();
  }

  /** Canvas translates "(read only)", but keeps the brackets. */
  private boolean isReadOnly(int column) {
    return pointsRows().stream()
        .anyMatch(row -> MatchKeys.plain(sheet.get(row, column)).matches("\\(.+\\)"));
  }

  private List<Integer> assignments() {
    return columns(ASSIGNMENT.asMatchPredicate()).stream()
        .filter(column -> !isReadOnly(column))
        .toList();
  }

  /** Refuses a column that can take no marks, or whose marks the course site would drop. */
  void requireImportable(int column) {
    List<Integer> rows = studentRows();
    if (!rows.isEmpty() && rows.stream().allMatch(row -> sheet.obstacle(row, column).isPresent())) {
      throw new BadInput(
          "every row "
              + sheet.obstacle(rows.get(0), column).orElseThrow()
              + " in the column '"
              + sheet.get(students.header(), column)
              + "'; name another with --column");
    }
    if (isReadOnly(column)) {
      throw new BadInput(
          "the column '"
              + titles.get(column)
              + "' is read only in Canvas; name an assignment with --column");
    }
    if (sakai != null && !sakai.takesNumbers()) {
      throw new BadInput(
          "the assignment's grade scale in Sakai is '"
              + sakai.gradeType()
              + "', which takes no numbers; set it to Points and download the work again, or leave"
              + " out --gradebook");
    }
    if (moodle != null && !moodle.scale().isEmpty() && column == moodle.gradeColumn()) {
      throw new BadInput(
          "the assignment is graded on a scale ("
              + SafeText.clipped(String.join(", ", moodle.scale()), 200)
              + "), so Moodle would drop numbers; set its grade type to Point and download the"
              + " worksheet again, or leave out --gradebook");
    }
  }

  /**
   * Returns the rows that are students'. Canvas has rows for points and posting policy, which have
   * no id.
   */
  List<Integer> studentRows() {
    return rowsBelow().stream()
        .filter(row -> canvas ? !sheet.get(row, canvasId).isEmpty() : students.isStudent(row))
        .toList();
  }

  private List<Integer> rowsBelow() {
    return IntStream.range(students.header() + 1, sheet.height())
        .filter(row -> !sheet.isBlank(row))
        .boxed()
        .toList();
  }

  /** Returns whether there is a column, or several, that could take the marks. */
  boolean has(@Nullable String wanted) {
    return !candidates(wanted).isEmpty();
  }

  private List<Integer> candidates(@Nullable String wanted) {
    return wanted == null ? likely() : called(MatchKeys.plain(wanted));
  }

  /** Returns the column, which is past the last one if it must be added. */
  int find(@Nullable String wanted) {
    List<Integer> found = candidates(wanted);
    if (found.size() == 1 && students.identifies(found.get(0))) {
      throw new BadInput(
          "the column '"
              + titles.get(found.get(0))
              + "' says who the students are; name another with --column");
    }
    if (found.size() == 1) {
      return found.get(0);
    }
    if (found.isEmpty() && !hasSiteIds()) {
      return sheet.width();
    }
    List<Integer> offered =
        !found.isEmpty() ? found : canvas ? assignments() : columns(title -> true);
    throw new BadInput(
        (found.isEmpty()
                ? "it has no column "
                    + (wanted == null ? "for the marks" : "called '" + wanted + "'")
                : "several columns could take the marks")
            + (offered.isEmpty()
                ? "; make the assignment in Canvas, and export the gradebook again"
                : "; give --column with one of: "
                    + SafeText.clipped(
                        offered.stream().map(titles::get).collect(joining(", ")), 600)));
  }

  static String addedTitle(@Nullable String wanted) {
    return requireNonNullElse(wanted, ADDED);
  }

  /** Brightspace makes a new item of a column whose title ends in these words. */
  String titleToAdd(@Nullable String wanted) {
    String title = addedTitle(wanted);
    return endOfLine().isEmpty() || MatchKeys.plain(title).contains("points grade")
        ? title
        : title + " Points Grade";
  }

  private List<Integer> called(String wanted) {
    List<Integer> exact = columns(wanted::equals);
    return !exact.isEmpty()
        ? exact
        : sakai != null && sakai.assignment().equals(wanted)
            ? likely()
            : columns(title -> ColumnTitles.isOfAssignment(title, wanted));
  }

  private List<Integer> likely() {
    if (canvas) {
      return assignments();
    }
    List<Integer> withMaximum = columns(title -> ColumnTitles.maximum(title).isPresent());
    List<Integer> named = columns(GRADE.asMatchPredicate());
    if (!named.isEmpty()) {
      return named;
    }
    if (sakai != null && titles.size() > SakaiGrades.GRADE_COLUMN) {
      return List.of(SakaiGrades.GRADE_COLUMN);
    }
    return moodle != null
        ? List.of(moodle.gradeColumn())
        : withMaximum.size() == 1 ? withMaximum : List.of();
  }

  /** Returns the most that the course site allows in a column, if the file says. */
  Optional<BigDecimal> maximum(int column) {
    Optional<BigDecimal> titled =
        ColumnTitles.maximum(MatchKeys.plain(sheet.get(students.header(), column)));
    if (titled.isPresent()) {
      return titled;
    }
    return moodle != null
        ? moodle.maximum()
        : pointsRows().stream().flatMap(row -> sheet.number(row, column).stream()).findFirst();
  }

  private List<Integer> columns(Predicate<String> title) {
    return IntStream.range(0, titles.size())
        .filter(column -> title.test(MatchKeys.plain(titles.get(column))))
        .boxed()
        .toList();
  }
}
