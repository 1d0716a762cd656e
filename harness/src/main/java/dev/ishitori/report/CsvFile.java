package dev.ishitori.report;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Writes a table as RFC 4180 CSV. */
final class CsvFile {
  /** A spreadsheet would run a cell that starts with one of these as a formula. */
  private static final String FORMULA_STARTS = "=+-@\t\r";

  private static final int CHUNK = 1 << 15;

  private CsvFile() {}

  static void write(Table table, Writer out) throws IOException {
    StringBuilder pending = new StringBuilder();
    CSVFormat.RFC4180.printRecord(pending, table.columns().toArray());
    try {
      table
          .rows()
          .accept(
              cells -> {
                try {
                  append(cells, pending);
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

  private static void append(@Nullable Object[] cells, StringBuilder out) throws IOException {
    for (int i = 0; i < cells.length; i++) {
      Object cell = cells[i];
      if (cell instanceof String text) {
        CSVFormat.RFC4180.print(
            !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text,
            out,
            i == 0);
      } else {
        // Numbers need no quoting, and there are millions of them.
        out.append(i == 0 ? "" : ",").append(cell == null ? "" : cell);
      }
    }
    out.append(CSVFormat.RFC4180.getRecordSeparator());
  }
}
