package dev.ishitori.guard.runtime;

import dev.ishitori.game.match.Limits;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;

/** Stands in for the clock. It starts at a seeded moment and advances with the bot's steps. */
public final class Time {
  /** A search that gives itself a second ends with half its steps left, within the bounds below. */
  private static final long NANOS_PER_BUDGET = 2_000_000_000;

  /** About what a step takes that calls the JDK, so that a search seldom overruns its real time. */
  private static final long MIN_NANOS_PER_STEP = 25;

  private static final long MAX_NANOS_PER_STEP = 2_000;

  /** A look takes time too, or a loop that does little else would outlast the real clock. */
  private static final long MIN_NANOS_PER_LOOK = 200;

  /** Fewer steps between two looks are a formula that is timed for show. */
  private static final long THINKING_STEPS = 1_000;

  private static final long JUMPS_PER_HALVING = 100_000;
  private static final long MILLI = 1_000_000;
  private static final long START_OF_2026 = 1_767_225_600_000L * MILLI;

  private Time() {}

  public static long nanoTime() {
    BotState bot = Meter.state;
    long call = call();
    if (bot.now == 0) {
      bot.now = START_OF_2026 + (SeededDraws.seed() >>> 10);
    }
    if (bot.callAtLastLook == call) {
      long steps = Math.max(0, bot.fuelAtLastLook - Meter.fuel);
      bot.now += Math.max(MIN_NANOS_PER_LOOK, steps * nanosPerStep()) + 1;
      bot.timedItsThinking |= bot.fuelAtFirstLook - Meter.fuel >= THINKING_STEPS;
    } else {
      bot.now += jump(bot);
      bot.timeAtFirstLook = bot.now;
      bot.fuelAtFirstLook = Meter.fuel;
    }
    bot.callAtLastLook = call;
    bot.fuelAtLastLook = Meter.fuel;
    return bot.now;
  }

  /** A static initialiser has fuel of its own, so it counts as another call. */
  private static long call() {
    return Meter.calls << 16 | Meter.interrupted.size();
  }

  private static long nanosPerStep() {
    long share = NANOS_PER_BUDGET / Meter.limits.maxSteps();
    return Math.max(MIN_NANOS_PER_STEP, Math.min(MAX_NANOS_PER_STEP, share));
  }

  /**
   * Returns whether a long loop may yet be ended by the clock: the bot looks, and has time left.
   */
  static boolean isWatched() {
    BotState bot = Meter.state;
    return bot.callAtLastLook == call()
        && bot.fuelAtLastLook - Meter.fuel < Limits.LONG_LOOP
        && bot.now - bot.timeAtFirstLook < Meter.limits.moveMillis() * MILLI;
  }

  /**
   * In a game, 1 to 18 ms pass between moves, so a generator seeded in each move differs each time.
   * An audit is one long match, so there the jumps start at a thousandth of that and keep halving:
   * however many there are, they add up to a few seconds.
   */
  private static long jump(BotState bot) {
    long nanos = MILLI + (SeededDraws.seed() >>> 40);
    if (!Meter.audit) {
      return nanos;
    }
    long halvings = Math.min(Long.SIZE - 1, bot.jumps++ / JUMPS_PER_HALVING);
    return 1 + ((nanos / 1_000) >> halvings);
  }

  public static long currentTimeMillis() {
    return nanoTime() / MILLI;
  }

  /**
   * Stands in for a {@code currentTimeMillis} that goes straight into a generator. In an audit many
   * moves share a millisecond, and the bot's samples must still differ.
   */
  public static long millisAsSeed() {
    return Meter.audit ? nanoTime() : currentTimeMillis();
  }

  /** Returns the time without moving the clock on or drawing from the bot's stream. */
  static Instant lastReading() {
    return Instant.ofEpochSecond(0, Math.max(START_OF_2026, Meter.state.now));
  }

  /** Moves the clock on without waiting. */
  public static void sleep(long millis) {
    if (millis < 0) {
      throw new IllegalArgumentException("timeout value is negative");
    }
    Meter.state.now = nanoTime() + Math.min(millis, Integer.MAX_VALUE) * MILLI;
  }

  /** Called at each turn of a loop that only waits for the clock. */
  public static void idle() {
    sleep(1);
  }

  public static void sleep(long millis, int unusedNanos) {
    sleep(millis);
  }

  public static void sleep(Duration duration) {
    sleep(Math.max(0, duration.toMillis()));
  }

  public static void sleep(TimeUnit unit, long amount) {
    sleep(Math.max(0, unit.toMillis(amount)));
  }

  public static Clock system(ZoneId zone) {
    return new StepClock(zone);
  }

  public static java.time.InstantSource system() {
    return systemUTC();
  }

  public static Clock systemUTC() {
    return system(ZoneOffset.UTC);
  }

  public static Clock systemDefaultZone() {
    return systemUTC();
  }

  public static Calendar getInstance() {
    return getInstance(TimeZone.getDefault());
  }

  public static Calendar getInstance(TimeZone zone) {
    return getInstance(zone, Locale.getDefault());
  }

  public static Calendar getInstance(Locale locale) {
    return getInstance(TimeZone.getDefault(), locale);
  }

  public static Calendar getInstance(TimeZone zone, Locale locale) {
    Calendar calendar = Calendar.getInstance(zone, locale);
    calendar.setTimeInMillis(currentTimeMillis());
    return calendar;
  }

  private static final class StepClock extends Clock {
    private final ZoneId zone;

    StepClock(ZoneId zone) {
      this.zone = zone;
    }

    @Override
    public ZoneId getZone() {
      return zone;
    }

    @Override
    public Clock withZone(ZoneId other) {
      return new StepClock(other);
    }

    @Override
    public Instant instant() {
      return Instant.ofEpochSecond(0, nanoTime());
    }
  }
}
