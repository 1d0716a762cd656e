package dev.ishitori.tournament;

/** A 95% interval, for a share of games or for a strength in Elo. */
public record Interval(double low, double high) {
  static final double Z = 1.959963984540054;

  /**
   * Returns Wilson's score interval (Wilson 1927), with the given variance of {@code wins} in place
   * of the binomial one.
   *
   * @param chance whether any game depended on the seed; if none did, the interval has no width
   */
  static Interval of(double wins, long games, double variance, boolean chance) {
    double share = wins / (double) games;
    if (!chance) {
      return new Interval(share, share);
    }
    // Wilson's pull towards one half corrects for the skew of a binomial count. Games that are
    // decided in advance have none.
    double binomial = games * share * (1 - share);
    double pull = variance < binomial ? variance / binomial : 1;
    double centre = share + pull * Z * Z * (0.5 - share) / (games + Z * Z);
    double half = Z * Math.sqrt(variance + Z * Z / 4) / (games + Z * Z);
    return new Interval(
        Math.max(0, Math.min(share, centre - half)), Math.min(1, Math.max(share, centre + half)));
  }

  /**
   * Returns whether another seed could well change the order of two shares, or break their tie.
   * Overlap is the test because it holds however the two errors are linked: in a match between two
   * bots, the luck of one is the other's bad luck.
   */
  public boolean couldCross(Interval other) {
    return (low < high || other.low < other.high) && low <= other.high && other.low <= high;
  }
}
