package dev.ishitori.course.sheet;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import org.w3c.dom.Element;

/** A worksheet's XML, with its cells found by their place. */
final class SheetXml {
  private final Element root;
  private final NavigableMap<Integer, Row> rows = new TreeMap<>();

  record Cell(int row, int column, Element xml) {
    Optional<Element> formula() {
      return Xml.first(xml, "f");
    }

    /** Returns the cells that its formula fills, if it is of the kind that can fill several. */
    Optional<CellRange> array() {
      return formula()
          .filter(formula -> !formula.getAttribute("t").equals("shared"))
          .flatMap(formula -> CellRange.parse(formula.getAttribute("ref")));
    }
  }

  private record Row(Element xml, NavigableMap<Integer, Element> cells) {}

  /**
   * A row or a cell may leave out its place, which is then the next. It is given one, so that
   * others can be put in between.
   */
  SheetXml(Element root) {
    this.root = root;
    int row = -1;
    for (Element xml : Xml.all(root, "sheetData", "row")) {
      row = Xml.number(xml, "r").orElse(row + 2) - 1;
      xml.setAttribute("r", String.valueOf(row + 1));
      NavigableMap<Integer, Element> cells = new TreeMap<>();
      if (row < 0 || rows.put(row, new Row(xml, cells)) != null) {
        throw WorkbookParts.damaged("row " + (row + 1) + " is out of place");
      }
      int column = -1;
      for (Element cell : Xml.all(xml, "c")) {
        column = CellRange.parse(cell.getAttribute("r")).map(CellRange::left).orElse(column + 1);
        cell.setAttribute("r", CellRange.name(row, column));
        if (cells.put(column, cell) != null) {
          throw WorkbookParts.damaged(
              "the cell " + CellRange.name(row, column) + " is in it twice");
        }
      }
    }
  }

  Element root() {
    return root;
  }

  /** Returns the cells row by row, from the left. */
  List<Cell> cells() {
    List<Cell> all = new ArrayList<>();
    rows.forEach(
        (number, row) ->
            row.cells.forEach((column, xml) -> all.add(new Cell(number, column, xml))));
    return all;
  }

  List<CellRange> merged() {
    return Xml.all(root, "mergeCells", "mergeCell").stream()
        .flatMap(merge -> CellRange.parse(merge.getAttribute("ref")).stream())
        .toList();
  }

  /** Gives a cell, in a row that exists, a new value. It keeps its format. */
  void set(Edits.Edit edit) {
    Row row = requireNonNull(rows.get(edit.row()));
    Element cell = row.cells.get(edit.column());
    if (cell == null) {
      if (edit.value().isEmpty()) {
        return;
      }
      cell = addCell(row, edit.row(), edit.column());
    }
    cell.setTextContent("");
    cell.removeAttribute("t");
    if (edit.isNumber()) {
      Xml.add(cell, "v", null).setTextContent(edit.value());
    } else if (!edit.value().isEmpty()) {
      cell.setAttribute("t", "inlineStr");
      Element text = Xml.add(Xml.add(cell, "is", null), "t", null);
      text.setAttributeNS(XMLConstants.XML_NS_URI, "xml:space", "preserve");
      text.setTextContent(CellValues.escaped(edit.value()));
    }
  }

  private Element addCell(Row row, int number, int column) {
    Map.Entry<Integer, Element> previous = row.cells.lowerEntry(column);
    Element cell =
        Xml.add(
            row.xml,
            "c",
            previous == null ? row.xml.getFirstChild() : previous.getValue().getNextSibling());
    cell.setAttribute("r", CellRange.name(number, column));
    emptyStyle(row.xml, column).ifPresent(style -> cell.setAttribute("s", style));
    row.cells.put(column, cell);
    // Some readers look no further than these two say.
    row.xml.removeAttribute("spans");
    for (Element size : Xml.all(root, "dimension")) {
      CellRange.parse(size.getAttribute("ref"))
          .ifPresent(
              old ->
                  size.setAttribute(
                      "ref",
                      CellRange.name(old.top(), Math.min(old.left(), column))
                          + ":"
                          + CellRange.name(
                              Math.max(old.bottom(), number), Math.max(old.right(), column))));
    }
    return cell;
  }

  /** A cell that is not stored has its row's format, or else its column's. */
  private Optional<String> emptyStyle(Element row, int column) {
    Stream<String> styles =
        Set.of("1", "true").contains(row.getAttribute("customFormat"))
            ? Stream.of(row.getAttribute("s"))
            : Xml.all(root, "cols", "col").stream()
                .filter(
                    each ->
                        Xml.number(each, "min").orElse(0) <= column + 1
                            && column < Xml.number(each, "max").orElse(0))
                .map(each -> each.getAttribute("style"));
    return styles.filter(style -> !style.isEmpty()).findFirst();
  }
}
