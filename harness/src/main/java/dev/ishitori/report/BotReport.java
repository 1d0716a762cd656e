package dev.ishitori.report;

import dev.ishitori.game.Grid;
import dev.ishitori.game.match.ExampleGame;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What is said about one bot.
 *
 * @param failed whether its test case fails
 * @param lines what went wrong, and how to see it
 * @param map null if it has none
 * @param game its shortest game with a blunder; in a failed check, one with the regression
 */
record BotReport(
    String name,
    boolean failed,
    String summary,
    List<String> lines,
    @Nullable Cells map,
    @Nullable ExampleGame game) {
  /** Its value in each cell of its grid. */
  record Cells(Grid grid, IntUnaryOperator values) {}

  /** For a bot that has nothing to be drawn. */
  BotReport(String name, boolean failed, String summary, List<String> lines) {
    this(name, failed, summary, lines, null, null);
  }
}
