package dev.ishitori.bot.driver;

import dev.ishitori.game.Range;
import java.util.HashMap;
import java.util.Map;

/**
 * What a bot has always taken in the positions that it has met. It only foresees questions, and
 * never answers one.
 */
final class Habits {
  private static final int MAX_POSITIONS = 200_000;

  private final Map<Long, Integer> takes = new HashMap<>();

  private static long key(int stones, int m) {
    return (long) stones * (Range.MAX + 1) + m;
  }

  /** Notes a legal take, or with 0 anything else. */
  void note(int stones, int m, int take) {
    if (takes.size() < MAX_POSITIONS) {
      takes.merge(key(stones, m), take, (earlier, later) -> earlier.equals(later) ? earlier : 0);
    }
  }

  /** Returns the one take that it has made there, or else 0. */
  int take(int stones, int m) {
    return takes.getOrDefault(key(stones, m), 0);
  }
}
