package dev.ishitori.guard.runtime;

import static java.util.Objects.requireNonNull;

import dev.ishitori.game.Seeds;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** Stands in for the JDK's unseeded randomness, with draws from the running bot's stream. */
public final class SeededDraws {
  private SeededDraws() {}

  /** Returns the seed for a generator that was made without one. */
  public static long seed() {
    return Meter.state.random.nextLong();
  }

  public static double random() {
    return Meter.state.random.nextDouble();
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, SeededRandom.current());
  }

  public static RandomGenerator getDefault() {
    return new SplittableRandom(seed());
  }

  /** Every algorithm's name gives the same seeded generator. */
  public static RandomGenerator of(String algorithm) {
    requireNonNull(algorithm);
    return getDefault();
  }

  public static UUID randomUUID() {
    return new UUID((seed() & ~0xf000L) | 0x4000L, (seed() >>> 2) | Long.MIN_VALUE);
  }

  /** Returns the next identity hash for an object of a bot's own class. It is never 0. */
  public static int identityHash() {
    return (int) (Seeds.child(0, Meter.state.hashes++) >>> 34) + 1;
  }
}
