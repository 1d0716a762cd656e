package dev.ishitori.course.sheet;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A workbook's cells from one corner to the other, both included, counted from 0. */
record CellRange(int top, int left, int bottom, int right) {
  private static final Pattern RANGE =
      Pattern.compile("([A-Z]{1,3})([1-9]\\d{0,6})(?::([A-Z]{1,3})([1-9]\\d{0,6}))?");
  private static final int LETTERS = 26;

  /** Reads "B2" or "B2:D9". */
  static Optional<CellRange> parse(String text) {
    Matcher range = RANGE.matcher(text);
    if (!range.matches()) {
      return Optional.empty();
    }
    int end = range.group(3) == null ? 1 : 3;
    return Optional.of(
        new CellRange(
            Integer.parseInt(range.group(2)) - 1,
            column(range.group(1)),
            Integer.parseInt(range.group(end + 1)) - 1,
            column(range.group(end))));
  }

  static int column(String letters) {
    return letters.chars().reduce(0, (sum, letter) -> sum * LETTERS + letter - 'A' + 1) - 1;
  }

  static String name(int row, int column) {
    return letters(column) + (row + 1);
  }

  private static String letters(int column) {
    return column < 0 ? "" : letters(column / LETTERS - 1) + (char) ('A' + column % LETTERS);
  }

  boolean contains(int row, int column) {
    return row >= top && row <= bottom && column >= left && column <= right;
  }
}
