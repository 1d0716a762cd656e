package dev.ishitori.course.marks;

import dev.ishitori.course.sheet.Sheet;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Moodle's grading worksheet. In any language its columns are the participant, the name and other
 * details unless marking is blind, the status, perhaps the group and the marker, the grade, and
 * then its maximum or its scale.
 */
final class MoodleWorksheet {
  private static final Pattern PARTICIPANT = Pattern.compile("(\\D{2,})(\\d+)");
  private static final Pattern STATUS = Pattern.compile("status|statut|estado|stato|ステータス|状态");

  /** A length of time has a number. So has the date of an extension, but that has a year too. */
  private static final Pattern DELAY = Pattern.compile("(?!.*\\d{4}).*\\d.*");

  private final Sheet sheet;
  private final int header;
  private final List<Integer> rows;
  private final int scale;
  private final int maximum;

  private MoodleWorksheet(Sheet sheet, int header, List<Integer> rows) {
    this.sheet = sheet;
    this.header = header;
    this.rows = rows;
    int titled = last(column -> title(column).equals("scale"));
    this.maximum = titled > 0 ? -1 : last(this::holdsMaximum);
    this.scale =
        titled > 0 || maximum > 0
            ? titled
            : last(column -> isConstant(column) && sheet.get(rows.get(0), column).contains("\n"));
  }

  /** Returns a sheet as a worksheet, if it is one. */
  static Optional<MoodleWorksheet> of(Sheet sheet) {
    List<Integer> filled =
        IntStream.range(0, sheet.height()).filter(row -> !sheet.isBlank(row)).boxed().toList();
    // A title above the header fills one cell.
    List<Integer> table = filled.stream().dropWhile(row -> sheet.get(row, 1).isEmpty()).toList();
    if (table.size() < 2 || sheet.width(table.get(0)) < 4) {
      return Optional.empty();
    }
    List<Integer> rows = table.subList(1, table.size());
    List<String> words = rows.stream().map(row -> participant(sheet, row, 1)).distinct().toList();
    return words.size() > 1 || words.contains("")
        ? Optional.empty()
        : Optional.of(new MoodleWorksheet(sheet, table.get(0), rows))
            .filter(found -> found.gradeColumn() > 0);
  }

  private static String participant(Sheet sheet, int row, int part) {
    Matcher cell = PARTICIPANT.matcher(MatchKeys.plain(sheet.get(row, 0)));
    return cell.matches() ? cell.group(part) : "";
  }

  private int last(IntPredicate test) {
    return IntStream.range(2, sheet.width(header)).filter(test).max().orElse(-1);
  }

  private boolean isConstant(int column) {
    return rows.stream().map(row -> sheet.get(row, column)).distinct().count() == 1;
  }

  /** Full marks for all look the same, so the last such column is the one. */
  private boolean holdsMaximum(int column) {
    return isConstant(column)
        && sheet.number(rows.get(0), column).isPresent()
        && rows.stream()
            .allMatch(
                row ->
                    sheet.get(row, column - 1).isEmpty()
                        || sheet.number(row, column - 1).isPresent());
  }

  List<Integer> rows() {
    return rows;
  }

  String title(int column) {
    return MatchKeys.plain(sheet.get(header, column));
  }

  int gradeColumn() {
    return Math.max(scale, maximum) - 1;
  }

  Optional<BigDecimal> maximum() {
    return sheet.number(rows.get(0), maximum);
  }

  /** Returns the grades that are allowed, or none if the grade is a number. */
  List<String> scale() {
    return sheet.get(rows.get(0), scale).lines().toList();
  }

  String id(int row) {
    return participant(sheet, row, 2);
  }

  /** Returns what Moodle calls the student in the names of its folders. */
  String folderName(int row) {
    return isBlind() ? participant(sheet, row, 1) : name(row);
  }

  String name(int row) {
    return sheet.get(row, isBlind() ? 0 : 1);
  }

  private boolean isBlind() {
    return titledStatus().equals(OptionalInt.of(1));
  }

  private OptionalInt titledStatus() {
    return IntStream.range(1, gradeColumn())
        .filter(column -> STATUS.matcher(title(column)).matches())
        .findFirst();
  }

  /**
   * Reads a status such as "Submitted for grading - 2 days late".
   *
   * @param teamColumn -1 if there is none
   */
  boolean isLate(int row, int teamColumn) {
    int column = titledStatus().orElse((teamColumn < 0 ? gradeColumn() : teamColumn) - 1);
    return Stream.of(MatchKeys.plain(sheet.get(row, column)).split(" - ", -1))
        .skip(1)
        .anyMatch(DELAY.asMatchPredicate());
  }
}
