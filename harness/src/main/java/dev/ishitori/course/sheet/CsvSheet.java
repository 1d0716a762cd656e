package dev.ishitori.course.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ishitori.common.text.Encoding;
import dev.ishitori.failure.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * A CSV file that can have cells replaced while every other byte stays as it is. It is split into
 * cells before it is decoded, so that a wrong encoding can garble what is read, but neither move a
 * cell nor change a byte.
 */
final class CsvSheet implements Sheet {
  private final Charset charset;

  /** Gives a character for each byte, or for each two in UTF-16, and the same bytes back. */
  private final Charset lossless;

  private final String raw;
  private final char separator;
  private final List<Row> rows = new ArrayList<>();
  private final int width;

  /** A row's place in {@link #raw}, and its values up to the last that is not empty. */
  private record Row(int start, int size, List<String> values) {}

  /** The records that a separator gives, up to a quote that is never closed. */
  private record Split(char separator, List<CSVRecord> records, boolean complete) {
    static Split of(String text, char separator) {
      List<CSVRecord> records = new ArrayList<>();
      CSVFormat format =
          CSVFormat.RFC4180.builder().setDelimiter(separator).setTrailingData(true).get();
      try (CSVParser parser = CSVParser.parse(text, format)) {
        parser.forEach(records::add);
        return new Split(separator, records, true);
      } catch (IOException | UncheckedIOException e) {
        return new Split(separator, records, false);
      }
    }

    /** Returns how many rows have the commonest number of cells above one. */
    long regularity() {
      return records.stream()
          .filter(row -> row.size() > 1)
          .collect(Collectors.groupingBy(CSVRecord::size, Collectors.counting()))
          .values()
          .stream()
          .max(Long::compare)
          .orElse(0L);
    }
  }

  /** Reads a file in the encoding that {@link Encoding#of} gives. */
  CsvSheet(byte[] bytes, @Nullable Charset stated) {
    charset = Encoding.of(bytes, stated).charset();
    lossless = ",".getBytes(charset).length == 1 ? ISO_8859_1 : charset;
    raw = new String(bytes, lossless);
    if (raw.indexOf(0) >= 0 || !Arrays.equals(raw.getBytes(lossless), bytes)) {
      throw new BadInput("it is not a text file; if it is a spreadsheet, save it as .xlsx or CSV");
    }
    int start =
        canHold("\ufeff") && raw.startsWith(encoded("\ufeff")) ? encoded("\ufeff").length() : 0;
    Split split = split(raw.substring(start));
    if (!split.complete) {
      throw new BadInput(
          "a quote in row " + (split.records.size() + 1) + " is never closed; export it again");
    }
    separator = split.separator;
    for (CSVRecord record : split.records) {
      List<String> values = record.stream().map(this::decoded).toList();
      int used = values.size();
      while (used > 0 && values.get(used - 1).isEmpty()) {
        used--;
      }
      rows.add(
          new Row(
              start + (int) record.getCharacterPosition(), values.size(), values.subList(0, used)));
    }
    width = rows.stream().mapToInt(row -> row.values.size()).max().orElse(0);
  }

  /** Chooses the separator that gives the most regular table. */
  private static Split split(String text) {
    // A comma comes last: names and decimals in a file with another separator are full of them.
    Split best =
        Stream.of('\t', ';', ',')
            .map(separator -> Split.of(text, separator))
            .max(Comparator.comparingLong(Split::regularity))
            .orElseThrow();
    return best.regularity() == 0 ? Split.of(text, ',') : best;
  }

  private String decoded(String cell) {
    return cell.isEmpty() ? "" : CellText.read(new String(cell.getBytes(lossless), charset));
  }

  private String encoded(String text) {
    return new String(text.getBytes(charset), lossless);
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
    return Math.min(rows.get(row).size, width);
  }

  @Override
  public String get(int row, int column) {
    List<String> values = rows.get(row).values;
    return column >= 0 && column < values.size() ? values.get(column) : "";
  }

  @Override
  public Optional<String> obstacle(int row, int column) {
    return Optional.empty();
  }

  @Override
  public Optional<Charset> legacyCharset() {
    return charset.name().startsWith("UTF") ? Optional.empty() : Optional.of(charset);
  }

  @Override
  public boolean canHold(String text) {
    return charset.newEncoder().canEncode(text);
  }

  /**
   * Returns the decimal separator that its numbers use or, if they do not settle it, that goes with
   * its separator.
   */
  private char decimalSeparator() {
    Set<Character> used =
        rows.stream()
            .flatMap(row -> row.values.stream())
            .filter(Pattern.compile("\\d+[.,]\\d\\d?").asMatchPredicate())
            .map(number -> number.contains(",") ? ',' : '.')
            .collect(Collectors.toSet());
    if (used.size() == 1) {
      return used.iterator().next();
    }
    return separator == ';' ? ',' : '.';
  }

  /** A row that is too short is lengthened. */
  @Override
  public byte[] with(Edits edits) {
    char point = decimalSeparator();
    // The library says where a row starts, but not where a cell does.
    Matcher cell = Pattern.compile("(?:\"[^\"]*+\")*+[^" + separator + "\r\n]*+").matcher(raw);
    StringBuilder out = new StringBuilder();
    int copied = 0;
    int row = -1;
    int column = 0;
    for (Edits.Edit edit : edits.inOrder()) {
      if (edit.row() != row) {
        row = edit.row();
        column = 0;
        cell.find(rows.get(row).start);
      }
      for (; column < Math.min(edit.column(), rows.get(row).size - 1); column++) {
        cell.find(cell.end() + 1);
      }
      int lacking = edit.column() - column;
      String unit = isPercentage(row, edit.column()) ? "%" : "";
      String value =
          edit.isNumber() ? edit.value().replace('.', point) + unit : CellText.safe(edit.value());
      out.append(raw, copied, lacking > 0 ? cell.end() : cell.start())
          .append(String.valueOf(separator).repeat(lacking))
          .append(encoded(spelled(value, lacking == 0 && raw.startsWith("\"", cell.start()))));
      copied = cell.end();
      column = edit.column();
    }
    return out.append(raw, copied, raw.length()).toString().getBytes(lossless);
  }

  private String spelled(String value, boolean quoted) {
    return quoted
            || value.chars().anyMatch(c -> c == separator || c == '"' || c == '\n' || c == '\r')
        ? '"' + value.replace("\"", "\"\"") + '"'
        : value;
  }
}
