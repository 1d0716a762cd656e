package dev.ishitori.course.sheet;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table from a CSV file or a workbook, in which cells can be replaced. Rows and columns count
 * from 0.
 */
public interface Sheet {
  /**
   * Reads a file that has one table. A sheet of one column is taken for notes.
   *
   * @param stated the encoding of a CSV file that is not Unicode, or null to detect it
   */
  static Sheet parse(byte[] file, @Nullable Charset stated) {
    if (!Workbook.isOne(file)) {
      return new CsvSheet(file, stated);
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

  /** Returns how many columns there are, up to the last that has a value. */
  int width();

  int width(int row);

  /** Returns a cell's value, stripped and clipped; nothing if the row is too short. */
  String get(int row, int column);

  /** Returns why a cell must not be written, in words such as "has a formula". */
  Optional<String> obstacle(int row, int column);

  /**
   * Returns whether a cell is a percentage. A number that is put there counts as so many percent.
   */
  default boolean isPercentage(int row, int column) {
    return get(row, column).matches("[\\d.,]+\\h?%");
  }

  /** Returns the encoding that it was read in, unless that is Unicode and so beyond doubt. */
  default Optional<Charset> legacyCharset() {
    return Optional.empty();
  }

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

  /** Returns what to add to a message that names do not match, if the encoding may be why. */
  default String encodingAdvice() {
    return legacyCharset()
        .map(
            ". The file is not UTF-8, and was read as %s; if that is wrong, give --encoding"
                ::formatted)
        .orElse("");
  }
}
