package dev.ishitori.bot.starter;

import dev.ishitori.api.Rules;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The game that a starter is for, and the files that tell of it.
 *
 * @param method the name of the function that gives the take
 * @param options the students' options, each with its values
 * @param courseFiles the course's own code, each file at its path in the project
 */
public record StarterGame(
    Ruleset rules,
    Grid grid,
    String method,
    Map<String, List<String>> options,
    List<SubmittedFile> courseFiles) {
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

  /** Says which takes are legal, for the comment of a function whose limit has this name. */
  String legalTakes(String limit) {
    String most = rules.ending() == Rules.LEAVE_ONE ? "stones - 1" : "stones";
    return (rules.takeRule().isEmpty() ? "A take is at least 1." : rules.takeRule())
        + "\nIt is at most %s, and at most %s.".formatted(limit, most);
  }

  String optionsFile() {
    StringBuilder text = new StringBuilder();
    options.forEach(
        (option, values) ->
            values.forEach(value -> text.append(option + " " + quoted(value) + "\n")));
    return text.toString();
  }

  /** An argument file has no escapes, but joins quoted pieces that touch. */
  private static String quoted(String value) {
    String word = value.replaceFirst("^@", "@@").replaceAll("\\R", " ");
    return word.matches("[^\\s'\"]+") ? word : "'" + word.replace("'", "'\"'\"'") + "'";
  }

  /** Returns the options for a cell of the README, less those that its command does not take. */
  String optionsWithout(String... unfit) {
    if (Stream.of(unfit).allMatch(name -> options.getOrDefault(name, List.of()).isEmpty())) {
      return "@game.txt";
    }
    List<String> words = new ArrayList<>();
    options.forEach(
        (option, values) -> {
          if (!List.of(unfit).contains(option)) {
            values.forEach(value -> words.addAll(List.of(option, value)));
          }
        });
    return ShellWords.forShell(words).replace("|", "\\|");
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
