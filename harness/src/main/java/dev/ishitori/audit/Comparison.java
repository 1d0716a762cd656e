package dev.ishitori.audit;

import dev.ishitori.plan.Settings;
import java.util.List;
import java.util.Map;

/**
 * How one bot has changed since a baseline.
 *
 * @param smallest the cell of the smallest position that got worse, or -1
 */
public record Comparison(
    String bot, List<String> regressions, List<String> improvements, int smallest) {
  /** Returns one for each bot of the baseline. */
  public static List<Comparison> all(
      Baseline baseline, Settings settings, Map<String, Findings> now) {
    return baseline.bots().stream()
        .map(
            then -> {
              Findings findings = now.get(then.name());
              return findings == null
                  ? new Comparison(
                      then.name(),
                      List.of(
                          "It is in the baseline, but was not given. Give it, or drop it with"
                              + " --update."),
                      List.of(),
                      -1)
                  : new Gate(settings, baseline, then, findings).compare();
            })
        .toList();
  }

  public boolean failed() {
    return !regressions.isEmpty();
  }
}
