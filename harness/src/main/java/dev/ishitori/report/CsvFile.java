package dev.ishitori.report;

import static java.util.Objects.requireNonNull;

import dev.ishitori.course.sheet.CellText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Writes a table as RFC 4180 CSV. */
final class CsvFile {

  private static final int CHUNK = 1 << 15;
  private static final int MAX_KNOWN = 1 << 14;

  private CsvFile() {}

  static void write(Table table, Writer out) throws IOException {
    StringBuilder pending = new StringBuilder();
    Map<String, String> quoted = new HashMap<>();
    CSVFormat.RFC4180.printRecord(pending, table.columns().toArray());
    try {
      table
          .rows()
          .accept(
              cells -> {
                try {
                  append(cells, pending, quoted);
                  if (pending.length() > CHUNK) {
                    out.append(pending);
                    pending.setLength(0);
                  }
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
              });
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
    out.append(pending);
  }

  /**
   * Most text is names, which come again and again, so {@code quoted} keeps what was worked out.
   */
  private static void append(
      @Nullable Object[] cells, StringBuilder out, Map<String, String> quoted) throws IOException {
    for (int i = 0; i < cells.length; i++) {
      Object cell = cells[i];
      if (i > 0) {
        out.append(',');
      }
      if (cell instanceof String text) {
        out.append(text.isEmpty() && i > 0 ? "" : quoted(text, quoted));
      } else if (cell instanceof Integer || cell instanceof Long) {
        out.append(((Number) cell).longValue());
      } else if (cell != null) {
        out.append(cell);
      }
    }
    out.append(CSVFormat.RFC4180.getRecordSeparator());
  }

  private static String quoted(String text, Map<String, String> known) throws IOException {
    String cell = known.get(text);
    if (cell == null) {
      StringBuilder out = new StringBuilder();
      CSVFormat.RFC4180.print(CellText.safe(text), out, true);
      cell = out.toString();
      if (known.size() < MAX_KNOWN) {
        known.put(text, cell);
      }
    }
    return cell;
  }
}
