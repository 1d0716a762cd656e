package dev.ishitori.examples;

import dev.ishitori.api.Bot;
import dev.ishitori.api.Game;

/**
 * 3. Memory within a game: answer the opponent's last take.
 *
 * <p>Every game gets a new instance, so fields need no resetting. Making each pair of takes add up
 * to {@code maxTake + 1} keeps a won game won, but this bot never finds its way into one, and an
 * audit shows it.
 */
public final class E03Mirror implements Bot {
  private int leftLastTime;

  @Override
  public void newGame(Game game) {
    leftLastTime = game.stones();
  }

  @Override
  public int take(int stones, int maxTake) {
    int theirs = leftLastTime - stones;
    int answer = theirs == 0 ? 1 : maxTake + 1 - theirs;
    int take = Math.max(1, Math.min(answer, stones - 1));
    leftLastTime = stones - take;
    return take;
  }
}
