package dev.ishitori.course.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.util.Objects.requireNonNull;

import dev.ishitori.failure.BadInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/**
 * An .xlsx file (ECMA-376). Only the XML of the changed cells is edited, and every part without one
 * is copied, so charts, pivot tables and whatever a later Excel adds are kept without being
 * understood. No library does that at a fair price: fastexcel only writes new workbooks, and Apache
 * POI would add 13 MB to the JAR that every worker opens.
 */
public final class Workbook {
  private static final String ZIP = "PK\3\4";

  /** Starts both an .xls file and an encrypted .xlsx file. */
  private static final String COMPOUND_FILE = "\u00d0\u00cf\u0011\u00e0";

  private static final Set<String> BEFORE_CALCULATION =
      Set.of("sheets", "functionGroups", "externalReferences", "definedNames");

  private final WorkbookParts parts;
  private final String main;
  private final Map<String, String> partBySheet = new LinkedHashMap<>();
  private final List<String> visible = new ArrayList<>();
  private final CellValues values;

  /** Returns whether a file is meant as a workbook, of whichever format, and not as text. */
  public static boolean isOne(byte[] file) {
    return start(file).equals(ZIP) || start(file).equals(COMPOUND_FILE);
  }

  private static String start(byte[] file) {
    return new String(file, 0, Math.min(file.length, ZIP.length()), ISO_8859_1);
  }

  public Workbook(byte[] file) {
    if (start(file).equals(COMPOUND_FILE)) {
      throw new String(file, UTF_16LE).contains("EncryptedPackage")
          ? WorkbookParts.locked()
          : otherFormat("an .xls workbook");
    }
    parts = new WorkbookParts(file);
    if (parts.has("mimetype") && parts.has("content.xml")) {
      throw otherFormat("an OpenDocument file (.ods)");
    }
    main = linked(parts.links(""), "officeDocument").orElseThrow(WorkbookParts::notAWorkbook);
    // Excel would not open any of these under the name gradebook.xlsx.
    if (Xml.children(parts.xml("[Content_Types].xml")).stream()
        .map(type -> type.getAttribute("ContentType"))
        .anyMatch(
            type ->
                type.endsWith("macroEnabled.main+xml")
                    || type.endsWith("binary.macroEnabled.main")
                    || type.endsWith("template.main+xml"))) {
      throw otherFormat("a template, a binary workbook or one with macros");
    }
    List<WorkbookParts.Link> links = parts.links(main);
    Map<String, String> partById = new HashMap<>();
    links.stream()
        .filter(link -> link.kind().equals("worksheet"))
        .forEach(link -> partById.put(link.id(), link.part()));
    for (Element sheet : Xml.all(parts.xml(main), "sheets", "sheet")) {
      String part = partById.get(linkId(sheet));
      if (part != null) {
        if (partBySheet.containsValue(part)) {
          throw WorkbookParts.damaged("two sheets share " + part);
        }
        partBySheet.put(sheet.getAttribute("name"), part);
        if (Set.of("", "visible").contains(sheet.getAttribute("state"))) {
          visible.add(sheet.getAttribute("name"));
        }
      }
    }
    if (visible.isEmpty()) {
      throw WorkbookParts.notAWorkbook();
    }
    values =
        new CellValues(
            linked(links, "sharedStrings").map(parts::xml).orElse(null),
            linked(links, "styles").map(parts::xml).orElse(null));
  }

  private static BadInput otherFormat(String what) {
    return new BadInput("it is " + what + "; save it as .xlsx or CSV");
  }

  private static Optional<String> linked(List<WorkbookParts.Link> links, String kind) {
    return links.stream()
        .filter(link -> link.kind().equals(kind))
        .map(WorkbookParts.Link::part)
        .findFirst();
  }

  private static String linkId(Element sheet) {
    return IntStream.range(0, sheet.getAttributes().getLength())
        .mapToObj(sheet.getAttributes()::item)
        .filter(attribute -> "id".equals(attribute.getLocalName()))
        .map(Node::getNodeValue)
        .findFirst()
        .orElse("");
  }

  /** Returns the names of all sheets, hidden ones too. */
  public Set<String> sheets() {
    return partBySheet.keySet();
  }

  /** Returns at least one name. */
  public List<String> visibleSheets() {
    return visible;
  }

  public Sheet sheet(String name) {
    String part = requireNonNull(partBySheet.get(name));
    return new WorkbookSheet(
        name, new SheetXml(parts.xml(part)), values, edits -> with(part, edits));
  }

  private byte[] with(String edited, Edits edits) {
    Map<String, SheetXml> sheets = new LinkedHashMap<>();
    partBySheet.values().forEach(part -> sheets.put(part, new SheetXml(parts.xml(part))));
    SheetXml target = requireNonNull(sheets.get(edited));
    Set<SheetXml> stale = StaleResults.drop(sheets.values(), edits);
    edits.inOrder().forEach(target::set);
    Map<String, Element> changed = new HashMap<>(Map.of(edited, target.root()));
    sheets.forEach(
        (part, sheet) -> {
          if (stale.contains(sheet)) {
            changed.put(part, sheet.root());
          }
        });
    if (!stale.isEmpty()) {
      changed.put(main, calculatedOnOpening(parts.xml(main)));
    }
    return parts.with(changed);
  }

  private static Element calculatedOnOpening(Element book) {
    Node place =
        Xml.children(book).stream()
            .filter(each -> BEFORE_CALCULATION.contains(each.getLocalName()))
            .reduce((first, last) -> last)
            .orElseThrow()
            .getNextSibling();
    Xml.first(book, "calcPr")
        .orElseGet(() -> Xml.add(book, "calcPr", place))
        .setAttribute("fullCalcOnLoad", "1");
    return book;
  }
}
