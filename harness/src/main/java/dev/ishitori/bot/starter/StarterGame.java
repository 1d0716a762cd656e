package dev.ishitori.bot.starter;

import static java.util.stream.Collectors.joining;

import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import java.util.HashMap;
import java.util.Map;

/**
 * The game that a starter is for, and the files that tell of it.
 *
 * @param options what the user chose, each with its value
 */
public record StarterGame(Ruleset rules, Grid grid, Map<String, String> options) {
  private static final int PILES = 40;
  private static final int LIMITS = 10;

  /** Returns the smallest take of all, which is legal wherever any is. */
  int leastTake() {
    int stones = grid.ns().last();
    int m = grid.ms().last();
    if (rules.isOver(stones, m)) {
      throw new BadInput("no position has a legal take; give larger values for -n or -m");
    }
    return rules.take(stones, m, 0);
  }

  String describe() {
    return (rules.takeRule().isEmpty()
            ? "A take is from 1 to the limit that your bot is told."
            : rules.takeRule() + " It may not be over the limit that your bot is told.")
        + "\n"
        + rules.goal();
  }

  String optionsFile() {
    return options.entrySet().stream()
        .map(each -> each.getKey() + " " + each.getValue().replace(" ", "") + "\n")
        .collect(joining());
  }

  /**
   * Lists the small positions, each after all that it leads to. The starter's README has the
   * format.
   */
  String movesFile() {
    Map<Position, Integer> lines = new HashMap<>();
    StringBuilder text = new StringBuilder();
    int limits = Math.min(LIMITS, grid.ms().size());
    int least = leastTake();
    for (int stones = least; stones <= Math.min(grid.ns().last(), least + PILES - 1); stones++) {
      for (int row = 0; row < limits; row++) {
        lineOf(
            new Position(stones, row == limits - 1 ? grid.ms().last() : grid.ms().get(row)),
            lines,
            text);
      }
    }
    return text.toString();
  }

  private int lineOf(Position at, Map<Position, Integer> lines, StringBuilder text) {
    if (rules.isOver(at.stones(), at.m())) {
      return rules.stuckPlayerWins() ? 0 : 1;
    }
    Integer known = lines.get(at);
    if (known != null) {
      return known;
    }
    int count = rules.takeCount(at.stones(), at.m());
    StringBuilder line =
        new StringBuilder(at.stones() + " " + rules.maxTake(at.stones(), at.m()) + " " + count);
    for (int i = 0; i < count; i++) {
      int take = rules.take(at.stones(), at.m(), i);
      int next = lineOf(at.after(rules, take), lines, text);
      line.append(' ').append(take).append(' ').append(next);
    }
    text.append(line).append('\n');
    int number = lines.size() + 2;
    lines.put(at, number);
    return number;
  }
}
