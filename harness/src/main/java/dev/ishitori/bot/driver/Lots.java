package dev.ishitori.bot.driver;

import dev.ishitori.game.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hipparchus.random.MersenneTwister;
import org.jspecify.annotations.Nullable;

/**
 * Draws a game's lots for a bot whose takes are proved to follow from the position and the lots. A
 * take that it has made after the same lots then needs no asking. The stream is that of {@code
 * below} in {@code chance.py}.
 */
final class Lots {
  private static final int MAX_STEPS = 100_000;

  /** A point in a move: it draws below a bound next, or else it has its take. */
  private static final class Step {
    final Map<Integer, Step> byOutcome = new HashMap<>();
    int bound;
    long take;
  }

  private final Map<Position, Step> firstSteps = new HashMap<>();
  private final MersenneTwister twister = new MersenneTwister(0);

  /** The game's stream, as far as it has been needed. */
  private final List<Integer> words = new ArrayList<>();

  private int steps;
  private long key;
  private int used;
  private boolean followed;

  void newGame(long newKey) {
    key = newKey;
    words.clear();
    used = 0;
    followed = true;
  }

  /** Returns how many 32-bit words of its stream the game has used. */
  int used() {
    return used;
  }

  /** Leaves the rest of the game to the driver, which alone knows where the stream stands. */
  void loseTrack() {
    followed = false;
  }

  /** Returns the take, and uses up its lots, if the bot has drawn the same ones here before. */
  @Nullable Long take(Position at) {
    int before = used;
    Step step = followed ? firstSteps.get(at) : null;
    while (step != null && step.bound > 0) {
      step = step.byOutcome.get(below(step.bound));
    }
    if (step == null) {
      used = before;
      return null;
    }
    return step.take;
  }

  /** Notes a move that the bot has made itself, with a draw below each of some bounds. */
  void add(Position at, List<Integer> bounds, long take) {
    followed &= steps < MAX_STEPS;
    if (followed) {
      Step step = firstSteps.computeIfAbsent(at, unused -> newStep());
      for (int bound : bounds) {
        step.bound = bound;
        step = step.byOutcome.computeIfAbsent(below(bound), unused -> newStep());
      }
      step.take = take;
    }
  }

  void clear() {
    firstSteps.clear();
    steps = 0;
  }

  private Step newStep() {
    steps++;
    return new Step();
  }

  private int below(int bound) {
    int drawn;
    do {
      drawn = nextWord() >>> Integer.numberOfLeadingZeros(bound);
    } while (drawn >= bound);
    return drawn;
  }

  private int nextWord() {
    if (words.isEmpty()) {
      int high = (int) (key >>> 32);
      twister.setSeed(high == 0 ? new int[] {(int) key} : new int[] {(int) key, high});
    }
    if (used == words.size()) {
      words.add(twister.nextInt());
    }
    return words.get(used++);
  }
}
