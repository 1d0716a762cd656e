package dev.ishitori.course.sheet;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A table from a CSV file or a workbook, in which cells can be replaced. Rows and columns count
 * from 0.
 */
public interface Sheet {
  /** Reads a file that has one table. A sheet of one column is taken for notes. */
  static Sheet parse(byte[] file) {
    if (!Workbook.isOne(file)) {
      return CsvSheet.parse(file);
    }
    Workbook book = new Workbook(file);
    List<String> used =
        book.visibleSheets().stream().filter(name -> book.sheet(name).width() > 1).toList();
    if (used.size() > 1) {
      throw new BadInput(
          "it has several sheets ("
              + SafeText.clipped(String.join(", ", used), 200)
              + "); save the one to be read in a file of its own");
    }
    return book.sheet((used.isEmpty() ? book.visibleSheets() : used).get(0));
  }

  int height();

  int width();

  int width(int row);

  /** Returns a cell's value without the space around it; nothing if the row is too short. */
  String get(int row, int column);

  /** Returns why a cell must not be written, in words such as "has a formula". */
  Optional<String> obstacle(int row, int column);

  boolean canHold(String text);

  /** Returns the whole file with new values in some cells. */
  byte[] with(Edits edits);

  /** Returns a cell's number, whichever decimal separator it has. */
  default Optional<BigDecimal> number(int row, int column) {
    String cell = get(row, column);
    return cell.matches("\\d{1,9}([.,]\\d{1,9})?")
        ? Optional.of(new BigDecimal(cell.replace(',', '.')))
        : Optional.empty();
  }

  default boolean isBlank(int row) {
    return IntStream.range(0, width(row)).allMatch(column -> get(row, column).isEmpty());
  }
}
