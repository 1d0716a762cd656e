package dev.ishitori.course.sheet;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** The values of one sheet of a workbook. */
final class WorkbookSheet implements Sheet {
  private static final int MAX_CELLS = 1_000_000;

  private final Map<Integer, TreeMap<Integer, String>> rows = new HashMap<>();
  private final Set<String> formulas = new HashSet<>();
  private final List<CellRange> arrays = new ArrayList<>();
  private final List<CellRange> merged;
  private final Function<Edits, byte[]> writer;
  private int height;
  private int width;

  WorkbookSheet(String name, SheetXml xml, CellValues values, Function<Edits, byte[]> writer) {
    this.writer = writer;
    this.merged = xml.merged();
    for (SheetXml.Cell cell : xml.cells()) {
      String text = values.text(cell.xml());
      if (cell.formula().isPresent()) {
        formulas.add(CellRange.name(cell.row(), cell.column()));
        cell.array().ifPresent(arrays::add);
      } else if (text.isEmpty()) {
        continue;
      }
      rows.computeIfAbsent(cell.row(), row -> new TreeMap<>()).put(cell.column(), text);
      height = Math.max(height, cell.row() + 1);
      width = Math.max(width, cell.column() + 1);
    }
    if ((long) height * width > MAX_CELLS) {
      throw new BadInput(
          "the sheet '"
              + SafeText.clipped(name, 40)
              + "' reaches to "
              + CellRange.name(height - 1, width - 1)
              + ", which is over "
              + Amounts.grouped(MAX_CELLS)
              + " cells; delete what lies far outside the table");
    }
  }

  @Override
  public int height() {
    return height;
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int width(int row) {
    TreeMap<Integer, String> cells = rows.get(row);
    return cells == null ? 0 : cells.lastKey() + 1;
  }

  @Override
  public String get(int row, int column) {
    Map<Integer, String> cells = rows.get(row);
    return cells == null ? "" : cells.getOrDefault(column, "");
  }

  @Override
  public Optional<String> obstacle(int row, int column) {
    if (formulas.contains(CellRange.name(row, column))
        || arrays.stream().anyMatch(range -> range.contains(row, column))) {
      return Optional.of("has a formula");
    }
    // Merged cells show their first value only, and across rows it would pass for several
    // students'.
    return merged.stream()
            .anyMatch(
                range ->
                    range.contains(row, column)
                        && (column > range.left() || range.bottom() > range.top()))
        ? Optional.of("has a merged cell")
        : Optional.empty();
  }

  @Override
  public boolean canHold(String text) {
    return SafeText.line(text).equals(text);
  }

  @Override
  public byte[] with(Edits edits) {
    return writer.apply(edits);
  }
}
