package dev.ishitori.course.sheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/**
 * Drops the stored results of the formulas that may depend on changed cells. Excel can be asked to
 * calculate on opening, but LibreOffice and scripts would show the old totals. Other formulas keep
 * theirs, since a name or an id may come from one.
 *
 * <p>It goes by columns, on whichever sheet, and a formula that it cannot follow depends on
 * everything.
 */
final class StaleResults {
  /** Text, and the sheet's name before a reference. */
  private static final Pattern IGNORED =
      Pattern.compile("\"[^\"]*+\"|'[^']*+'!?|(?<![\\p{L}\\w.])[\\p{L}\\w.]++!");

  private static final Pattern REFERENCE =
      Pattern.compile(
          "(?<![\\p{L}\\w.])([A-Z]{1,3})(?:\\d*+:([A-Z]{1,3})\\d*+|\\d++)(?![\\p{L}\\w.(\\[])");
  private static final Pattern KNOWN_WORD =
      Pattern.compile("(?<![\\w.])(?!INDIRECT|OFFSET)(?:[A-Z][A-Z\\d.]*+\\(|(?:TRUE|FALSE)\\b)");
  private static final Pattern UNKNOWN = Pattern.compile("[\\p{L}:\\[]");

  /** Each round follows one more step of a chain. After so many, all formulas count as stale. */
  private static final int MAX_ROUNDS = 50;

  /** The columns that a formula reads are null if they are not known. */
  private record Formula(SheetXml sheet, SheetXml.Cell cell, @Nullable BitSet reads) {}

  private StaleResults() {}

  /** Returns the sheets that had such a formula. */
  static Set<SheetXml> drop(Collection<SheetXml> sheets, Edits edits) {
    BitSet changed = new BitSet();
    edits.inOrder().forEach(edit -> changed.set(edit.column()));
    List<Formula> formulas = sheets.stream().flatMap(sheet -> formulas(sheet).stream()).toList();
    Set<SheetXml> touched = new HashSet<>();
    for (int round = 0; !changed.isEmpty(); round++) {
      List<Formula> rest = new ArrayList<>();
      for (Formula formula : formulas) {
        if (round == MAX_ROUNDS || formula.reads == null || formula.reads.intersects(changed)) {
          SheetXml.Cell cell = formula.cell;
          Xml.all(cell.xml(), "v").forEach(cell.xml()::removeChild);
          cell.xml().removeAttribute("t");
          changed.set(
              cell.column(),
              Math.max(cell.column(), cell.array().map(CellRange::right).orElse(0)) + 1);
          touched.add(formula.sheet);
        } else {
          rest.add(formula);
        }
      }
      if (rest.size() == formulas.size()) {
        break;
      }
      formulas = rest;
    }
    return touched;
  }

  /**
   * Cells that share a formula have its text in the first of them. Below it they read the same
   * columns.
   */
  private static List<Formula> formulas(SheetXml sheet) {
    List<Formula> all = new ArrayList<>();
    Map<String, Formula> shared = new HashMap<>();
    for (SheetXml.Cell cell : sheet.cells()) {
      Element xml = cell.formula().orElse(null);
      if (xml == null) {
        continue;
      }
      if (xml.getTextContent().isEmpty()) {
        Formula first = shared.get(xml.getAttribute("si"));
        all.add(
            new Formula(
                sheet,
                cell,
                first != null && first.cell.column() == cell.column() ? first.reads : null));
      } else {
        Formula formula = new Formula(sheet, cell, columns(xml.getTextContent()));
        all.add(formula);
        if (xml.hasAttribute("si")) {
          shared.put(xml.getAttribute("si"), formula);
        }
      }
    }
    return all;
  }

  private static @Nullable BitSet columns(String formula) {
    BitSet columns = new BitSet();
    String rest =
        REFERENCE
            .matcher(IGNORED.matcher(formula).replaceAll(" ").replace("$", ""))
            .replaceAll(
                reference -> {
                  int one = CellRange.column(reference.group(1));
                  int other =
                      reference.group(2) == null ? one : CellRange.column(reference.group(2));
                  columns.set(Math.min(one, other), Math.max(one, other) + 1);
                  return " ";
                });
    return UNKNOWN.matcher(KNOWN_WORD.matcher(rest).replaceAll(" ")).find() ? null : columns;
  }
}
