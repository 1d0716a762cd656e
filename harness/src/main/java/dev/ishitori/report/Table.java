package dev.ishitori.report;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Rows that are made as they are written, so that no table need fit in memory. A cell is a string,
 * a whole number, a {@code BigDecimal}, a boolean or null.
 */
record Table(String name, List<String> columns, Consumer<Sink> rows) {
  static final int RATE_DECIMALS = 6;

  /** Receives rows. */
  interface Sink {
    void row(@Nullable Object... cells);
  }

  Table(String name, String columns, Consumer<Sink> rows) {
    this(name, List.of(columns.split(",", -1)), rows);
  }

  static BigDecimal rate(double share) {
    return BigDecimal.valueOf(Math.round(share * 1e6), RATE_DECIMALS);
  }
}
