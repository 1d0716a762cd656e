package dev.ishitori.plan;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.match.Limits;
import java.util.Map;

/** The options that say what a bot may use and do. */
public final class LimitOptions {
  public static final Option<Long> MOVE_TIME =
      Option.millis("--move-time").described("TIME", "The time for one move (1s).");
  public static final Option<Long> MAX_STEPS =
      Option.whole("--max-steps", 1, 1_000_000_000_000_000L)
          .described("N", "The loop turns and calls for one move (80000000).");
  public static final Option<Integer> MAX_FAULTS =
      Option.count("--max-faults", 0, 1_000_000)
          .described(
              "N",
              "The costly faults after which a bot forfeits the rest of a match; 0 for never (5).");
  public static final Option<Long> MEMORY =
      Option.amount(
              "--memory",
              Map.of("m", 1L, "mb", 1L, "g", 1024L, "gb", 1024L),
              32,
              1 << 20,
              "a size with its unit from 32m to 1024g, such as 512m or 2g")
          .described("SIZE", "The memory of each worker (256m).");
  public static final Option<String> TRUST =
      Option.text("--trust")
          .described("NAME", "Run this bot without the guard, in a process of its own.");
  public static final Option<String> SANDBOX =
      Option.word("--sandbox", "auto", "required", "off")
          .described(
              "MODE", "auto (the default), required or off: whether bots run inside bubblewrap.");

  public static final Option.Group GROUP =
      new Option.Group(
          "Limits and safety", MOVE_TIME, MAX_STEPS, MAX_FAULTS, MEMORY, TRUST, SANDBOX);

  private LimitOptions() {}

  static Limits read(Given given, Limits fallback) {
    return new Limits(
        given.get(MOVE_TIME, fallback.moveMillis()),
        given.get(MAX_STEPS, fallback.maxSteps()),
        given.get(MAX_FAULTS, fallback.maxFaults()),
        given.find(MEMORY).map(Long::intValue).orElse(fallback.memoryMegabytes()));
  }

  static void spell(Limits limits, Spelling options) {
    options.put(MOVE_TIME, Amounts.time(limits.moveMillis()));
    options.put(MAX_STEPS, limits.maxSteps());
    options.put(MAX_FAULTS, limits.maxFaults());
    options.put(MEMORY, limits.memoryMegabytes() + "m");
  }
}
