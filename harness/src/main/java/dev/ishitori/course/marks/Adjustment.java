package dev.ishitori.course.marks;

import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.course.site.MatchKeys;
import dev.ishitori.failure.BadInput;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An instructor's change to one student's mark.
 *
 * @param student the entrant's name
 * @param amount signed, unless the mark is set to it
 */
public record Adjustment(String student, Kind kind, BigDecimal amount, String reason) {
  static final String AMOUNT = "\\d{1,7}(?:[.,]\\d{1,2})?|[.,]\\d{1,2}";
  private static final List<String> TITLES = List.of("student", "change", "reason");
  private static final String EXAMPLES = "such as +2, -1.5, -10% or =18";
  private static final Pattern CHANGE = Pattern.compile("'?([-+=]?)(" + AMOUNT + ")(%?)");

  /** What the amount is. */
  public enum Kind {
    POINTS,
    /** Of the earned mark. */
    PERCENT,
    SET
  }

  /** Reads the value of {@code --late}, which is no one student's. */
  public static Adjustment late(String text) {
    return parse(text, "has no sign, which --late needs", "")
        .orElseThrow(
            () -> new BadInput("--late: '" + text + "' is no change; write one " + EXAMPLES))
        .of("", "late");
  }

  /** Reads the rows of {@code --adjust}. */
  static List<Adjustment> read(Sheet sheet, ClassList students) {
    List<Adjustment> all = new InstructorTable(sheet, students, TITLES).read(Adjustment::inRow);
    if (all.isEmpty()) {
      throw new BadInput(
          "it has no row of student,change,reason; add one, or leave the option out");
    }
    return all;
  }

  private static Adjustment inRow(InstructorTable.Row row) {
    Adjustment change =
        parse(
                row.get("change"),
                "has no sign, which a spreadsheet may have dropped",
                ", in a column formatted as text")
            .orElseThrow(() -> row.refusal("change", "write one " + EXAMPLES));
    String reason = row.words();
    return change.of(row.student(), reason);
  }

  /**
   * Reads a change, if the text is one, and leaves the student and the reason empty.
   *
   * @param unsigned what to say of a number without a sign, before how to write it
   * @param advice what to say after that
   */
  private static Optional<Adjustment> parse(String text, String unsigned, String advice) {
    Matcher change =
        CHANGE.matcher(
            MatchKeys.plain(text)
                .replaceAll("[\\u2212\\u2013]", "-")
                .replaceAll("(?<!\\d)\\s|\\s(?=%)", ""));
    if (!change.matches() || (change.group(1).equals("=") && !change.group(3).isEmpty())) {
      return Optional.empty();
    }
    String sign = change.group(1);
    Kind unit = change.group(3).isEmpty() ? Kind.POINTS : Kind.PERCENT;
    if (sign.isEmpty()) {
      String or =
          unit == Kind.POINTS ? "to add it or =" + text + " to set the mark" : "or -" + text;
      throw new BadInput("'%1$s' %2$s; write +%1$s %3$s%4$s".formatted(text, unsigned, or, advice));
    }
    BigDecimal amount = new BigDecimal(change.group(2).replace(',', '.'));
    return Optional.of(
        new Adjustment(
            "",
            sign.equals("=") ? Kind.SET : unit,
            sign.equals("-") ? amount.negate() : amount,
            ""));
  }

  private Adjustment of(String whom, String why) {
    return new Adjustment(whom, kind, amount, why);
  }

  /** Returns the change as the file has it. */
  public String change() {
    String signed = (amount.signum() < 0 ? "" : "+") + amount.toPlainString();
    return switch (kind) {
      case POINTS -> signed;
      case PERCENT -> signed + "%";
      case SET -> "=" + amount.toPlainString();
    };
  }
}
