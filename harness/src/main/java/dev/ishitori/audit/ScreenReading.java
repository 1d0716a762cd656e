package dev.ishitori.audit;

import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import java.util.List;
import java.util.stream.Stream;

/**
 * A way to read a program's screens under which they follow the arithmetic of the game.
 *
 * @param says the pattern for {@code --says}
 * @param confirmed whether the screens show the pile, and the games end with it
 */
record ScreenReading(String says, List<Game> games, boolean confirmed) {
  /** Few games allow a larger take. */
  static final int USUAL_LIMIT = 12;

  /** One of the program's takes, and the pile that it faced. */
  record Take(int stones, int take) {}

  /** One game, as it is read. {@code ours} is the pile at our first take. */
  record Game(int start, int ours, List<Take> takes) {
    boolean botFirst() {
      return ours < start;
    }
  }

  Stream<Take> takes() {
    return games.stream().flatMap(game -> game.takes.stream());
  }

  int largestTake() {
    return takes().mapToInt(Take::take).max().orElse(0);
  }

  /** Numbers can add up by chance, but then seldom with takes that leave most of the pile. */
  boolean isAGame() {
    int largestPile = games.stream().mapToInt(Game::start).max().orElse(0);
    return largestTake() <= Math.max(USUAL_LIMIT, largestPile / 2 + 1);
  }

  boolean alwaysStartsFrom(int n) {
    return games.stream().allMatch(game -> game.start == n);
  }

  /** Returns who starts in the games, each once. */
  List<Boolean> starters() {
    return games.stream().map(Game::botFirst).distinct().toList();
  }

  /** Returns the share of its won positions that it kept won. */
  double skill(Ruleset rules, int m) {
    return takes()
        .filter(move -> move.stones > 1 && rules.isWon(move.stones, m))
        .mapToInt(move -> rules.isRight(new Position(move.stones, m), move.take) ? 1 : 0)
        .average()
        .orElse(0);
  }
}
