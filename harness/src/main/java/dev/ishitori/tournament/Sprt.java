package dev.ishitori.tournament;

import dev.ishitori.tournament.Duel.Verdict;
import java.util.Arrays;
import java.util.List;
import org.hipparchus.analysis.solvers.BrentSolver;

/**
 * A sequential probability ratio test on pairs of games, each of which scores 0, 1/2 or 1.
 * docs/statistics.md has the formulas and their sources.
 */
final class Sprt {
  /**
   * Stands in for a score that has not occurred, so that the most likely distribution may give it
   * weight.
   */
  private static final double UNSEEN = 1e-3;

  /** The slope has a pole at each end of its range, so the search keeps this share of the range. */
  private static final double EDGE = 1 - 1e-15;

  /**
   * An interval holds each lead that is at least a twentieth as likely as the likeliest. The usual
   * 95% cut, at 1.92, covers too rarely, since a duel stops just when its score is extreme.
   */
  private static final double SUPPORT = StrictMath.log(20);

  /** A mean score this near to 0 or 1 stands for a lead without bound. */
  private static final double NEAR = 1e-9;

  private final BrentSolver solver = new BrentSolver(1e-15, 1e-15);
  private final double score0;
  private final double score1;
  private final double lower;
  private final double upper;
  private final long[] pairs = new long[3];

  Sprt(double elo0, double elo1, double alpha, double beta) {
    score0 = score(elo0);
    score1 = score(elo1);
    // Wald (1945).
    lower = StrictMath.log(beta / (1 - alpha));
    upper = StrictMath.log((1 - beta) / alpha);
  }

  private static double score(double elo) {
    return 1 / (1 + StrictMath.pow(10, -elo / 400));
  }

  /** Adds a pair in which the first bot won 0, 1 or 2 games. */
  void add(int wins) {
    pairs[wins]++;
  }

  /** Returns the interval of the lead in Elo. An end is infinite if one bot won every game. */
  static Interval eloInterval(List<Long> pairs) {
    Sprt seen = new Sprt(0, 1, 0.05, 0.05);
    Arrays.setAll(seen.pairs, pairs::get);
    return new Interval(seen.eloBound(NEAR), seen.eloBound(1 - NEAR));
  }

  private double eloBound(double extreme) {
    double mean = (weight(1) / 2 + weight(2)) / (weight(0) + weight(1) + weight(2));
    if (logLikelihood(extreme) > -SUPPORT) {
      return (extreme - 0.5) * Double.POSITIVE_INFINITY;
    }
    double score =
        new BrentSolver(1e-12)
            .solve(
                Integer.MAX_VALUE,
                at -> logLikelihood(at) + SUPPORT,
                Math.min(mean, extreme),
                Math.max(mean, extreme));
    return 400 * StrictMath.log10(score / (1 - score));
  }

  long pairs(int wins) {
    return pairs[wins];
  }

  double lower() {
    return lower;
  }

  double upper() {
    return upper;
  }

  Verdict verdict() {
    double ratio = logLikelihoodRatio();
    if (ratio >= upper) {
      return Verdict.STRONGER;
    }
    return ratio <= lower ? Verdict.NOT_STRONGER : Verdict.UNDECIDED;
  }

  /**
   * Compares the most likely distribution under each hypothesis: Van den Bergh's generalised test.
   */
  double logLikelihoodRatio() {
    return logLikelihood(score1) - logLikelihood(score0);
  }

  /**
   * The most likely distribution with mean s gives score a the chance p(a) / (1 + t (a - s)), where
   * p is what was seen. The log-likelihood, less a constant, is the least value of the convex
   * function below, and t is where its slope is 0.
   */
  private double logLikelihood(double mean) {
    double t =
        solver.solve(Integer.MAX_VALUE, at -> slope(mean, at), -EDGE / (1 - mean), EDGE / mean, 0);
    double sum = 0;
    for (int wins = 0; wins < 3; wins++) {
      sum -= weight(wins) * StrictMath.log1p(t * (wins / 2.0 - mean));
    }
    return sum;
  }

  private double slope(double mean, double t) {
    double slope = 0;
    for (int wins = 0; wins < 3; wins++) {
      slope -= weight(wins) * (wins / 2.0 - mean) / (1 + t * (wins / 2.0 - mean));
    }
    return slope;
  }

  private double weight(int wins) {
    return Math.max(UNSEEN, (double) pairs[wins]);
  }
}
