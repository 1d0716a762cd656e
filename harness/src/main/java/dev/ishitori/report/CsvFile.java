package dev.ishitori.report;

import dev.ishitori.course.sheet.CellText;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Writes a table as RFC 4180 CSV. */
final class CsvFile {
  private static final int MAX_REMEMBERED = 1 << 14;

  /** Most text is names, which come again and again, and quoting is the slow part. */
  private final Map<String, String> quoted = new HashMap<>();

  private CsvFile() {}

  static <R> void write(Table<R> table, Writer out) throws IOException {
    CSVFormat.RFC4180.printRecord(out, table.titles().toArray());
    CsvFile file = new CsvFile();
    StringBuilder line = new StringBuilder();
    table.forEachRow(
        row -> {
          line.setLength(0);
          for (Table.Column<R> column : table.columns()) {
            file.append(column.cell().of(row), line);
            line.append(',');
          }
          line.setLength(line.length() - 1);
          out.append(line.append(CSVFormat.RFC4180.getRecordSeparator()));
        });
  }

  static String text(Table<?> table) {
    StringWriter out = new StringWriter();
    Uncheck.run(() -> write(table, out));
    return out.toString();
  }

  private void append(@Nullable Object cell, StringBuilder line) throws IOException {
    if (!(cell instanceof String text)) {
      line.append(Objects.toString(cell, ""));
    } else if (quoted.containsKey(text)) {
      line.append(quoted.get(text));
    } else if (!text.isEmpty()) {
      int start = line.length();
      CSVFormat.RFC4180.print(CellText.safe(text), line, true);
      if (quoted.size() < MAX_REMEMBERED) {
        quoted.put(text, line.substring(start));
      }
    }
  }
}
