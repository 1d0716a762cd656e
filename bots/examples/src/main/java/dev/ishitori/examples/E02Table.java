package dev.ishitori.examples;

import dev.ishitori.api.Bot;
import dev.ishitori.api.Game;
import dev.ishitori.api.Rules;

/**
 * 2. Dynamic programming: solve the game in {@code newGame}, then look moves up.
 *
 * <p>{@code newGame} has 100 times a move's step budget, so it is the place for such work. It also
 * tells the rules, which makes this bot perfect under all three.
 */
public final class E02Table implements Bot {
  /** For each pile, a take that wins, or 0 where none does. */
  private int[] winningTake = new int[0];

  @Override
  public void newGame(Game game) {
    winningTake = new int[game.stones() + 1];
    // The smallest pile that loses for whoever faces it.
    int lastLost = game.rules() == Rules.NORMAL ? 0 : 1;
    for (int pile = lastLost + 1; pile <= game.stones(); pile++) {
      if (pile - lastLost <= game.maxTake()) {
        winningTake[pile] = pile - lastLost;
      } else {
        lastLost = pile;
      }
    }
  }

  @Override
  public int take(int stones, int maxTake) {
    return Math.max(1, winningTake[stones]);
  }
}
