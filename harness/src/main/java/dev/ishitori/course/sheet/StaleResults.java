package dev.ishitori.course.sheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.apache.poi.ss.formula.EvaluationWorkbook;
import org.apache.poi.ss.formula.ptg.AbstractFunctionPtg;
import org.apache.poi.ss.formula.ptg.AreaPtgBase;
import org.apache.poi.ss.formula.ptg.ExpPtg;
import org.apache.poi.ss.formula.ptg.OperandPtg;
import org.apache.poi.ss.formula.ptg.Ptg;
import org.apache.poi.ss.formula.ptg.RangePtg;
import org.apache.poi.ss.formula.ptg.RefPtgBase;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.jspecify.annotations.Nullable;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.STCellType;

/**
 * Drops the stored results of the formulas that may depend on changed cells. Excel can be asked to
 * calculate on opening, but LibreOffice and scripts would show the old totals. Other formulas keep
 * theirs, since a name or an id may come from one. POI is not asked to calculate: it lacks some
 * functions, and others give a new result each time.
 *
 * <p>It goes by columns, on whichever sheet, and a formula that it cannot follow depends on
 * everything.
 */
final class StaleResults {
  private static final Set<String> READ_ANYWHERE = Set.of("INDIRECT", "OFFSET");

  /** Each round follows one more step of a chain. After so many, all formulas count as stale. */
  private static final int MAX_ROUNDS = 50;

  /** The columns that a formula reads are null if they are not known. */
  private record Formula(Cell cell, @Nullable BitSet reads) {}

  private StaleResults() {}

  static void drop(Workbook book, Edits edits) {
    BitSet changed = new BitSet();
    edits.inOrder().forEach(edit -> changed.set(edit.column()));
    List<Formula> formulas = changed.isEmpty() ? List.of() : formulas(book);
    for (int round = 0; ; round++) {
      List<Formula> rest = new ArrayList<>();
      for (Formula formula : formulas) {
        if (round == MAX_ROUNDS || formula.reads == null || formula.reads.intersects(changed)) {
          clear(formula.cell);
          changed.set(formula.cell.getColumnIndex());
        } else {
          rest.add(formula);
        }
      }
      if (rest.size() == formulas.size()) {
        return;
      }
      book.setForceFormulaRecalculation(true);
      formulas = rest;
    }
  }

  private static void clear(Cell cell) {
    if (cell instanceof XSSFCell xml) {
      xml.getCTCell().setT(STCellType.N);
      if (xml.getCTCell().isSetV()) {
        xml.getCTCell().unsetV();
      }
    } else {
      // In an .xls file every formula has a result.
      cell.setCellValue("");
    }
  }

  private static List<Formula> formulas(Workbook book) {
    EvaluationWorkbook parser = book.createEvaluationWorkbook();
    List<Formula> all = new ArrayList<>();
    for (int sheet = 0; sheet < book.getNumberOfSheets(); sheet++) {
      for (Row row : book.getSheetAt(sheet)) {
        for (Cell cell : row) {
          if (cell.getCellType() == CellType.FORMULA) {
            all.add(new Formula(cell, columns(parser, sheet, cell)));
          }
        }
      }
    }
    return all;
  }

  private static @Nullable BitSet columns(EvaluationWorkbook parser, int sheet, Cell cell) {
    Ptg[] tokens;
    try {
      tokens =
          parser.getFormulaTokens(
              parser.getSheet(sheet).getCell(cell.getRowIndex(), cell.getColumnIndex()));
    } catch (RuntimeException newerThanPoi) {
      return null;
    }
    BitSet columns = new BitSet();
    for (Ptg token : tokens) {
      if (token instanceof RefPtgBase one) {
        columns.set(one.getColumn());
      } else if (token instanceof AreaPtgBase area) {
        columns.set(area.getFirstColumn(), area.getLastColumn() + 1);
      } else if (token instanceof OperandPtg
          || token instanceof RangePtg
          || token instanceof ExpPtg
          || (token instanceof AbstractFunctionPtg call
              && READ_ANYWHERE.contains(call.getName()))) {
        return null;
      }
    }
    return columns;
  }
}
