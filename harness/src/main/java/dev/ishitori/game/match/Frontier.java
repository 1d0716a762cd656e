package dev.ishitori.game.match;

import dev.ishitori.game.Grid;
import java.util.BitSet;

/**
 * Chooses what to ask a bot whose process keeps dying: a few positions all over the grid, and every
 * position next to one that it survived. So a loop in some positions hides none of the others, and
 * a loop in all of them costs few deaths. Positions go by their place in {@link Grid#smallest}.
 */
final class Frontier {
  private static final int SCATTERED = 12;

  private final int rows;
  private final int cells;
  private final BitSet asked = new BitSet();
  private final BitSet due = new BitSet();

  Frontier(Grid grid) {
    this.rows = grid.ms().size();
    this.cells = grid.cells();
  }

  void asked(int place, boolean survived) {
    asked.set(place);
    due.clear(place);
    if (survived) {
      // Two piles on too, since lost piles lie between the won ones.
      for (int step : new int[] {1, rows, 2 * rows}) {
        offer(place - step);
        offer(place + step);
      }
    }
  }

  void scatterFrom(int first) {
    for (long i = 1; i <= SCATTERED; i++) {
      offer(first - 1 + (int) ((cells - first) * i / SCATTERED));
    }
  }

  /** Returns the smallest place that is due, or -1. */
  int next() {
    return due.nextSetBit(0);
  }

  private void offer(int place) {
    if (place >= 0 && place < cells && !asked.get(place)) {
      due.set(place);
    }
  }
}
