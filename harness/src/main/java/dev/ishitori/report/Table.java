package dev.ishitori.report;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.plan.Entrant;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOStream;
import org.jspecify.annotations.Nullable;

/**
 * A table, for a file or for people. Its rows are made as they are written, so that no table need
 * fit in memory.
 *
 * @param <R> what one row is about
 */
final class Table<R> {
  /** What a column holds, which decides how it is set for people. */
  enum Style {
    NUMBER,
    TEXT,
    /** The name that a row goes by. */
    NAME,
    /** Whole sentences. */
    NOTE,
    /** The address of a student's feedback. */
    LINK
  }

  /** Gives a string, a whole number, a {@code BigDecimal}, a boolean or null. */
  interface Cell<R> {
    @Nullable Object of(R row);
  }

  record Column<R>(String title, Style style, Cell<R> cell) {
    /** Returns a cell as people see it. */
    String text(R row) {
      Object value = cell.of(row);
      if (value instanceof BigDecimal decimal) {
        return decimal.toPlainString();
      }
      return value instanceof Number whole
          ? Amounts.grouped(whole.longValue())
          : Objects.toString(value, "-");
    }
  }

  private final String name;
  private final Supplier<Stream<R>> rows;
  private final List<Column<R>> columns = new ArrayList<>();

  Table(String name, Supplier<Stream<R>> rows) {
    this.name = name;
    this.rows = rows;
  }

  Table(String name, Collection<R> rows) {
    this(name, rows::stream);
  }

  /** Returns a constant as files and pages spell it, such as "built-in". */
  static String label(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Adds a column of numbers, or any column of a file. */
  Table<R> add(String title, Cell<R> cell) {
    return add(title, Style.NUMBER, cell);
  }

  Table<R> add(String title, Style style, Cell<R> cell) {
    columns.add(new Column<>(title, style, cell));
    return this;
  }

  /** Adds a column for each key that {@code --param} set in any row's entrant. */
  Table<R> addParams(Function<R, Entrant> entrant) {
    rows()
        .flatMap(row -> entrant.apply(row).params().keySet().stream())
        .distinct()
        .sorted()
        .forEach(key -> add("param." + key, row -> typed(entrant.apply(row).params().get(key))));
    return this;
  }

  private static @Nullable Object typed(@Nullable String value) {
    return value != null && value.matches("-?(0|[1-9]\\d*)(\\.\\d+)?")
        ? new BigDecimal(value)
        : value;
  }

  String name() {
    return name;
  }

  List<Column<R>> columns() {
    return columns;
  }

  List<String> titles() {
    return columns.stream().map(Column::title).toList();
  }

  Stream<R> rows() {
    return rows.get();
  }

  void forEachRow(IOConsumer<R> action) throws IOException {
    IOStream.adapt(rows()).forEachOrdered(action);
  }

  /** Returns the rows as people see them. */
  Stream<List<String>> texts() {
    return rows().map(row -> columns.stream().map(column -> column.text(row)).toList());
  }
}
