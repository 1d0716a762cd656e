package dev.ishitori.course.sheet;

import dev.ishitori.common.text.Encoding;
import dev.ishitori.failure.BadInput;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A CSV file that can have cells replaced while every other byte stays as it is. That needs each
 * cell's place in the file, which CSV libraries do not give.
 */
public final class CsvSheet implements Sheet {
  private final byte[] bytes;
  private final Encoding encoding;
  private final char separator;
  private final List<List<Cell>> rows = new ArrayList<>();
  private final int width;
  private boolean unclosedQuote;

  /** A cell's value, and the characters of the file that it takes up, quotes included. */
  private record Cell(String value, int start, int end, boolean quoted) {}

  private CsvSheet(byte[] bytes, Encoding encoding, String text, char separator) {
    this.bytes = bytes;
    this.encoding = encoding;
    this.separator = separator;
    List<Cell> row = new ArrayList<>();
    for (int at = 0; at < text.length() || !row.isEmpty(); at++) {
      Cell cell = scan(text, at);
      row.add(cell);
      at = cell.end;
      if (at == text.length() || text.charAt(at) != separator) {
        at += text.startsWith("\r\n", at) ? 1 : 0;
        rows.add(row);
        row = new ArrayList<>();
      }
    }
    width = rows.stream().mapToInt(List::size).max().orElse(0);
  }

  /** Reads a file with whichever separator gives the most regular table. */
  public static CsvSheet parse(byte[] bytes) {
    return parse(bytes, null);
  }

  public static CsvSheet parse(byte[] bytes, @Nullable Charset stated) {
    Encoding encoding = Encoding.of(bytes, stated);
    String text = encoding.decode(bytes);
    if (text.indexOf(0) >= 0) {
      throw new BadInput("it is not a text file; if it is a spreadsheet, save it as .xlsx or CSV");
    }
    // A comma comes last: names and decimals in a file with another separator are full of them.
    CsvSheet best =
        Stream.of('\t', ';', ',')
            .map(separator -> new CsvSheet(bytes, encoding, text, separator))
            .max(Comparator.comparingLong(CsvSheet::regularity))
            .orElseThrow();
    if (best.unclosedQuote) {
      throw new BadInput(
          "a quote in row " + best.rows.size() + " is never closed; export it again");
    }
    return best.regularity() == 0 ? new CsvSheet(bytes, encoding, text, ',') : best;
  }

  private long regularity() {
    return rows.stream()
        .filter(row -> row.size() > 1)
        .collect(Collectors.groupingBy(List::size, Collectors.counting()))
        .values()
        .stream()
        .max(Long::compare)
        .orElse(0L);
  }

  private Cell scan(String text, int start) {
    StringBuilder value = new StringBuilder();
    boolean quoted = text.startsWith("\"", start);
    boolean inside = quoted;
    int at = quoted ? start + 1 : start;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      if (!inside && (c == separator || c == '\n' || c == '\r')) {
        break;
      }
      if (inside && c == '"' && !text.startsWith("\"", at + 1)) {
        inside = false;
      } else {
        at += inside && c == '"' ? 1 : 0;
        value.append(c);
      }
    }
    unclosedQuote |= inside;
    return new Cell(value.toString().strip(), start, at, quoted);
  }

  @Override
  public int height() {
    return rows.size();
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int width(int row) {
    return rows.get(row).size();
  }

  @Override
  public String get(int row, int column) {
    return column >= 0 && column < width(row) ? rows.get(row).get(column).value : "";
  }

  @Override
  public Optional<String> obstacle(int row, int column) {
    return Optional.empty();
  }

  @Override
  public Optional<Charset> legacyCharset() {
    return Optional.of(encoding.charset()).filter(charset -> !charset.name().startsWith("UTF"));
  }

  @Override
  public boolean canHold(String text) {
    return encoding.charset().newEncoder().canEncode(text);
  }

  /**
   * Returns the decimal separator that its numbers use or, if they do not settle it, that goes with
   * its separator.
   */
  private char decimalSeparator() {
    Set<Character> used =
        rows.stream()
            .flatMap(List::stream)
            .map(Cell::value)
            .filter(Pattern.compile("\\d+[.,]\\d\\d?").asMatchPredicate())
            .map(number -> number.contains(",") ? ',' : '.')
            .collect(Collectors.toSet());
    return used.size() == 1 ? used.iterator().next() : separator == ';' ? ',' : '.';
  }

  /** A row that is too short is lengthened. */
  @Override
  public byte[] with(Edits edits) {
    char point = decimalSeparator();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    CharsetDecoder decoder =
        encoding
            .charset()
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE);
    ByteBuffer in = ByteBuffer.wrap(bytes);
    if (new String(bytes, encoding.charset()).startsWith("\ufeff")) {
      decoder.decode(in, CharBuffer.allocate(1), true);
    }
    int copied = 0;
    int decoded = 0;
    Edits.Edit previous = null;
    for (Edits.Edit edit : edits.inOrder()) {
      List<Cell> row = rows.get(edit.row());
      Cell cell = row.get(Math.min(edit.column(), row.size() - 1));
      int length =
          previous != null && previous.row() == edit.row()
              ? Math.max(row.size(), previous.column() + 1)
              : row.size();
      int lacking = Math.max(0, edit.column() + 1 - length);
      int start = lacking > 0 ? cell.end : cell.start;
      String value =
          edit.isNumber() ? edit.value().replace('.', point) : CellText.safe(edit.value());
      // Decoding so many characters and no more finds their end in the bytes.
      decoder.decode(in, CharBuffer.allocate(start - decoded), true);
      out.write(bytes, copied, in.position() - copied);
      out.writeBytes(
          (String.valueOf(separator).repeat(lacking) + spelled(value, cell.quoted && lacking == 0))
              .getBytes(encoding.charset()));
      decoder.decode(in, CharBuffer.allocate(cell.end - start), true);
      copied = in.position();
      decoded = cell.end;
      previous = edit;
    }
    out.write(bytes, copied, bytes.length - copied);
    return out.toByteArray();
  }

  private String spelled(String value, boolean quoted) {
    return quoted
            || value.chars().anyMatch(c -> c == separator || c == '"' || c == '\n' || c == '\r')
        ? '"' + value.replace("\"", "\"\"") + '"'
        : value;
  }
}
