import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ishitori.api.Bot;
import dev.ishitori.api.Game;
import dev.ishitori.api.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class MyBotTest {
  private static final Rules RULES = Rules.MISERE;

  /** A game in which the legal takes are the given pairs of a pile and a take. */
  private record Opening(
      int stones,
      int maxTake,
      boolean movesFirst,
      Rules rules,
      RandomGenerator random,
      Set<List<Integer>> legal)
      implements Game {
    @Override
    public boolean allows(int pile, int limit, int take) {
      return take <= limit && legal.contains(List.of(pile, take));
    }
  }

  /** Every position is won for one seat, so a perfect bot wins it from there against any play. */
  @Test
  void winsEveryPositionFromOneSeat() throws IOException {
    List<Boolean> winsFirst = new ArrayList<>(List.of(true, false));
    List<Boolean> winsSecond = new ArrayList<>(List.of(false, true));
    Set<List<Integer>> legal = new HashSet<>();
    for (String line : Files.readAllLines(Path.of("moves.txt"))) {
      int[] numbers = Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
      int stones = numbers[0];
      int maxTake = numbers[1];
      for (int i = 3; i < numbers.length; i += 2) {
        legal.add(List.of(stones, numbers[i]));
      }
      MyBot bot = new MyBot();
      if ((Object) bot instanceof Bot told) {
        told.newGame(new Opening(stones, maxTake, true, RULES, new SplittableRandom(0), legal));
      }
      int took = bot.take(stones, maxTake);
      int next = -1;
      boolean second = true;
      for (int i = 3; i < numbers.length; i += 2) {
        next = numbers[i] == took ? numbers[i + 1] : next;
        second &= winsFirst.get(numbers[i + 1]);
      }
      String move = "took " + took + " of " + stones + ", up to " + maxTake;
      assertTrue(next >= 0, move + ", which is illegal");
      assertTrue(second || winsSecond.get(next), move + ", but another take wins");
      winsFirst.add(winsSecond.get(next));
      winsSecond.add(second);
    }
  }
}
