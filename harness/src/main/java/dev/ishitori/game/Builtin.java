package dev.ishitori.game;

import java.math.BigInteger;
import java.util.Locale;
import java.util.random.RandomGenerator;

/** The built-in strategies. They know a game only through its {@link Ruleset}. */
public enum Builtin {
  RANDOM("a legal take, uniformly"),
  GREEDY("the most that does not lose on the spot (the least if every take does)"),
  OPTIMAL("the smallest winning take; the least in a lost position"),
  TIMID("the least that is legal"),
  FINISHER("the take that decides the game at once, if there is one; else as random"),
  NOISY("as random with probability P, else as optimal");

  private final String description;

  Builtin(String description) {
    this.description = description;
  }

  /** Returns the name that users type. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns what the strategy takes, in words. */
  public String description() {
    return description;
  }

  /** Returns the take in a game that is not over. Only {@link #NOISY} uses {@code noise}. */
  public int take(Ruleset rules, int stones, int m, RandomGenerator random, double noise) {
    return switch (this) {
      case RANDOM -> any(rules, stones, m, random);
      case GREEDY -> largestSafe(rules, stones, m);
      case OPTIMAL -> best(rules, stones, m);
      case TIMID -> rules.take(stones, m, 0);
      case FINISHER -> {
        int take = largestSafe(rules, stones, m);
        yield decides(rules, stones - take, rules.nextM(m, take))
            ? take
            : any(rules, stones, m, random);
      }
      case NOISY -> isNoise(random, noise) ? any(rules, stones, m, random) : best(rules, stones, m);
    };
  }

  /** Returns the take of one that draws no lots. */
  public int take(Ruleset rules, Position at) {
    return take(rules, at.stones(), at.m(), new SeatRandom(), 0);
  }

  /** Returns the position after its take, or the same one if the game is over. */
  public Position reply(Ruleset rules, Position at, RandomGenerator random) {
    return rules.isOver(at) ? at : at.after(rules, take(rules, at.stones(), at.m(), random, 0));
  }

  /**
   * Where outcomes are followed, a chance in whole percent is drawn as a bounded integer, so that
   * it is exact.
   */
  private static boolean isNoise(RandomGenerator random, double noise) {
    if (random instanceof SeatRandom seat
        && seat.follows()
        && Math.abs(100 * noise - Math.rint(100 * noise)) < 1e-9) {
      int percent = (int) Math.rint(100 * noise);
      int common = BigInteger.valueOf(percent).gcd(BigInteger.valueOf(100)).intValue();
      return seat.nextInt(100 / common) < percent / common;
    }
    return random.nextDouble() < noise;
  }

  private static int any(Ruleset rules, int stones, int m, RandomGenerator random) {
    return rules.take(stones, m, random.nextInt(rules.takeCount(stones, m)));
  }

  private static int best(Ruleset rules, int stones, int m) {
    int best = rules.solver().bestTake(stones, m);
    return best == 0 ? rules.take(stones, m, 0) : best;
  }

  private static int largestSafe(Ruleset rules, int stones, int m) {
    int index = rules.takeCount(stones, m) - 1;
    while (index > 0 && losesOnTheSpot(rules, stones, m, rules.take(stones, m, index))) {
      index--;
    }
    return rules.take(stones, m, index);
  }

  private static boolean losesOnTheSpot(Ruleset rules, int stones, int m, int take) {
    return rules.stuckPlayerWins() && rules.isOver(stones - take, rules.nextM(m, take));
  }

  /** Returns whether the player who faces a position has lost, or must lose with the next move. */
  private static boolean decides(Ruleset rules, int stones, int m) {
    return rules.isOver(stones, m)
        ? !rules.stuckPlayerWins()
        : losesOnTheSpot(rules, stones, m, rules.take(stones, m, 0));
  }
}
