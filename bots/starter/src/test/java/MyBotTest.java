import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ishitori.api.Bot;
import dev.ishitori.api.Game;
import dev.ishitori.api.Rules;
import org.junit.jupiter.api.Test;

class MyBotTest {
  private static int opening(int stones, int maxTake) {
    MyBot bot = new MyBot();
    if ((Object) bot instanceof Bot told) {
      told.newGame(Game.of(stones, maxTake, true, Rules.MISERE, 0));
    }
    return bot.take(stones, maxTake);
  }

  @Test
  void leavesTheLastStoneToTheOpponent() {
    assertEquals(1, opening(2, 3));
  }

  /** Every pile is won for one seat, so a perfect bot wins it from that seat against any play. */
  @Test
  void winsEveryPileFromOneSeat() {
    for (int maxTake = 1; maxTake <= 10; maxTake++) {
      boolean[] winsMovingFirst = new boolean[101];
      boolean[] winsMovingSecond = new boolean[101];
      winsMovingFirst[0] = true;
      for (int stones = 1; stones <= 100; stones++) {
        int take = opening(stones, maxTake);
        int most = Math.min(stones, maxTake);
        winsMovingFirst[stones] = take >= 1 && take <= most && winsMovingSecond[stones - take];
        winsMovingSecond[stones] = true;
        for (int reply = 1; reply <= most; reply++) {
          winsMovingSecond[stones] &= winsMovingFirst[stones - reply];
        }
        assertTrue(
            winsMovingFirst[stones] || winsMovingSecond[stones],
            "took " + take + " of " + stones + ", up to " + maxTake + ", but another take wins");
      }
    }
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
