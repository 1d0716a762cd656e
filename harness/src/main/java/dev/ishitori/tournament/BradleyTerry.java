package dev.ishitori.tournament;

import java.util.Arrays;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.ConjugateGradient;
import org.hipparchus.linear.RealLinearOperator;
import org.hipparchus.linear.RealVector;

/**
 * Ratings under which bot i beats bot j with chance 1 / (1 + 10^((Rj - Ri) / 400)) (Bradley and
 * Terry 1952).
 *
 * <p>Each match counts one more game, half won by either side, which keeps ratings finite at 0% and
 * 100%.
 */
final class BradleyTerry {
  private static final double MEAN = 1500;
  static final double ELO = 400 / StrictMath.log(10);
  private static final int MAX_STEPS = 200;

  /** Matches of equal length that link all the bots, who are numbered from 0. */
  interface Matches {
    int count();

    int first(int match);

    int second(int match);
  }

  private final int bots;
  private final Matches matches;
  private final double[] firstWins;
  private final double games;
  private final double[] weights;

  private BradleyTerry(int bots, Matches matches, double[] firstWins, long gamesEach) {
    this.bots = bots;
    this.matches = matches;
    this.firstWins = firstWins;
    this.games = gamesEach + 1.0;
    this.weights = new double[matches.count()];
  }

  /** Returns the most likely ratings, with a mean of 1500. */
  static double[] rate(int bots, Matches matches, double[] firstWins, long gamesEach) {
    RealVector strengths = new BradleyTerry(bots, matches, firstWins, gamesEach).climb();
    double mean = Arrays.stream(strengths.toArray()).sum() / bots;
    return strengths.mapSubtract(mean).mapMultiply(ELO).mapAdd(MEAN).toArray();
  }

  /** Newton's method on the log-likelihood, which is concave. A step that overshoots is halved. */
  private RealVector climb() {
    RealVector strengths = new ArrayRealVector(bots);
    RealVector slope = slope(strengths);
    for (int steps = 0; steps < MAX_STEPS && slope.getLInfNorm() > 0; steps++) {
      RealVector step =
          new ConjugateGradient(100 * bots + 1000, 1e-6, false).solve(new Curvature(), slope);
      if (step.getLInfNorm() < 1e-7) {
        break;
      }
      RealVector next = slope(strengths.add(step));
      for (int halvings = 0;
          halvings < 30 && next.dotProduct(step) < -0.5 * slope.dotProduct(step);
          halvings++) {
        step = step.mapDivide(2);
        next = slope(strengths.add(step));
      }
      strengths = strengths.add(step);
      slope = next;
    }
    return strengths;
  }

  /**
   * Returns each bot's wins less its expected wins, and leaves each match's variance in {@link
   * #weights}.
   */
  private RealVector slope(RealVector strengths) {
    double[] at = strengths.toArray();
    double[] slope = new double[bots];
    for (int match = 0; match < weights.length; match++) {
      double odds = StrictMath.exp(at[matches.second(match)] - at[matches.first(match)]);
      double win = 1 / (1 + odds);
      double loss = 1 / (1 + 1 / odds);
      double surplus = (firstWins[match] + 0.5) * loss - (games - firstWins[match] - 0.5) * win;
      slope[matches.first(match)] += surplus;
      slope[matches.second(match)] -= surplus;
      weights[match] = games * win * loss;
    }
    return new ArrayRealVector(slope, false);
  }

  /** The negated Hessian, plus a term that holds the mean, without which it would be singular. */
  private final class Curvature implements RealLinearOperator {
    @Override
    public int getRowDimension() {
      return bots;
    }

    @Override
    public int getColumnDimension() {
      return bots;
    }

    @Override
    public RealVector operate(RealVector vector) {
      double[] in = vector.toArray();
      double[] out = new double[bots];
      Arrays.fill(out, Arrays.stream(in).sum());
      for (int match = 0; match < weights.length; match++) {
        int first = matches.first(match);
        int second = matches.second(match);
        double pull = weights[match] * (in[first] - in[second]);
        out[first] += pull;
        out[second] -= pull;
      }
      return new ArrayRealVector(out, false);
    }
  }
}
