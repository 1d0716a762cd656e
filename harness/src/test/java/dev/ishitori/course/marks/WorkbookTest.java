package dev.ishitori.course.marks;

import static dev.ishitori.course.marks.Students.NO_COMMENTS;
import static dev.ishitori.course.marks.Students.student;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.crypt.EncryptionMode;
import org.apache.poi.poifs.crypt.Encryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFRow;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbookType;
import org.junit.jupiter.api.Test;

/** Apache POI writes the workbooks and reads the results. */
class WorkbookTest {
  private static final List<Entrant> CLASS =
      List.of(student("ann", "Ann Lee", "20260000101"), student("taro", "山田 太郎", "102"));
  private static final Map<String, BigDecimal> MARKS =
      Map.of("ann", new BigDecimal("17.50"), "taro", new BigDecimal("20.00"));
  private static final String FIRST_SHEET = "xl/worksheets/sheet1.xml";

  /** Adds a sheet whose cells are separated by bars. */
  static XSSFSheet sheet(XSSFWorkbook book, String name, String... rows) {
    XSSFSheet sheet = book.createSheet(name);
    for (int r = 0; r < rows.length; r++) {
      XSSFRow row = sheet.createRow(r);
      String[] cells = rows[r].split("\\|", -1);
      for (int c = 0; c < cells.length; c++) {
        if (cells[c].startsWith("=")) {
          row.createCell(c).setCellFormula(cells[c].substring(1));
        } else if (cells[c].matches("-?[\\d.]+")) {
          row.createCell(c).setCellValue(Double.parseDouble(cells[c]));
        } else if (!cells[c].isEmpty()) {
          row.createCell(c).setCellValue(cells[c]);
        }
      }
    }
    return sheet;
  }

  static byte[] saved(XSSFWorkbook book) throws IOException {
    book.getCreationHelper().createFormulaEvaluator().evaluateAll();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    book.write(out);
    return out.toByteArray();
  }

  static byte[] workbook(String... rows) throws IOException {
    XSSFWorkbook book = new XSSFWorkbook();
    sheet(book, "Class", rows);
    return saved(book);
  }

  static XSSFWorkbook opened(byte[] file) throws IOException {
    return new XSSFWorkbook(new ByteArrayInputStream(file));
  }

  static XSSFCell cell(XSSFWorkbook book, String place) {
    CellReference at = new CellReference(place);
    XSSFSheet sheet =
        at.getSheetName() == null ? book.getSheetAt(0) : book.getSheet(at.getSheetName());
    return sheet.getRow(at.getRow()).getCell(at.getCol());
  }

  private static byte[] filled(byte[] file, String column) {
    return new Gradebook(file, null, column, CLASS).filled(MARKS, NO_COMMENTS);
  }

