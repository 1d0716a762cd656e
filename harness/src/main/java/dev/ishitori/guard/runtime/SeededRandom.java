package dev.ishitori.guard.runtime;

import java.util.Random;

/**
 * Takes the place of {@code ThreadLocalRandom} and {@code SecureRandom}. It has no state of its
 * own.
 */
public class SeededRandom extends Random {
  private static final long serialVersionUID = 1;
  private static final SeededRandom CURRENT = new SeededRandom();

  public SeededRandom() {
    super(0);
  }

  /** As with {@code SecureRandom}, a seed does not fix the draws. */
  public SeededRandom(byte[] unusedSeed) {
    this();
  }

  public static SeededRandom current() {
    return CURRENT;
  }

  public static SeededRandom getInstanceStrong() {
    return CURRENT;
  }

  public static SeededRandom getInstance(String unusedAlgorithm) {
    return CURRENT;
  }

  public byte[] generateSeed(int length) {
    byte[] seed = new byte[length];
    nextBytes(seed);
    return seed;
  }

  public void setSeed(byte[] unusedSeed) {}

  @Override
  protected int next(int bits) {
    return (int) (SeededDraws.seed() >>> (Long.SIZE - bits));
  }

  @Override
  public int nextInt(int bound) {
    return Meter.state.random.follows() ? Meter.state.random.nextInt(bound) : super.nextInt(bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    return Meter.state.random.follows()
        ? Meter.state.random.nextInt(origin, bound)
        : super.nextInt(origin, bound);
  }

  @Override
  public boolean nextBoolean() {
    return Meter.state.random.follows() ? Meter.state.random.nextBoolean() : super.nextBoolean();
  }

  /** The inherited method keeps its second value, which would reach another bot. */
  @Override
  public synchronized double nextGaussian() {
    return new Random(SeededDraws.seed()).nextGaussian();
  }

  @Override
  public String toString() {
    return "SeededRandom";
  }
}
