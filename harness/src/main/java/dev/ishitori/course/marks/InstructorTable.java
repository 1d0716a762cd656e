package dev.ishitori.course.marks;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.course.site.Table;
import dev.ishitori.failure.BadInput;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table that an instructor types. Each row starts with a student, and ends with a number and some
 * words. A row that could mean two things is refused.
 */
final class InstructorTable {
  private static final int MAX_WORDS = 1_000;
  private static final Pattern NUMBER = Pattern.compile("'?[-+=\\u2212\\u2013]?\\s*[\\d.,]+\\s*%?");

  /** What a header calls the students' column. */
  private static final Pattern WHO =
      Pattern.compile(
          "(student|user|full)?[ _]?(id|name)|student|who|login|e-?mail|team|group|氏名|学籍番号");

  private final Sheet sheet;
  private final ClassList students;
  private final List<String> titles;

  /** Where each of the titles is. */
  private List<Integer> columns;

  private int width;

  InstructorTable(Sheet sheet, ClassList students, List<String> titles) {
    this.sheet = sheet;
    this.students = students;
    this.titles = titles;
    this.columns = IntStream.range(0, titles.size()).boxed().toList();
    this.width = titles.size();
  }

  /** Reads the file of an option, and names the option in a refusal. */
  static <T> T parse(
      String option, byte[] file, @Nullable Charset encoding, Function<Sheet, T> reader) {
    try {
      return reader.apply(Sheet.parse(file, encoding));
    } catch (BadInput e) {
      throw new BadInput(option + ": " + e.getMessage());
    }
  }

  /** Returns a cell of words, and those that its unquoted commas pushed beyond a table's width. */
  static List<String> pieces(Sheet sheet, int row, int column, int width) {
    return IntStream.concat(IntStream.of(column), IntStream.range(width, sheet.width(row)))
        .mapToObj(each -> sheet.get(row, each))
        .filter(cell -> !cell.isEmpty())
        .toList();
  }

  /** Reads each row that is not blank, and adds its number to a refusal. */
  <T> List<T> read(Function<Row, T> reader) {
    List<T> all = new ArrayList<>();
    for (int row = afterHeader(); row < sheet.height(); row++) {
      if (sheet.isBlank(row)) {
        continue;
      }
      try {
        all.add(reader.apply(new Row(row)));
      } catch (BadInput e) {
        String advice = knows(sheet.get(row, columns.get(0))) ? "" : sheet.encodingAdvice();
        throw new BadInput("row " + (row + 1) + ": " + e.getMessage() + advice);
      }
    }
    return all;
  }

  /**
   * Follows the header's order, and returns the row below it; the first row if there is no header.
   * Only titles can stand above it, so no student's row is ever passed over.
   */
  private int afterHeader() {
    String number = titles.get(titles.size() - 2);
    for (int row = 0; row < sheet.height(); row++) {
      List<String> cells = new Table(sheet, row).titles();
      if (cells.stream().anyMatch(cell -> knows(cell) || NUMBER.matcher(cell).matches())) {
        break;
      }
      if (cells.contains(number)
          || cells.contains("adjustment")
          || cells.stream().anyMatch(WHO.asMatchPredicate())) {
        follow(cells);
        return row + 1;
      }
    }
    return 0;
  }

  /** A column that has another title must be in its usual place. */
  private void follow(List<String> header) {
    width = Math.max(width, header.size());
    columns =
        titles.stream()
            .map(title -> (header.contains(title) ? header : titles).indexOf(title))
            .toList();
    if (columns.stream().distinct().count() < columns.size()) {
      throw new BadInput("its header does not say which column is which; write " + header());
    }
  }

  private String header() {
    return String.join(",", titles);
  }

  private boolean knows(String cell) {
    return !students.matching(cell).isEmpty();
  }

  /** One student's row. */
  final class Row {
    private final int row;

    private Row(int row) {
      this.row = row;
    }

    String get(String title) {
      return sheet.get(row, columns.get(titles.indexOf(title)));
    }

    /** Returns the name of the entrant that it is about. */
    String student() {
      return students.find(sheet.get(row, columns.get(0))).name();
    }

    /** Returns the refusal of a cell, which may have moved there through a name's comma. */
    BadInput refusal(String title, String advice) {
      return new BadInput(
          "'%s' is no %s; %s under the header %s, and put a name that has a comma in quotes"
              .formatted(SafeText.line(SafeText.clipped(get(title), 40)), title, advice, header()));
    }

    /** Returns the last column, whose commas may have been typed without quotes. */
    String words() {
      int last = titles.size() - 1;
      List<String> pieces = pieces(sheet, row, columns.get(last), width);
      String afterNumber = sheet.get(row, columns.get(last - 1) + 1);
      if (afterNumber.matches("\\d+ ?%?") && pieces.contains(afterNumber)) {
        throw new BadInput(
            "'%s,%s' could be one number; write it with a decimal point, or give a %s in words"
                .formatted(get(titles.get(last - 1)), afterNumber, titles.get(last)));
      }
      return SafeText.clipped(String.join(", ", pieces), MAX_WORDS);
    }
  }
}
