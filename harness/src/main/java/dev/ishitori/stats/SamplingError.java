package dev.ishitori.stats;

import static java.util.Objects.requireNonNullElse;

import dev.ishitori.game.Grid;
import java.util.HashMap;
import java.util.Map;

/**
 * Estimates how much a match's wins would vary with the seed.
 *
 * <p>The positions are the same under every seed, and many are all but decided from the start.
 * Treating the games as draws from one urn would count those differences as noise.
 */
public final class SamplingError {
  private final long rounds;

  /** For each cell, the nearest earlier one with the same m and the same n modulo m + 1; or -1. */
  private final int[] twin;

  private final int twins;

  public SamplingError(Grid grid, long rounds) {
    this.rounds = rounds;
    twin = new int[rounds == 1 ? grid.cells() : 0];
    Map<Integer, Integer> latest = new HashMap<>();
    int found = 0;
    for (int cell = 0; cell < twin.length; cell++) {
      if (cell % grid.ns().size() == 0) {
        latest.clear();
      }
      twin[cell] = requireNonNullElse(latest.put(grid.n(cell) % (grid.m(cell) + 1), cell), -1);
      found += twin[cell] < 0 ? 0 : 1;
    }
    twins = found;
  }

  /** Returns the variance of the sum of one seat's wins in each cell. */
  public double variance(int[] wins) {
    double sum = 0;
    if (rounds > 1) {
      // Each cell is a stratum with an unbiased variance of its own.
      for (int won : wins) {
        sum += (double) won * (rounds - won);
      }
      return sum / (rounds - 1);
    }
    if (4L * twins < wins.length) {
      // Too few cells are alike. The binomial variance is an upper bound.
      for (int won : wins) {
        sum += won;
      }
      return sum * (wins.length - sum) / wins.length;
    }
    // One game a cell: half the mean squared successive difference (von Neumann 1941) between like
    // cells.
    int differences = 0;
    for (int cell = 0; cell < wins.length; cell++) {
      differences += twin[cell] < 0 ? 0 : wins[cell] ^ wins[twin[cell]];
    }
    return differences / 2.0 * wins.length / twins;
  }
}
