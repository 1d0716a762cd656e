package dev.ishitori.game.match;

import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;

/**
 * What a bot may use.
 *
 * @param maxFaults the costly faults after which a bot forfeits the rest of a match; 0 for never
 */
public record Limits(long moveMillis, long maxSteps, int maxFaults, int memoryMegabytes) {
  /** A search uses these in about a third of the default time for a move. */
  public static final long DEFAULT_STEPS = 80_000_000;

  /** The turns of a loop that {@link #stopsLongLoops} takes for endless. */
  public static final int LONG_LOOP = 1_000_000;

  private static final int SET_UP_STEPS = 100;

  /** The constructor and {@code newGame} together get this many moves' time. */
  public static final int SET_UP_TIME = 2;

  /** Returns whether a bot with this many costly faults in a match plays no more of it. */
  public boolean isOut(long costlyFaults) {
    return maxFaults > 0 && costlyFaults >= maxFaults;
  }

  /**
   * Returns whether one call of a method may turn its loops only {@link #LONG_LOOP} times in a
   * move. A loop that prints or draws lots would run out of time long before the default steps,
   * whereas a search spreads its steps over many calls. A limit that somebody chose is the only
   * one.
   */
  public boolean stopsLongLoops() {
    return maxSteps == DEFAULT_STEPS;
  }

  /** Returns the steps of a static initialiser, the constructor, newGame or gameOver. */
  public long setUpSteps() {
    return SET_UP_STEPS * loopSteps();
  }

  /** Returns the steps that a bare endless loop uses in a move. */
  public long loopSteps() {
    return stopsLongLoops() ? LONG_LOOP : maxSteps;
  }

  void write(Encoder out) {
    out.number(moveMillis);
    out.number(maxSteps);
    out.number(maxFaults);
    out.number(memoryMegabytes);
  }

  static Limits read(Decoder in) {
    return new Limits(in.number(), in.number(), in.natural(), in.natural());
  }
}
