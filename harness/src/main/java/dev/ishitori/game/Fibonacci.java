package dev.ishitori.game;

import dev.ishitori.api.Rules;
import java.util.Optional;

/**
 * Fibonacci Nim: the first take may be up to m, and each later one up to twice the last. A
 * position's m is the limit of its move.
 */
final class Fibonacci extends TabledRuleset {
  static final String TAKES = "fibonacci";

  Fibonacci(Rules ending) {
    super(ending, TAKES);
  }

  @Override
  public int takeCount(int stones, int m) {
    return Math.min(m, available(stones));
  }

  /** No pile is larger than the cap. */
  @Override
  public int nextM(int m, int take) {
    return Math.min(Range.MAX, 2 * take);
  }

  @Override
  public String whyIllegal(int stones, int m, long take) {
    return Rulesets.of(ending()).whyIllegal(stones, m, take)
        + (take > m && take <= stones ? " (m at first, then twice the last take)" : "");
  }

  @Override
  public String takeRule() {
    return "After the first move, a take may be up to twice the last.";
  }

  @Override
  public Optional<String> usualM(boolean audit) {
    return audit ? Optional.of("1..100") : Optional.empty();
  }

  @Override
  int tableFor(int m) {
    return 0;
  }

  /**
   * The table ignores the limit: a position is won if the pile's smallest winning take is within
   * it.
   */
  @Override
  public int bestTake(int stones, int m) {
    int take = super.bestTake(stones, m);
    return take <= m ? take : 0;
  }

  /**
   * Taking t wins if the pile that it leaves has no winning take up to 2t. A pile that is out of
   * reach in that way stays so for all larger ones, so a stack holds those that are left, with the
   * nearest on top.
   */
  @Override
  int[] solve(int table, int stones) {
    int[] best = new int[stones + 1];
    int[] targets = new int[stones + 1];
    int count = 0;
    for (int pile = available(1) == 0 || stuckPlayerWins() ? 1 : 0; pile <= stones; pile++) {
      while (count > 0
          && best[targets[count - 1]] != 0
          && best[targets[count - 1]] <= 2 * (pile - targets[count - 1])) {
        count--;
      }
      best[pile] = count == 0 ? 0 : pile - targets[count - 1];
      targets[count++] = pile;
    }
    return best;
  }
}
