package dev.ishitori.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The times of games that are played over and over. For the mean a move counts at its fastest in
 * any lap, since other work on the machine can only add to it.
 */
final class Laps {
  private record Move(int game, int number) {}

  private final Map<Move, Long> fastest = new HashMap<>();
  private final List<long[]> games = new ArrayList<>();

  /** Takes a game's place in the lap, and the nanoseconds of its moves. */
  void add(int game, long... nanos) {
    games.add(nanos);
    for (int move = 0; move < nanos.length; move++) {
      fastest.merge(new Move(game, move), nanos[move], Math::min);
    }
  }

  Timing timing() {
    long[] sorted = games.stream().flatMapToLong(Arrays::stream).sorted().toArray();
    int count = sorted.length;
    if (count == 0) {
      return new Timing(0, 0, 0, 0);
    }
    double mean = fastest.values().stream().mapToLong(time -> time).average().orElseThrow();
    return new Timing(count, Math.round(mean), sorted[count - 1 - count / 100], sorted[count - 1]);
  }
}
