package dev.ishitori.audit;

import dev.ishitori.game.match.ExampleGame;
import dev.ishitori.plan.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How one bot has changed since a baseline.
 *
 * @param smallest the cell of the smallest position that got worse, or -1
 * @param worse the cells that got worse
 * @param game a game that shows what got worse, if one was kept; without an opponent it is one move
 */
public record Comparison(
    String bot,
    List<String> regressions,
    List<String> improvements,
    int smallest,
    Set<Integer> worse,
    @Nullable ExampleGame game) {
  /** Returns one that concerns no position. */
  public static Comparison of(String bot, List<String> regressions) {
    return new Comparison(bot, regressions, List.of(), -1, Set.of(), null);
  }

  /**
   * Returns one for each bot of the baseline, with its own settings. Measured times, if there are
   * any, take the place of the steps.
   */
  public static List<Comparison> all(
      Baseline baseline,
      Function<String, Settings> settings,
      Map<String, Findings> now,
      @Nullable Slowdown times) {
    List<Comparison> all = new ArrayList<>();
    String absent = "It is in the baseline, but was not given. Give it, or drop it with --update.";
    for (Baseline.BotRecord then : baseline.bots()) {
      Findings findings = now.get(then.name());
      all.add(
          findings == null
              ? of(then.name(), List.of(absent))
              : one(baseline, then, settings.apply(then.name()), findings, times));
    }
    return all;
  }

  private static Comparison one(
      Baseline baseline,
      Baseline.BotRecord then,
      Settings settings,
      Findings now,
      @Nullable Slowdown times) {
    Settings old = baseline.settingsOf(then);
    if (old.playsConsole() == settings.playsConsole() && old.grid().equals(settings.grid())) {
      return new Gate(settings, baseline, then, now).compare(times);
    }
    return of(
        then.name(),
        List.of(
            "It was %s, and is now %s, so it meets other positions. If that is meant, give --update."
                .formatted(nature(old), nature(settings))));
  }

  private static String nature(Settings settings) {
    return settings.playsConsole()
        ? "a whole program with -n " + settings.n() + " -m " + settings.m()
        : "a function";
  }

  public boolean failed() {
    return !regressions.isEmpty();
  }
}
