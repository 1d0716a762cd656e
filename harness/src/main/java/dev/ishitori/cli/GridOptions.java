package dev.ishitori.cli;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The starting positions. */
final class GridOptions {
  @Option(
      names = "-n",
      paramLabel = "RANGE",
      description = "Stones at the start: 21, 5..100, 10..1000:10, or several joined by commas.")
  @Nullable String n;

  @Option(names = "-m", paramLabel = "RANGE", description = "The most that one move may take.")
  @Nullable String m;

  String n(String fallback) {
    return Values.range("-n", requireNonNullElse(n, fallback));
  }

  String m(String fallback) {
    return Values.range("-m", requireNonNullElse(m, fallback));
  }
}
