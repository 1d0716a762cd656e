package dev.ishitori.course.sheet;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.util.CellAddress;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellUtil;
import org.apache.poi.ss.util.SheetUtil;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.jspecify.annotations.Nullable;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.STCellType;

/** The cells of one sheet of a workbook. */
final class WorkbookSheet implements Sheet {
  private static final int MAX_CELLS = 1_000_000;

  /** What a spreadsheet shows of a number. */
  private static final MathContext DIGITS = new MathContext(15);

  /** What a number format shows as it is. */
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*+\"|[\\\\_*].");

  private final org.apache.poi.ss.usermodel.Sheet sheet;
  private final Function<Edits, byte[]> writer;
  private final Map<Integer, TreeMap<Integer, String>> rows = new HashMap<>();
  private final Set<CellRangeAddress> arrays = new HashSet<>();
  private final List<CellRangeAddress> merged;
  private int height;
  private int width;

  WorkbookSheet(org.apache.poi.ss.usermodel.Sheet sheet, Function<Edits, byte[]> writer) {
    this.sheet = sheet;
    this.writer = writer;
    merged = sheet.getMergedRegions();
    Map<String, String> shared = new HashMap<>();
    sheet.forEach(row -> row.forEach(cell -> add(cell, shared)));
    if ((long) height * width > MAX_CELLS) {
      String name = SafeText.clipped(sheet.getSheetName(), 40);
      throw new BadInput(
          "the sheet '%s' reaches to %s, which is over %s cells; delete what lies far outside the table"
              .formatted(name, new CellAddress(height - 1, width - 1), Amounts.grouped(MAX_CELLS)));
    }
  }

  /** Many cells can share one long text, which {@code shared} keeps so that it is read once. */
  private void add(Cell cell, Map<String, String> shared) {
    String text =
        cell instanceof XSSFCell xml
                && xml.getCTCell().getT() == STCellType.S
                && xml.getRawValue() != null
            ? shared.computeIfAbsent(xml.getRawValue(), index -> sharedText(xml))
            : text(cell);
    if (cell.isPartOfArrayFormulaGroup()) {
      arrays.add(cell.getArrayFormulaRange());
    }
    if (!text.isEmpty() || cell.getCellType() == CellType.FORMULA) {
      rows.computeIfAbsent(cell.getRowIndex(), row -> new TreeMap<>())
          .put(cell.getColumnIndex(), text);
      height = Math.max(height, cell.getRowIndex() + 1);
      width = Math.max(width, cell.getColumnIndex() + 1);
    }
  }

  /** POI's own getter would pass a text that is missing off as an empty cell. */
  private static String sharedText(XSSFCell cell) {
    try {
      return CellText.read(
          cell.getSheet()
              .getWorkbook()
              .getSharedStringSource()
              .getItemAt(Integer.parseInt(cell.getRawValue().strip()))
              .getString());
    } catch (RuntimeException e) {
      throw unreadable(cell);
    }
  }

  private static BadInput unreadable(Cell cell) {
    return Workbook.damaged("the cell " + cell.getAddress() + " cannot be read");
  }

  /** Returns a cell's value, or its formula's last result. */
  private static String text(Cell cell) {
    CellType type = cell.getCellType();
    try {
      return switch (type == CellType.FORMULA ? cell.getCachedFormulaResultType() : type) {
        case STRING -> CellText.read(cell.getStringCellValue());
        case NUMERIC -> number(cell);
        case BOOLEAN -> cell.getBooleanCellValue() ? "TRUE" : "FALSE";
        case ERROR ->
            cell instanceof XSSFCell xml
                ? CellText.read(String.valueOf(xml.getRawValue()))
                : FormulaError.forInt(cell.getErrorCellValue()).getString();
        default -> "";
      };
    } catch (RuntimeException e) {
      throw unreadable(cell);
    }
  }

  /** A percentage keeps its sign: -10% is not -0.1. */
  private static String number(Cell cell) {
    if (cell instanceof XSSFCell xml
        && (xml.getRawValue() == null || xml.getRawValue().isEmpty())) {
      return "";
    }
    boolean percent = isPercentage(cell.getCellStyle());
    return BigDecimal.valueOf(cell.getNumericCellValue())
            .round(DIGITS)
            .movePointRight(percent ? 2 : 0)
            .stripTrailingZeros()
            .toPlainString()
        + (percent ? "%" : "");
  }

  /** Puts a value into a cell, which keeps its format. */
  static void write(org.apache.poi.ss.usermodel.Sheet sheet, Edits.Edit edit) {
    CellStyle style = style(sheet, edit.row(), edit.column());
    Cell cell = CellUtil.getCell(CellUtil.getRow(edit.row(), sheet), edit.column());
    cell.setBlank();
    cell.setCellStyle(style);
    if (edit.isNumber()) {
      cell.setCellValue(
          new BigDecimal(edit.value()).movePointLeft(isPercentage(style) ? 2 : 0).doubleValue());
    } else if (!edit.value().isEmpty()) {
      // In XML, _x0041_ would be read as the code of a character.
      cell.setCellValue(
          cell instanceof XSSFCell
              ? edit.value().replaceAll("_(?=x\\p{XDigit}{4}_)", "_x005F_")
              : edit.value());
    }
  }

  /** A cell that is not stored has the style of its row, or else of its column. */
  private static @Nullable CellStyle style(
      org.apache.poi.ss.usermodel.Sheet sheet, int row, int column) {
    Row cells = sheet.getRow(row);
    if (cells != null && cells.getCell(column) != null) {
      return cells.getCell(column).getCellStyle();
    }
    return cells != null && cells.isFormatted()
        ? cells.getRowStyle()
        : sheet.getColumnStyle(column);
  }

  private static boolean isPercentage(@Nullable CellStyle style) {
    String format = style == null ? null : style.getDataFormatString();
    return format != null && LITERAL.matcher(format).replaceAll("").contains("%");
  }

  @Override
  public boolean isPercentage(int row, int column) {
    return isPercentage(style(sheet, row, column));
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
    Cell cell = SheetUtil.getCell(sheet, row, column);
    if ((cell != null && cell.getCellType() == CellType.FORMULA)
        || arrays.stream().anyMatch(range -> range.isInRange(row, column))) {
      return Optional.of("has a formula");
    }
    // Merged cells show their first value only, and across rows it would pass for several
    // students'.
    if (merged.stream()
        .filter(range -> range.isInRange(row, column))
        .anyMatch(
            range -> column > range.getFirstColumn() || range.getLastRow() > range.getFirstRow())) {
      return Optional.of("has a merged cell");
    }
    CellStyle style = style(sheet, row, column);
    return sheet.getProtect() && (style == null || style.getLocked())
        ? Optional.of("is locked")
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
