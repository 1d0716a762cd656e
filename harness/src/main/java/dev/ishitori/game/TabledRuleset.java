package dev.ishitori.game;

import dev.ishitori.api.Rules;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A rule set that is solved by backward induction, into tables with an entry for each pile. Limits
 * that play alike share a table.
 */
abstract class TabledRuleset implements Ruleset, Solver {
  /** The tables lie in a worker's heap, beside the bots. */
  private static final long MAX_ENTRIES = 4L * (Range.MAX + 1);

  private static final int MIN_PILES = 128;

  private final Rules ending;
  private final String takes;
  private volatile @Nullable Table[] tables = {};

  /** Its final field lets other threads read it without a lock. */
  private record Table(int[] best) {}

  TabledRuleset(Rules ending, String takes) {
    this.ending = ending;
    this.takes = takes;
  }

  /** Returns the number of the table for a limit. */
  abstract int tableFor(int m);

  /** Returns for each pile up to {@code stones} the smallest take that wins, or 0. */
  abstract int[] solve(int table, int stones);

  @Override
  public final Rules ending() {
    return ending;
  }

  @Override
  public final String takes() {
    return takes;
  }

  @Override
  public final Solver solver() {
    return this;
  }

  @Override
  public void prepare(Grid grid) {
    int stones = grid.ns().last();
    int[] wanted =
        IntStream.range(0, grid.ms().size())
            .map(i -> tableFor(grid.ms().get(i)))
            .distinct()
            .toArray();
    if (wanted.length * (stones + 1L) > MAX_ENTRIES) {
      throw tooLarge(
          Amounts.of(wanted.length, "value")
              + " of m that play differently, each up to "
              + Amounts.of(stones, "stone"));
    }
    for (int table : wanted) {
      grow(table, stones, stones);
    }
  }

  final BadInput tooLarge(String what) {
    return new BadInput(
        "--takes "
            + SafeText.clipped(takes, 40)
            + ": "
            + what
            + ", is too much to solve; give a smaller -n, or fewer values of -m");
  }

  @Override
  public int bestTake(int stones, int m) {
    int number = tableFor(m);
    @Nullable Table[] all = tables;
    Table table = number < all.length ? all[number] : null;
    return (table != null && stones < table.best.length
            ? table.best
            : grow(number, stones, Math.min(Range.MAX, Math.max(MIN_PILES, 2 * stones))))
        [stones];
  }

  private synchronized int[] grow(int number, int needed, int stones) {
    if (number >= tables.length) {
      tables = Arrays.copyOf(tables, Math.max(2 * tables.length, number + 1));
    }
    Table table = tables[number];
    if (table == null || table.best.length <= needed) {
      table = new Table(solve(number, stones));
      tables[number] = table;
    }
    return table.best;
  }

  @Override
  public final int blunders(int stones, int m, int take, int best) {
    return best != 0 && take != best && isWon(stones - take, nextM(m, take)) ? 1 : 0;
  }

  @Override
  public boolean hasOneWinningTake() {
    return false;
  }

  @Override
  public int likeness(int stones, int m) {
    return isOver(stones, m) ? -1 : bestTake(stones, m);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof TabledRuleset rules && name().equals(rules.name());
  }

  @Override
  public final int hashCode() {
    return name().hashCode();
  }
}
