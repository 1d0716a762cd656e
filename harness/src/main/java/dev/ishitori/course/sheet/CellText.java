package dev.ishitori.course.sheet;

import dev.ishitori.common.text.SafeText;
import java.util.regex.Pattern;

/** What happens to text on its way out of a cell, and into one. */
public final class CellText {
  /** No more of a cell is needed, so a huge one costs nothing once it has been read. */
  private static final int MAX_LENGTH = 1_000;

  private static final String FORMULA_STARTS = "=+-@\t\r";

  /** A spreadsheet that expects another separator ignores our quotes, and starts a cell here. */
  private static final Pattern BEFORE_FORMULA = Pattern.compile("(?<=[,;\t\r\n])(?=\"*+[-=+@])");

  private CellText() {}

  static String read(String value) {
    return SafeText.clipped(value.strip(), MAX_LENGTH);
  }

  /** Returns text that is not run as a formula, whichever separator its CSV file is opened with. */
  public static String safe(String text) {
    String rest = BEFORE_FORMULA.matcher(text).replaceAll(" ");
    return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + rest : rest;
  }
}
