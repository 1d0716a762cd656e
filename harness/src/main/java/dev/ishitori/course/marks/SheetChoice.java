package dev.ishitori.course.marks;

import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.sheet.CsvSheet;
import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.course.sheet.Workbook;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sheet of a gradebook that gets the marks.
 *
 * @param name empty unless it was picked from several without being named
 * @param column what {@code --column} says, less the sheet's name
 */
record SheetChoice(Sheet sheet, String name, @Nullable String column) {
  /** Takes the sheet named as in {@code --column SHEET!TITLE}, or else the only one that fits. */
  static SheetChoice of(byte[] file, @Nullable String column, List<Entrant> submissions) {
    if (!Workbook.isOne(file)) {
      return new SheetChoice(CsvSheet.parse(file), "", column);
    }
    Workbook book = new Workbook(file);
    for (int end = 0; column != null && (end = column.indexOf('!', end + 1)) > 0; ) {
      String wanted = MatchKeys.plain(column.substring(0, end));
      String title = column.substring(end + 1).strip();
      for (String name : book.sheets()) {
        if (MatchKeys.plain(name).equals(wanted)) {
          return new SheetChoice(book.sheet(name), "", title.isEmpty() ? null : title);
        }
      }
    }
    if (column != null && column.matches("(?s).+!\\S.*")) {
      throw new BadInput(
          "--column '" + column + "' names no sheet; it has " + listed(book.sheets().stream()));
    }
    List<String> names = book.visibleSheets();
    if (names.size() == 1) {
      return new SheetChoice(book.sheet(names.get(0)), "", column);
    }
    List<SheetChoice> withStudents = new ArrayList<>();
    List<SheetChoice> withColumn = new ArrayList<>();
    List<String> reasons = new ArrayList<>();
    for (String name : names) {
      try {
        Sheet sheet = book.sheet(name);
        MarkColumn columns =
            new MarkColumn(
                sheet, new StudentRows(sheet, submissions), MoodleWorksheet.of(sheet).orElse(null));
        SheetChoice choice = new SheetChoice(sheet, name, column);
        withStudents.add(choice);
        if (columns.has(column)) {
          withColumn.add(choice);
        }
      } catch (BadInput e) {
        reasons.add("On '" + name + "', " + e.getMessage());
      }
    }
    List<SheetChoice> fitting = withColumn.isEmpty() ? withStudents : withColumn;
    if (fitting.isEmpty()) {
      throw new BadInput(
          "none of its sheets ("
              + listed(names.stream())
              + ") can be filled in. "
              + reasons.get(0));
    }
    if (fitting.size() > 1) {
      throw new BadInput(
          "several sheets could take the marks ("
              + listed(fitting.stream().map(SheetChoice::name))
              + "); name one, as in --column '"
              + fitting.get(0).name
              + "!"
              + MarkColumn.addedTitle(column)
              + "'");
    }
    return fitting.get(0);
  }

  private static String listed(Stream<String> names) {
    return SafeText.clipped(names.collect(joining(", ")), 300);
  }
}