  private static Map<String, String> parts(byte[] file) throws IOException {
    Map<String, String> parts = new LinkedHashMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(file))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        parts.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    }
    return parts;
  }

  private static byte[] zip(Map<String, String> parts) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return out.toByteArray();
  }

  private static byte[] withSheet(String prologue, String rows) throws IOException {
    Map<String, String> parts = parts(workbook("ID"));
    parts.put(
        FIRST_SHEET,
        prologue
            + "<x:worksheet"
            + " xmlns:x='http://schemas.openxmlformats.org/spreadsheetml/2006/main'><x:sheetData>"
            + rows.replaceAll("<(/?)", "<$1x:")
            + "</x:sheetData></x:worksheet>");
    return zip(parts);
  }

  private static void assertRefused(byte[] file, String column, String... words) {
    assertThatThrownBy(() -> new Gradebook(file, null, column, CLASS).requireImportable())
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll(words);
  }

  @Test
  void marksAreNumbersAndEverythingElseIsKept() throws IOException {
    XSSFWorkbook book = new XSSFWorkbook();
    XSSFSheet sheet =
        sheet(
            book,
            "Class",
            "Games 101",
            "",
            "ID|Name|Essay|Mark|Total|Twice",
            "20260000101|Ann Lee|3|-|=SUM(C4:D4)|=E4*2",
            "102|=\"山田 \"&\"太郎\"|4||=C5+$D$5|=C5*2",
            "103|Bo Ng|5|7");
    sheet(book, "Sums", "=SUM(Class!D:D)");
    sheet(book, "Notes", "Due in October|=1+1");
    XSSFCellStyle style = book.createCellStyle();
    style.setDataFormat(book.createDataFormat().getFormat("0.0"));
    cell(book, "D4").setCellStyle(style);
    sheet.setDefaultColumnStyle(3, style);
    sheet.addMergedRegion(CellRangeAddress.valueOf("A1:F1"));
    sheet.createFreezePane(0, 3);
    byte[] before = saved(book);

    byte[] after = filled(before, null);
    XSSFWorkbook result = opened(after);
    assertThat(Stream.of("D4", "D5", "D6").map(place -> cell(result, place).getNumericCellValue()))
        .containsExactly(17.5, 20.0, 7.0);
    assertThat(
            Stream.of("D4", "D5")
                .map(place -> cell(result, place).getCellStyle().getDataFormatString()))
        .containsOnly("0.0");
    assertThat(result.getSheetAt(0).getMergedRegion(0).formatAsString()).isEqualTo("A1:F1");
    assertThat(result.getSheetAt(0).getPaneInformation().getHorizontalSplitPosition())
        .isEqualTo((short) 3);
    assertThat(result.getCTWorkbook().getCalcPr().getFullCalcOnLoad()).isTrue();
    List<String> dependent = List.of("E4", "F4", "E5", "Sums!A1");
    assertThat(dependent)
        .allSatisfy(place -> assertThat(cell(result, place).getRawValue()).isNull());
    assertThat(cell(result, "F5").getNumericCellValue()).isEqualTo(8);
    assertThat(cell(result, "B5").getStringCellValue()).isEqualTo("山田 太郎");
    result.getCreationHelper().createFormulaEvaluator().evaluateAll();
    assertThat(dependent)
        .map(place -> cell(result, place).getNumericCellValue())
        .containsExactly(20.5, 41.0, 24.0, 44.5);

    assertThat(cell(result, "Notes!B1").getNumericCellValue()).isEqualTo(2);
    assertThat(parts(after)).containsOnlyKeys(parts(before).keySet());
    assertThat(filled(before, null)).isEqualTo(after);
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(after))) {
      assertThat(zip.getNextEntry().getTimeLocal().getYear()).isEqualTo(2000);
    }
  }

  @Test
  void namesAndSharedFormulasAreCalculatedAgain() throws IOException {
    XSSFWorkbook result =
        opened(
            filled(
                withSheet(
                    "",
                    """
                    <row r='1'><c r='A1' t='s'><v>0</v></c><c r='B1' t='str'><v>Mark</v></c></row>
                    <row r='2'><c r='A2'><v>102</v></c><c r='C2'><f t='shared' si='0' ref='C2:D3'>A2</f><v>1</v></c><c r='D2'><f t='shared' si='0'/><v>1</v></c>
                    <c r='E2'><f>SUM(Marks)</f><v>1</v></c><c r='F2'><f>INDIRECT("B2")</f><v>1</v></c></row>
                    <row r='3'><c r='C3'><f t='shared' si='0'/><v>1</v></c></row>
                    """),
                null));
    assertThat(
            Stream.of("C2", "C3", "D2", "E2", "F2").map(place -> cell(result, place).getRawValue()))
        .containsExactly("1", "1", null, null, null);
  }

  @Test
  void inlineTextWithReadingsAndCellsWithoutAPlaceAreRead() throws IOException {
    XSSFWorkbook result =
        opened(
            filled(
                withSheet(
                    "",
                    """
                    <row><c t='inlineStr'><is><t>氏名</t></is></c></row>
                    <row><c t='inlineStr'><is><r><t>山田</t></r><r><t>_x0020_太郎</t></r><rPh sb='0' eb='2'><t>ヤマダ</t></rPh></is></c></row>
                    """),
                "<Stones> _x0041_"));
    assertThat(cell(result, "B1").getStringCellValue()).isEqualTo("<Stones> _x0041_");
    assertThat(cell(result, "B2").getNumericCellValue()).isEqualTo(20);
  }

  @Test
  void aFormulaOrAMergedCellInTheMarksPlaceStays() throws IOException {
    byte[] file = workbook("ID|Mark", "20260000101|=2+3", "102");
    XSSFWorkbook result = opened(filled(file, null));
    assertThat(cell(result, "B2").getCellType()).isEqualTo(CellType.FORMULA);
    assertThat(cell(result, "B3").getNumericCellValue()).isEqualTo(20);
    assertThat(new Gradebook(file, null, null, CLASS).warnings(MARKS, BigDecimal.TEN, name -> true))
        .singleElement()
        .asString()
        .contains("(row 2) has a formula");
    assertRefused(
        workbook("ID|Mark", "20260000101|=2+3", "102|=4"),
        null,
        "every row has a formula",
        "--column");

    XSSFWorkbook book = new XSSFWorkbook();
    XSSFSheet sheet = sheet(book, "Class", "ID|Team|Array", "20260000101", "102");
    sheet.addMergedRegion(CellRangeAddress.valueOf("B2:B3"));
    sheet.setArrayFormula("A2:A3", CellRangeAddress.valueOf("C2:C3"));
    assertRefused(saved(book), "Team", "merged");
    assertRefused(saved(book), "Array", "formula");
  }

  @Test
  void theSheetIsTheOneWithTheStudentsAndTheColumn() throws IOException {
    XSSFWorkbook book = new XSSFWorkbook();
    sheet(book, "Read me", "Marks for the term");
    sheet(book, "Week 1", "ID|Essay", "102");
    sheet(book, "Week 2", "ID|Stones", "102");
    sheet(book, "Old", "ID|Stones", "102");
    book.setSheetHidden(3, true);
    byte[] file = saved(book);
    XSSFWorkbook result = opened(filled(file, "stones"));
    assertThat(cell(result, "'Week 2'!B2").getNumericCellValue()).isEqualTo(20);
    assertThat(cell(result, "Old!B2")).isNull();
    assertThat(cell(opened(filled(file, "week 1!Bots")), "'Week 1'!C2").getNumericCellValue())
        .isEqualTo(20);
    assertRefused(file, null, "Week 1, Week 2", "--column 'Week 1!Mark'");
    assertRefused(file, "Week 3!Stones", "names no sheet", "Read me, Week 1");
    assertThatThrownBy(() -> Sheet.parse(file, null)).hasMessageContaining("several sheets");
  }

  @Test
  void aPercentageAmongTheAdjustmentsIsNotAFraction() throws IOException {
    XSSFWorkbook book = new XSSFWorkbook();
    sheet(book, "Read me", "Changes of week 3");
    sheet(book, "Changes", "102|-0.1|late", "20260000101|-0.1|style");
    XSSFCellStyle percent = book.createCellStyle();
    percent.setDataFormat(book.createDataFormat().getFormat("0.0%"));
    cell(book, "Changes!B1").setCellStyle(percent);
    assertThat(new ClassList(CLASS, null).adjustments(saved(book), null))
        .containsExactly(
            new Adjustment("taro", Adjustment.Kind.PERCENT, new BigDecimal("-10"), "late"),
            new Adjustment("ann", Adjustment.Kind.POINTS, new BigDecimal("-0.1"), "style"));
  }

  @Test
  void otherFormatsAndLockedWorkbooksAreRefused() throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    POIFSFileSystem locked = new POIFSFileSystem();
    Encryptor encryptor = new EncryptionInfo(EncryptionMode.standard).getEncryptor();
    encryptor.confirmPassword("stones");
    try (OutputStream secret = encryptor.getDataStream(locked)) {
      secret.write(workbook("ID", "102"));
    }
    locked.writeFilesystem(out);
    assertRefused(out.toByteArray(), null, "password");

    XSSFWorkbook macros = new XSSFWorkbook(XSSFWorkbookType.XLSM);
    sheet(macros, "Class", "ID", "102");
    assertRefused(saved(macros), null, "macros");
    assertRefused(
        zip(
            Map.of(
                "mimetype", "application/vnd.oasis.opendocument.spreadsheet", "content.xml", "")),
        null,
        ".ods");
    assertRefused(zip(Map.of("ann/MyBot.java", "")), null, "no .xlsx workbook");
  }

  @Test
  void damagedAndOversizedWorkbooksAreRefused() throws IOException {
    assertRefused(Arrays.copyOf(workbook("ID", "102"), 900), null, "damaged");
    assertRefused(
        withSheet(
            "<!DOCTYPE x:worksheet [<!ENTITY id '102'>]>",
            "<row><c t='s'><v>0</v></c></row><row><c><v>&id;</v></c></row>"),
        null,
        "DOCTYPE");
    assertRefused(withSheet("", "<a>".repeat(10_000) + "</a>".repeat(10_000)), null, "it is empty");
    assertRefused(withSheet("", "<row><c t='s'><v>7</v></c></row>"), null, "the cell A1");
    assertRefused(withSheet("", "<row><c><v>1e999999999</v></c></row>"), null, "the cell A1");
    assertRefused(
        withSheet("", "<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>"),
        null,
        "reaches to XFD1048576");
    assertRefused(
        withSheet("", "<row>" + "<c/>".repeat(2_000_000) + "</row>"), null, "too many cells");
    assertRefused(workbook(), null, "it is empty");
    XSSFWorkbook book = new XSSFWorkbook();
    sheet(book, "Class", "ID", "102");
    sheet(book, "Other");
    Map<String, String> parts = parts(saved(book));
    parts.put("xl/worksheets/sheet2.xml", "<worksheet");
    assertRefused(zip(parts), null, "damaged");
    assertRefused(zip(Map.of(FIRST_SHEET, " ".repeat(33 << 20))), null, "over 32 MB");
  }

  @Test
  void aCellWithoutAStyleDoesNotTakeItsColumns() throws IOException {
    XSSFWorkbook book = new XSSFWorkbook();
    XSSFSheet sheet = sheet(book, "Class", "ID|Mark|Essay", "102||7");
    XSSFCellStyle percent = book.createCellStyle();
    percent.setDataFormat(book.createDataFormat().getFormat("0%"));
    sheet.setDefaultColumnStyle(2, percent);
    Map<String, String> parts = parts(saved(book));
    parts.put(
        FIRST_SHEET, parts.get(FIRST_SHEET).replaceAll("(<c r=\"C2\"[^>]*?) s=\"\\d+\"", "$1"));
    assertThat(Sheet.parse(filled(zip(parts), null), null).get(1, 2)).isEqualTo("7");
  }

  @Test
  void aRowOfTotalsIsNoMissingStudent() throws IOException {
    byte[] file =
        workbook("ID|Name|Mark", "102|山田 太郎", "103|Bo Ng", "Total||=SUM(C2:C3)", "|Average:|=C4/2");
    assertThat(new Gradebook(file, null, null, CLASS).owners().missing())
        .map(Entrant::name)
        .containsExactly("Bo Ng");
  }
}
