package dev.ishitori.course.sheet;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/** New values for a sheet's cells. A cell's last value counts. */
public final class Edits {
  /** A number's value has a decimal point. */
  record Edit(int row, int column, String value, boolean isNumber) {}

  private final TreeSet<Edit> edits =
      new TreeSet<>(Comparator.comparingInt(Edit::row).thenComparingInt(Edit::column));

  public void put(int row, int column, String text) {
    put(new Edit(row, column, text, false));
  }

  public void put(int row, int column, BigDecimal number) {
    put(new Edit(row, column, number.toPlainString(), true));
  }

  private void put(Edit edit) {
    edits.remove(edit);
    edits.add(edit);
  }

  /** Returns the edits row by row, from the left. */
  List<Edit> inOrder() {
    return List.copyOf(edits);
  }
}
