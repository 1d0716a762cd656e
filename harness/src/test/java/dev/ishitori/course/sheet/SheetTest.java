package dev.ishitori.course.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest {
  private static Edits mark(int row, int column) {
    Edits edits = new Edits();
    edits.put(row, column, new BigDecimal("87.5"));
    return edits;
  }

  private static Sheet csv(String text) {
    return Sheet.parse(text.getBytes(UTF_8), null);
  }

  @ParameterizedTest
  @ValueSource(strings = {"GB18030", "Shift_JIS", "EUC-KR", "Big5", "windows-1251", "UTF-8"})
  void aWrongEncodingMovesNoCellAndChangesNoByte(String stated) {
    String file = "Name,Town,Mark\r\nRené,\"Malmö\",%s\r\nZoé,\u0081,3\r\n";
    Sheet sheet = Sheet.parse(file.formatted("").getBytes(ISO_8859_1), Charset.forName(stated));
    assertThat(sheet.get(2, 2)).isEqualTo("3");
    assertThat(sheet.with(mark(1, 2))).asString(ISO_8859_1).isEqualTo(file.formatted("87.5"));
  }

  @Test
  void onlyTheEditedCellsChange() {
    Edits edits = mark(1, 2);
    edits.put(2, 0, "x");
    edits.put(2, 2, "y");
    edits.put(2, 4, "z,z");
    assertThat(csv("\ufeff\"a\",b,c\r\"1,\"\"\n2\"x\"y, 5\" ,\"\",e\n\r\n,,50%").with(edits))
        .asString(UTF_8)
        .isEqualTo("\ufeff\"a\",b,c\r\"1,\"\"\n2\"x\"y, 5\" ,\"87.5\",e\nx,,y,,\"z,z\"\r\n,,50%");
    assertThat(csv("a,b\n1,50%").with(mark(1, 1))).asString(UTF_8).isEqualTo("a,b\n1,87.5%");
    assertThatThrownBy(() -> csv("a,b\n1,\"2\n3,4")).hasMessageContaining("a quote in row 2");
  }

  @Test
  void emptyColumnsAndTheRestOfAHugeCellAreNotLookedAt() {
    Sheet sheet = csv("a,b\n1,\"" + "x\"\"".repeat(100_000) + "\"\n" + ",".repeat(16_383));
    assertThat(sheet.width()).isEqualTo(2);
    assertThat(sheet.width(2)).isEqualTo(2);
    assertThat(sheet.get(1, 1)).startsWith("x\"x\"").hasSizeLessThan(1_010);
    assertThat(sheet.with(mark(1, 1))).asString(UTF_8).startsWith("a,b\n1,\"87.5\"\n,,");
  }

  @ParameterizedTest
  @ValueSource(chars = {',', ';', '\t'})
  void textIsNoFormulaUnderAnySeparator(char separator) throws IOException {
    Edits edits = new Edits();
    edits.put(0, 0, "=1;=2,+3\t-4\n@5;\"=6\r=7");
    String file = new String(csv("a,b").with(edits), UTF_8).replace("\"", "");
    assertThat(
            CSVParser.parse(file, CSVFormat.RFC4180.builder().setDelimiter(separator).get())
                .stream()
                .flatMap(CSVRecord::stream))
        .hasSizeGreaterThan(3)
        .noneMatch(cell -> cell.matches("(?s)[-=+@].*"));
  }

  private static byte[] saved(Workbook book) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    book.write(out);
    return out.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aWorkbookKeepsItsFormatsAndNoOldTotal(boolean xlsx) throws IOException {
    Workbook book = WorkbookFactory.create(xlsx);
    Row row = book.createSheet().createRow(0);
    row.createCell(0).setCellFormula("\"An\"&\"n\"");
    row.createCell(2).setCellFormula("B1+1");
    CellStyle percent = book.createCellStyle();
    percent.setDataFormat(book.createDataFormat().getFormat("0%"));
    row.getSheet().setDefaultColumnStyle(1, percent);
    book.getCreationHelper().createFormulaEvaluator().evaluateAll();

    Sheet sheet = Sheet.parse(saved(book), null);
    assertThat(sheet.isPercentage(0, 1)).isTrue();
    assertThat(sheet.isPercentage(0, 2)).isFalse();
    assertThat(sheet.get(0, 2)).isEqualTo("1");
    byte[] filled = sheet.with(mark(0, 1));
    assertThat(sheet.with(mark(0, 1))).isEqualTo(filled);
    Row result = WorkbookFactory.create(new ByteArrayInputStream(filled)).getSheetAt(0).getRow(0);
    assertThat(result.getCell(1).getNumericCellValue()).isEqualTo(0.875);
    assertThat(result.getCell(2).getCellFormula()).isEqualTo("B1+1");
    Sheet again = Sheet.parse(filled, null);
    assertThat(again.get(0, 0)).isEqualTo("Ann");
    assertThat(again.get(0, 1)).isEqualTo("87.5%");
    assertThat(again.get(0, 2)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aCellIsLockedOnlyInAProtectedSheet(boolean xlsx) throws IOException {
    Workbook book = WorkbookFactory.create(xlsx);
    Row row = book.createSheet().createRow(0);
    CellStyle open = book.createCellStyle();
    open.setLocked(false);
    row.createCell(0).setCellValue("Ann");
    row.createCell(1).setCellStyle(open);
    assertThat(Sheet.parse(saved(book), null).obstacle(0, 0)).isEmpty();

    row.getSheet().protectSheet("stones");
    Sheet sheet = Sheet.parse(saved(book), null);
    assertThat(sheet.obstacle(0, 0)).contains("is locked");
    assertThat(sheet.obstacle(0, 1)).isEmpty();
    assertThat(sheet.obstacle(0, 2)).contains("is locked");
  }
}
