package dev.ishitori.game;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One seat's random stream: SplitMix64, which costs one store to seed again for each game. */
public final class SeatRandom implements RandomGenerator {
  private long state;
  private boolean drawn;
  private @Nullable Draws steering;

  public void seed(long key) {
    state = key;
  }

  /** Lets {@code draws} decide what is drawn from now on, or with null nothing. */
  public void steer(@Nullable Draws draws) {
    steering = draws;
    state = draws == null ? state : draws.key();
  }

  /** Returns whether bounded integers are being followed one by one. */
  public boolean follows() {
    return steering != null && steering.follows();
  }

  @Override
  public int nextInt(int origin, int bound) {
    return follows() && bound - origin > 0 && origin < bound
        ? origin + nextInt(bound - origin)
        : RandomGenerator.super.nextInt(origin, bound);
  }

  @Override
  public boolean nextBoolean() {
    return follows() ? nextInt(2) == 1 : RandomGenerator.super.nextBoolean();
  }

  /** Returns whether anything was drawn since the last call. */
  public boolean drainDrawn() {
    boolean was = drawn;
    drawn = false;
    return was;
  }

  @Override
  public long nextLong() {
    if (steering != null) {
      steering.noteUnbounded();
    }
    return next();
  }

  private long next() {
    drawn = true;
    state += Seeds.GAMMA;
    return Seeds.mix(state);
  }

  /** Scales 63 bits to the bound, which is uniform to within 1 part in 4 billion. */
  @Override
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    }
    Draws draws = steering;
    if (draws != null) {
      if (draws.follows()) {
        return draws.next(bound);
      }
      draws.noteUnbounded();
    }
    return (int) Math.multiplyHigh(next() >>> 1, 2L * bound);
  }

  @Override
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1.0p-53;
  }
}
