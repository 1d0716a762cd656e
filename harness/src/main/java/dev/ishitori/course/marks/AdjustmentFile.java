package dev.ishitori.course.marks;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.course.site.MatchKeys;
import dev.ishitori.course.site.Table;
import dev.ishitori.failure.BadInput;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the file of {@code --adjust}. A row that could mean two things is refused. */
final class AdjustmentFile {
  private static final Pattern CHANGE =
      Pattern.compile("'?([-+=]?)(\\d{1,7}(?:[.,]\\d{1,2})?|[.,]\\d{1,2})(%?)");
  private static final List<String> TITLES = List.of("student", "change", "reason");

  /** What a header calls the students' column, or that of the changes. */
  private static final Pattern TITLE =
      Pattern.compile(
          "(student|user|full)?["
              + " _]?(id|name)|student|who|login|e-?mail|team|group|change|adjustment|氏名|学籍番号");

  private final Sheet sheet;
  private final ClassList students;

  /** Where the student, the change and the reason are. */
  private List<Integer> columns = List.of(0, 1, 2);

  private int width = TITLES.size();

  private AdjustmentFile(Sheet sheet, ClassList students) {
    this.sheet = sheet;
    this.students = students;
  }

  static List<Adjustment> read(byte[] file, @Nullable Charset encoding, ClassList students) {
    try {
      return new AdjustmentFile(Sheet.parse(file, encoding), students).rows();
    } catch (BadInput e) {
      throw new BadInput("--adjust: " + e.getMessage());
    }
  }

  private List<Adjustment> rows() {
    List<Adjustment> all = new ArrayList<>();
    for (int row = afterHeader(); row < sheet.height(); row++) {
      if (sheet.isBlank(row)) {
        continue;
      }
      try {
        all.add(adjustment(row));
      } catch (BadInput e) {
        String advice = knows(sheet.get(row, columns.get(0))) ? "" : sheet.encodingAdvice();
        throw new BadInput("row " + (row + 1) + ": " + e.getMessage() + advice);
      }
    }
    if (all.isEmpty()) {
      throw new BadInput(
          "it has no row of student,change,reason; add one, or leave the option out");
    }
    return all;
  }

  /**
   * Follows the header's order, and returns the row below it; the first row if there is no header.
   * Only titles can stand above it, so no adjustment is ever passed over.
   */
  private int afterHeader() {
    for (int row = 0; row < sheet.height(); row++) {
      List<String> cells = new Table(sheet, row).titles();
      if (cells.stream().anyMatch(cell -> knows(cell) || change(cell).matches())) {
        break;
      }
      if (cells.stream().anyMatch(TITLE.asMatchPredicate())) {
        width = Math.max(width, cells.size());
        if (cells.containsAll(TITLES)) {
          columns = TITLES.stream().map(cells::indexOf).toList();
        }
        return row + 1;
      }
    }
    return 0;
  }

  private boolean knows(String cell) {
    return !students.matching(cell).isEmpty();
  }

  private static Matcher change(String cell) {
    return CHANGE.matcher(
        MatchKeys.plain(cell)
            .replaceAll("[\\u2212\\u2013]", "-")
            .replaceAll("(?<!\\d)\\s|\\s(?=%)", ""));
  }

  private Adjustment adjustment(int row) {
    String text = sheet.get(row, columns.get(1));
    Matcher change = change(text);
    if (!change.matches() || (change.group(1).equals("=") && !change.group(3).isEmpty())) {
      throw new BadInput(
          ("'%s' is no change; write one such as +2, -1.5, -10%% or =18 under the header"
                  + " student,change,reason, and put a name that has a comma in quotes")
              .formatted(SafeText.line(SafeText.clipped(text, 40))));
    }
    String sign = change.group(1);
    Adjustment.Kind unit =
        change.group(3).isEmpty() ? Adjustment.Kind.POINTS : Adjustment.Kind.PERCENT;
    if (sign.isEmpty()) {
      String or =
          unit == Adjustment.Kind.POINTS
              ? "to add it or =" + text + " to set the mark"
              : "or -" + text;
      throw new BadInput(
          ("'%1$s' has no sign, which a spreadsheet may have dropped; write +%1$s %2$s, in a"
                  + " column formatted as text")
              .formatted(text, or));
    }
    // A reason with commas may have been typed without quotes.
    List<String> reason =
        IntStream.concat(IntStream.of(columns.get(2)), IntStream.range(width, sheet.width(row)))
            .mapToObj(column -> sheet.get(row, column))
            .filter(cell -> !cell.isEmpty())
            .toList();
    if (!reason.isEmpty() && reason.get(0).matches("\\d+ ?%?")) {
      throw new BadInput(
          "'%s,%s' could be one number; write it with a decimal point, or give a reason in words"
              .formatted(text, reason.get(0)));
    }
    BigDecimal amount = new BigDecimal(change.group(2).replace(',', '.'));
    return new Adjustment(
        students.find(sheet.get(row, columns.get(0))).name(),
        sign.equals("=") ? Adjustment.Kind.SET : unit,
        sign.equals("-") ? amount.negate() : amount,
        SafeText.clipped(String.join(", ", reason), 1_000));
  }
}
