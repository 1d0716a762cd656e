package dev.ishitori.game;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.failure.BadInput;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Every position that the games of a grid can reach and in which a player must move, numbered from
 * the smallest.
 */
public final class Reachable {
  private static final int MAX_POSITIONS = 100_000;
  private static final long MAX_MOVES = 2_000_000;

  private final Ruleset rules;

  private final List<Position> positions;
  private final Map<Position, Integer> numbers = new HashMap<>();

  /** Finds them, or refuses a grid that has too many. */
  public Reachable(Ruleset rules, Grid grid) {
    this.rules = rules;

    Deque<Position> pending = new ArrayDeque<>();
    Consumer<Position> meet =
        at -> {
          if (!rules.isOver(at) && numbers.putIfAbsent(at, 0) == null) {
            pending.push(at);
          }
        };
    long moves = 0;
    for (int cell = 0; cell < grid.cells(); cell++) {
      meet.accept(grid.position(cell));
      while (!pending.isEmpty()) {
        Position at = pending.pop();
        moves += rules.takeCount(at.stones(), at.m());
        if (numbers.size() > MAX_POSITIONS || moves > MAX_MOVES) {
          throw new BadInput(
              "--exact: the grid's games reach over "
                  + Amounts.of(MAX_POSITIONS, "position")
                  + " or "
                  + Amounts.of(MAX_MOVES, "move")
                  + "; give a smaller -n or -m, or play the league");
        }
        rules.takesAt(at).forEach(take -> meet.accept(at.after(rules, take)));
      }
    }
    positions = numbers.keySet().stream().sorted().toList();
    IntStream.range(0, positions.size())
        .forEach(number -> numbers.put(positions.get(number), number));
  }

  public Ruleset rules() {
    return rules;
  }

  public int size() {
    return positions.size();
  }

  public Position get(int number) {
    return positions.get(number);
  }

  /** Returns a position's number, which is {@link #size} where the game is over. */
  public int numberOf(Position position) {
    return numbers.getOrDefault(position, size());
  }
}
