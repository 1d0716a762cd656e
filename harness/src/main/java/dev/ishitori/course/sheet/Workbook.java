package dev.ishitori.course.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.ss.usermodel.SheetVisibility;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.apache.poi.xssf.XLSBUnsupportedException;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFChartSheet;
import org.apache.poi.xssf.usermodel.XSSFRelation;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** An .xlsx or .xls file, read and written by Apache POI. */
public final class Workbook {
  private static final String ZIP = "PK\3\4";

  /** Starts both an .xls file and an encrypted .xlsx file. */
  private static final String COMPOUND_FILE = "\u00d0\u00cf\u0011\u00e0";

  private static final String NOT_PLAIN = "a template, a binary workbook or one with macros";

  private final byte[] file;
  private final org.apache.poi.ss.usermodel.Workbook book;
  private final Set<String> all = new LinkedHashSet<>();
  private final List<String> visible = new ArrayList<>();

  /** Returns whether a file is meant as a workbook, of whichever format, and not as text. */
  public static boolean isOne(byte[] file) {
    return !extension(file).equals("csv");
  }

  /** Returns "xlsx", "xls" or "csv", going by how a file starts. */
  public static String extension(byte[] file) {
    return switch (new String(file, 0, Math.min(file.length, ZIP.length()), ISO_8859_1)) {
      case ZIP -> "xlsx";
      case COMPOUND_FILE -> "xls";
      default -> "csv";
    };
  }

  public Workbook(byte[] file) {
    this.file = file;
    book = attempt(this::open);
    for (int i = 0; i < book.getNumberOfSheets(); i++) {
      if (!(book.getSheetAt(i) instanceof XSSFChartSheet)) {
        all.add(book.getSheetName(i));
        if (book.getSheetVisibility(i) == SheetVisibility.VISIBLE) {
          visible.add(book.getSheetName(i));
        }
      }
    }
    if (visible.isEmpty()) {
      throw notOne();
    }
  }

  /** Returns the names of all sheets, hidden ones too. */
  public Set<String> sheets() {
    return all;
  }

  /** Returns at least one name. */
  public List<String> visibleSheets() {
    return visible;
  }

  public Sheet sheet(String name) {
    return attempt(
        () -> new WorkbookSheet(book.getSheet(name), edits -> attempt(() -> with(name, edits))));
  }

  private org.apache.poi.ss.usermodel.Workbook open() throws IOException {
    boolean isZip = extension(file).equals("xlsx");
    var opened =
        WorkbookFactory.create(new ByteArrayInputStream(isZip ? WorkbookZip.checked(file) : file));
    if (opened instanceof XSSFWorkbook xlsx) {
      if (!isZip) {
        throw locked();
      }
      // Excel would not open any other kind under the name gradebook.xlsx.
      if (!xlsx.getPackagePart().getContentType().equals(XSSFRelation.WORKBOOK.getContentType())) {
        throw otherFormat(NOT_PLAIN);
      }
      xlsx.forEach(sheet -> sheet.forEach(row -> row.forEach(cell -> pinStyle((XSSFCell) cell))));
    }
    return opened;
  }

  /** A cell that names no style has the first one, but POI would give it that of its column. */
  private static void pinStyle(XSSFCell cell) {
    cell.getCTCell().setS(cell.getCTCell().getS());
  }

  /** Edits a fresh copy, so that one call leaves nothing behind for the next. */
  private byte[] with(String sheet, Edits edits) throws IOException {
    try (var copy = open()) {
      edits.inOrder().forEach(edit -> WorkbookSheet.write(copy.getSheet(sheet), edit));
      StaleResults.drop(copy, edits);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      copy.write(out);
      return copy instanceof XSSFWorkbook
          ? WorkbookZip.repeatable(out.toByteArray())
          : out.toByteArray();
    }
  }

  /** POI reports a damaged file with exceptions of every kind. */
  private static <T> T attempt(IOSupplier<T> step) {
    try {
      return step.get();
    } catch (BadInput e) {
      throw e;
    } catch (EncryptedDocumentException e) {
      throw locked();
    } catch (XLSBUnsupportedException e) {
      throw otherFormat(NOT_PLAIN);
    } catch (IOException | RuntimeException | StackOverflowError e) {
      throw damaged(String.valueOf(ExceptionUtils.getRootCause(e).getMessage()));
    }
  }

  static BadInput damaged(String why) {
    return new BadInput(
        "the workbook is damaged or of an unusual kind ("
            + SafeText.clipped(why, 200)
            + "); download it again, or open it and save it as .xlsx");
  }

  static BadInput otherFormat(String what) {
    return new BadInput("it is " + what + "; save it as .xlsx or CSV");
  }

  static BadInput locked() {
    return new BadInput("it is locked with a password; save a copy without one");
  }

  static BadInput notOne() {
    return new BadInput(
        "it is a zip, but no .xlsx workbook; give the gradebook itself, as .xlsx or CSV");
  }
}
