import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ishitori.api.Game;
import dev.ishitori.api.Rules;
import org.junit.jupiter.api.Test;

class MyBotTest {
  private static int opening(int stones, int maxTake) {
    MyBot bot = new MyBot();
    bot.newGame(Game.of(stones, maxTake, true, Rules.MISERE, 0));
    return bot.take(stones, maxTake);
  }

  @Test
  void leavesTheLastStoneToTheOpponent() {
    assertEquals(1, opening(2, 3));
  }

  @Test
  void everyTakeIsLegal() {
    for (int maxTake = 1; maxTake <= 10; maxTake++) {
      for (int stones = 1; stones <= 100; stones++) {
        int take = opening(stones, maxTake);
        assertTrue(
            take >= 1 && take <= Math.min(stones, maxTake),
            "took " + take + " of " + stones + ", up to " + maxTake);
      }
    }
  }
}
