package dev.ishitori.tournament;

import dev.ishitori.game.match.Survey;
import java.util.Arrays;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.MatrixUtils;

/**
 * Works out how far another seed could move each rating, by the delta method: the luck in the bots'
 * wins, times the inverse of the likelihood's curvature. The curvature alone would take every game
 * for a toss of a coin, although many are decided by the seat.
 */
final class RatingError {
  /** The work grows with the cube of the bots. */
  private static final int MAX_BOTS = 1_000;

  /** A match whose games all went one way by luck shows no variance, but has some. */
  private static final double LEAST_VARIANCE = 0.5;

  private final int bots;
  private final BradleyTerry.Matches matches;
  private final double[] variances;

  /**
   * For each group of samples, what it adds to each bot's wins; see {@link Standing#sampleLuck}.
   */
  private final double[][] samples;

  RatingError(int bots, BradleyTerry.Matches matches) {
    this.bots = bots;
    this.matches = matches;
    this.variances = new double[matches.count()];
    this.samples = new double[Survey.GROUPS][bots];
  }

  /** Adds a played match in which luck had a part. */
  void addMatch(int match, double varianceOfWins) {
    variances[match] = Math.max(LEAST_VARIANCE, varianceOfWins);
  }

  double ofMatch(int match) {
    return variances[match];
  }

  void addSamples(int bot, double[] luck) {
    for (int group = 0; group < luck.length; group++) {
      samples[group][bot] = luck[group];
    }
  }

  /** Returns half the width of each rating's 95% interval, or NaN if there are too many bots. */
  double[] margins(double[] ratings, long gamesEach) {
    double[] margins = new double[bots];
    if (bots > MAX_BOTS) {
      Arrays.fill(margins, Double.NaN);
      return margins;
    }
    double[][] inverse = inverseCurvature(ratings, gamesEach);
    Arrays.setAll(
        margins, bot -> Interval.Z * BradleyTerry.ELO * Math.sqrt(variance(inverse[bot])));
    return margins;
  }

  /** Takes how much a win of each bot moves one bot's strength. */
  private double variance(double[] effects) {
    double sum = 0;
    for (int match = 0; match < variances.length; match++) {
      double effect = effects[matches.first(match)] - effects[matches.second(match)];
      sum += variances[match] * effect * effect;
    }
    for (double[] luck : samples) {
      double effect =
          MatrixUtils.createRealVector(effects).dotProduct(MatrixUtils.createRealVector(luck));
      sum += effect * effect;
    }
    return sum;
  }

  private double[][] inverseCurvature(double[] ratings, long gamesEach) {
    // The ones hold the mean, and cancel since one bot's win is another's loss.
    double[][] curvature = new double[bots][bots];
    Arrays.stream(curvature).forEach(row -> Arrays.fill(row, 1));
    for (int match = 0; match < variances.length; match++) {
      int first = matches.first(match);
      int second = matches.second(match);
      double odds = StrictMath.exp((ratings[first] - ratings[second]) / BradleyTerry.ELO);
      double weight = (gamesEach + 1.0) / (1 + odds) / (1 + 1 / odds);
      curvature[first][first] += weight;
      curvature[second][second] += weight;
      curvature[first][second] -= weight;
      curvature[second][first] -= weight;
    }
    return new LUDecomposition(MatrixUtils.createRealMatrix(curvature), 0)
        .getSolver()
        .getInverse()
        .getData();
  }
}
