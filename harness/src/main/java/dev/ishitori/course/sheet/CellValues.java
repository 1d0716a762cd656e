package dev.ishitori.course.sheet;

import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** Turns a workbook's cells into text, and text into what a cell holds. */
final class CellValues {
  /** No more of a cell is needed, and one long text can be shared by a million cells. */
  private static final int MAX_LENGTH = 1_000;

  /** What a spreadsheet shows of a number. */
  private static final MathContext DIGITS = new MathContext(15);

  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*+\"|[\\\\_*].");

  private final List<String> shared;
  private final BitSet percentStyles = new BitSet();

  CellValues(@Nullable Element strings, @Nullable Element styles) {
    shared =
        strings == null
            ? List.of()
            : Xml.all(strings, "si").stream().map(CellValues::richText).toList();
    if (styles != null) {
      // These two are built in.
      Set<String> percent = new HashSet<>(Set.of("9", "10"));
      Xml.all(styles, "numFmts", "numFmt").stream()
          .filter(
              format ->
                  LITERAL.matcher(format.getAttribute("formatCode")).replaceAll("").contains("%"))
          .forEach(format -> percent.add(format.getAttribute("numFmtId")));
      List<Element> formats = Xml.all(styles, "cellXfs", "xf");
      for (int style = 0; style < formats.size(); style++) {
        percentStyles.set(style, percent.contains(formats.get(style).getAttribute("numFmtId")));
      }
    }
  }

  /**
   * Returns a cell's value, or its formula's last result. A percentage keeps its sign: -10% is not
   * -0.1.
   */
  String text(Element cell) {
    String value = Xml.first(cell, "v").map(Element::getTextContent).orElse("").strip();
    String type = cell.getAttribute("t");
    if (type.equals("inlineStr")) {
      return Xml.first(cell, "is").map(CellValues::richText).orElse("");
    }
    try {
      return value.isEmpty()
          ? ""
          : switch (type) {
            case "s" -> shared.get(Integer.parseInt(value));
            case "b" -> value.equals("0") ? "FALSE" : "TRUE";
            case "", "n" -> number(value, percentStyles.get(Xml.number(cell, "s").orElse(0)));
            default -> unescaped(value);
          };
    } catch (NumberFormatException | IndexOutOfBoundsException e) {
      throw WorkbookParts.damaged("the cell " + cell.getAttribute("r") + " holds '" + value + "'");
    }
  }

  private static String number(String value, boolean percent) {
    return BigDecimal.valueOf(Double.parseDouble(value))
            .round(DIGITS)
            .movePointRight(percent ? 2 : 0)
            .stripTrailingZeros()
            .toPlainString()
        + (percent ? "%" : "");
  }

  /** Leaves out the readings that Excel stores beside Japanese text. */
  private static String richText(Element item) {
    return unescaped(
        Stream.concat(Xml.all(item, "t").stream(), Xml.all(item, "r", "t").stream())
            .map(Element::getTextContent)
            .collect(joining()));
  }

  private static String unescaped(String text) {
    return ESCAPE
        .matcher(SafeText.clipped(text.strip(), MAX_LENGTH))
        .replaceAll(
            code ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))))
        .strip();
  }

  /** Protects text that would be read as the code of a character. */
  static String escaped(String text) {
    return text.replaceAll("_(?=x\\p{XDigit}{4}_)", "_x005F_");
  }
}
