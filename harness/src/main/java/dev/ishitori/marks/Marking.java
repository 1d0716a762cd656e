package dev.ishitori.marks;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Rulebook;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * The rule for marks. A mark depends on one bot's findings alone.
 *
 * @param raw whether the floor is 0, and not what {@code timid} gets right
 */
public record Marking(BigDecimal points, boolean raw) {
  private static final BigDecimal MOST_UNLESS_PERFECT = new BigDecimal("0.95");
  public static final BigDecimal NOTHING = new BigDecimal("0.00");

  /** Returns the correct positions that earn nothing. */
  public int floor(Rules rules, Grid grid) {
    int timid = 0;
    boolean perfect = true;
    for (int cell = 0; cell < grid.cells(); cell++) {
      boolean right = Rulebook.winningTake(rules, grid.n(cell), grid.m(cell)) <= 1;
      timid += right && grid.n(cell) > Rulebook.finalPile(rules) ? 1 : 0;
      perfect &= right;
    }
    return raw || perfect ? 0 : timid;
  }

  public BigDecimal mark(int correct, int positions, int floor, boolean perfect) {
    BigDecimal earned =
        points
            .multiply(BigDecimal.valueOf(Math.max(0, correct - floor)))
            .divide(BigDecimal.valueOf(positions - floor), 2, RoundingMode.DOWN);
    return perfect
        ? earned
        : earned.min(points.multiply(MOST_UNLESS_PERFECT).setScale(2, RoundingMode.DOWN));
  }
}
