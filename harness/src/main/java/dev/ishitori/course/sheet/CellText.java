package dev.ishitori.course.sheet;

import java.util.regex.Pattern;

/** Keeps text in a CSV file from being run as a formula. */
public final class CellText {
  private static final String FORMULA_STARTS = "=+-@\t\r";

  /** A spreadsheet that expects another separator ignores our quotes, and starts a cell here. */
  private static final Pattern BEFORE_FORMULA = Pattern.compile("(?<=[,;\t\r\n])(?=\"*+[-=+@])");

  private CellText() {}

  /** Returns the text in a form that stays text, whichever separator its file is opened with. */
  public static String safe(String text) {
    String rest = BEFORE_FORMULA.matcher(text).replaceAll(" ");
    return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + rest : rest;
  }
}
