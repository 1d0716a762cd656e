package dev.ishitori.tournament;

import static java.util.Objects.requireNonNullElse;

import dev.ishitori.game.Grid;
import dev.ishitori.game.Solver;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Estimates how much a match's wins would vary with the seed.
 *
 * <p>The positions are the same under every seed, and many are all but decided from the start.
 * Treating the games as draws from one urn would count those differences as noise.
 */
final class SamplingError {
  private final long rounds;

  /** For each cell, the nearest earlier one with the same m and a like pile; or itself. */
  private final int[] twin;

  /** For each cell, what a difference to its twin adds to the variance, in quarters. */
  private final int[] weights;

  private final long paired;

  SamplingError(Solver solver, Grid grid, long rounds) {
    this.rounds = rounds;
    twin = new int[rounds == 1 ? grid.cells() : 0];
    byte[] neighbours = new byte[twin.length];
    Map<Integer, Integer> latest = new HashMap<>();
    for (int cell = 0; cell < twin.length; cell++) {
      if (cell % grid.ns().size() == 0) {
        latest.clear();
      }
      twin[cell] =
          requireNonNullElse(latest.put(solver.likeness(grid.n(cell), grid.m(cell)), cell), cell);
      if (twin[cell] != cell) {
        neighbours[cell]++;
        neighbours[twin[cell]]++;
      }
    }
    // A cell's variance is half its mean squared difference to its twins. The smallest piles have
    // one twin, and often most of the variance.
    weights =
        IntStream.range(0, twin.length)
            .map(cell -> 6 - neighbours[cell] - neighbours[twin[cell]])
            .toArray();
    paired = IntStream.range(0, twin.length).filter(cell -> neighbours[cell] > 0).count();
  }

  /** Returns the variance of the sum of one seat's wins in each cell. */
  double variance(int[] wins) {
    double sum = 0;
    if (rounds > 1) {
      // Each cell is a stratum with an unbiased variance of its own.
      for (int won : wins) {
        sum += (double) won * (rounds - won);
      }
      return sum / (rounds - 1);
    }
    if (2 * paired < wins.length) {
      // Too few cells are alike. The binomial variance is an upper bound.
      for (int won : wins) {
        sum += won;
      }
      return sum * (wins.length - sum) / wins.length;
    }
    int quarters = 0;
    for (int cell = 0; cell < wins.length; cell++) {
      quarters += (wins[cell] ^ wins[twin[cell]]) * weights[cell];
    }
    return quarters / 4.0 * wins.length / paired;
  }
}
