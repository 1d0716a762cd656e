package dev.ishitori.course.marks;

import dev.ishitori.course.sheet.Sheet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * manaba's reportlist. Its titles for machines are in the row that starts with "#title", above
 * those for people. No row that starts with # is a student's.
 *
 * @param first the column in which rows start
 */
record ManabaList(Sheet sheet, int header, int first, int nameColumn) {
  /** Returns a sheet as manaba's, if it is. */
  static Optional<ManabaList> of(Sheet sheet) {
    for (int row = 0; row < sheet.height(); row++) {
      int header = row;
      List<String> titles =
          IntStream.range(0, sheet.width(row))
              .mapToObj(column -> MatchKeys.plain(sheet.get(header, column)))
              .toList();
      int first = titles.indexOf("#title role");
      if (first >= 0 && titles.contains("name")) {
        return Optional.of(new ManabaList(sheet, header, first, titles.indexOf("name")));
      }
    }
    return Optional.empty();
  }

  boolean isRemark(int row) {
    return MatchKeys.plain(sheet.get(row, first)).startsWith("#");
  }
}
