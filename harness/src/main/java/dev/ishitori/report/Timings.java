package dev.ishitori.report;

import dev.ishitori.audit.Timing;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.plan.Entrant;
import dev.ishitori.store.RunFolder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** The times that {@code --timings} has stored. Without it, there are none. */
record Timings(Map<Entrant, Timing> byBot) {
  static Timings of(RunFolder folder) {
    return new Timings(Timing.stored(folder.plan(), folder.results()));
  }

  /** Returns the table of the CSV file, if there is one. */
  List<Table<?>> tables() {
    return byBot.isEmpty()
        ? List.of()
        : List.of(
            rows()
                .add("bot", row -> row.getKey().shownAs())
                .add("moves", row -> row.getValue().moves())
                .add("mean_ns", nanos(Timing::mean))
                .add("p99_ns", nanos(Timing::p99))
                .add("max_ns", nanos(Timing::max)));
  }

  /** Returns what a terminal shows below the report. */
  List<String> lines() {
    List<String> lines = new ArrayList<>();
    if (!byBot.isEmpty()) {
      lines.addAll(List.of("", "Time for a move on this machine, after warm-up:", ""));
      lines.addAll(
          TextReport.aligned(
              rows()
                  .add("Bot", Table.Style.NAME, row -> row.getKey().shownAs())
                  .add("Moves", row -> row.getValue().moves())
                  .add("Mean", shown(Timing::mean))
                  .add("99% within", shown(Timing::p99))
                  .add("Longest", shown(Timing::max))));
    }
    return lines;
  }

  /** The fastest comes first. The entrants' own order could tell whose a pseudonym is. */
  private Table<Map.Entry<Entrant, Timing>> rows() {
    Comparator<Map.Entry<Entrant, Timing>> fastest =
        Comparator.comparingLong(
            row -> row.getValue().moves() == 0 ? Long.MAX_VALUE : row.getValue().mean());
    return new Table<>(
        "timings",
        byBot.entrySet().stream()
            .sorted(fastest.thenComparing(row -> row.getKey().shownAs()))
            .toList());
  }

  private static Table.Cell<Map.Entry<Entrant, Timing>> nanos(ToLongFunction<Timing> time) {
    return row -> row.getValue().moves() == 0 ? null : time.applyAsLong(row.getValue());
  }

  private static Table.Cell<Map.Entry<Entrant, Timing>> shown(ToLongFunction<Timing> time) {
    return row -> nanos(time).of(row) instanceof Long found ? Amounts.nanos(found) : null;
  }
}
