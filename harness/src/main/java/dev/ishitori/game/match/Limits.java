package dev.ishitori.game.match;

import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;

/**
 * What a bot may use.
 *
 * @param maxFaults the costly faults after which a bot forfeits the rest of a match; 0 for never
 */
public record Limits(long moveMillis, long maxSteps, int maxFaults, int memoryMegabytes) {
  /** Static initialisers, the constructor and {@code newGame} each get this many moves' steps. */
  public static final int SET_UP_STEPS = 100;

  /** The constructor and {@code newGame} together get this many moves' time. */
  public static final int SET_UP_TIME = 2;

  /** Returns whether a bot with this many costly faults in a match plays no more of it. */
  public boolean isOut(long costlyFaults) {
    return maxFaults > 0 && costlyFaults >= maxFaults;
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
