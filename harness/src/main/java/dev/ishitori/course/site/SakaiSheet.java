package dev.ishitori.course.site;

import dev.ishitori.course.sheet.Sheet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Sakai's grades.csv. A row above the header has the assignment's title and its kind of grade. In
 * any language the columns are two ids and two names, or a group's name, id and members, and then
 * the grade, the time and the lateness. Old versions stop at the grade.
 *
 * @param gradeType such as "score" or "letter"
 */
record SakaiSheet(Table table, String assignment, String gradeType, int gradeColumn)
    implements SiteSheet {
  private static final Pattern GRADE_TYPE = Pattern.compile("(\\w+)_grade_type");
  private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\dt.*");
  private static final Pattern LATE_TITLE = Pattern.compile("late submission");
  private static final int ID_COLUMN = 1;
  private static final Pattern LATE =
      Pattern.compile("late|متأخر|amb retard|sät|tarde|berandu|تأخیر|遅延|tarziu|geç|迟交|spät");

  static Optional<SiteSheet> of(Table table) {
    if (table.columns(title -> !title.isEmpty()).size() < 4) {
      return Optional.empty();
    }
    for (int row = 0; row < table.header(); row++) {
      Table above = new Table(table.sheet(), row);
      int at = above.column(GRADE_TYPE, -1);
      if (at >= 0) {
        return Optional.of(
            new SakaiSheet(
                table,
                above.title(at - 1),
                above.title(at).replace("_grade_type", ""),
                table.column(Titles.GRADE, byPosition(table))));
      }
    }
    return Optional.empty();
  }

  /** The grade stands before the time. If nobody has a time, a group's file is one column short. */
  private static int byPosition(Table table) {
    List<Integer> titled = table.columns(title -> !title.isEmpty());
    return table
        .rows()
        .flatMap(
            row ->
                IntStream.range(0, table.sheet().width(row))
                    .filter(column -> TIME.matcher(table.plain(row, column)).matches()))
        .map(time -> time - 1)
        .findFirst()
        .orElse(titled.get(titled.size() == 4 || titled.size() == 6 ? 3 : 4));
  }

  /**
   * Returns the ids of those whose work was late. It also reads a file that lacks the first row.
   */
  static Set<String> lateIds(Sheet sheet) {
    Table titled =
        IntStream.range(0, sheet.height())
            .mapToObj(row -> new Table(sheet, row))
            .filter(table -> table.column(LATE_TITLE, -1) >= 0)
            .findFirst()
            .orElse(null);
    // Under translated titles, lateness is seventh, or for a group sixth.
    List<Integer> late = titled == null ? List.of(5, 6) : List.of(titled.column(LATE_TITLE, -1));
    int id = titled == null ? ID_COLUMN : titled.column(Pattern.compile("id"), ID_COLUMN);
    return IntStream.range(0, sheet.height())
        .filter(row -> late.stream().anyMatch(column -> isLate(sheet, row, column)))
        .mapToObj(row -> sheet.get(row, id))
        .collect(Collectors.toSet());
  }

  private static boolean isLate(Sheet sheet, int row, int column) {
    return LATE.matcher(MatchKeys.plain(sheet.get(row, column))).matches();
  }

  @Override
  public boolean isLate(int row) {
    return isLate(table.sheet(), row, table.column(LATE_TITLE, gradeColumn + 2));
  }

  @Override
  public List<Integer> markColumns() {
    return List.of(gradeColumn);
  }

  @Override
  public String assignment(String title) {
    return title.equals(table.title(gradeColumn)) ? assignment : title;
  }

  @Override
  public Optional<String> refusal(int column) {
    return gradeType.equals("score")
        ? Optional.empty()
        : Optional.of(
            "the assignment's grade scale in Sakai is '"
                + gradeType
                + "', which takes no numbers; set it to Points and download the work again, or"
                + " leave out --gradebook");
  }
}
