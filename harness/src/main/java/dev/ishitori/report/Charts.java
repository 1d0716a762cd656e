package dev.ishitori.report;

import static dev.ishitori.report.PageData.numbers;
import static dev.ishitori.report.PageData.objects;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.ExampleGame;
import dev.ishitori.tournament.Results;
import dev.ishitori.tournament.Results.Ranked;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Writes the numbers that the page's script draws. Each part has a budget, so that the page stays
 * small whatever the run's size.
 */
final class Charts {
  private static final int MAX_MAP_CELLS = 1_200_000;
  private static final int MAX_MAP_SIDE = 400;
  private static final int MAX_MATRIX_BOTS = 500;
  private static final int MAX_MOVES = 300_000;

  private final Report report;
  private final UnaryOperator<String> label;
  private final JsonGenerator json;
  private final Ruleset rules;
  private final boolean audit;
  private final boolean failed;
  private final int cellsEach;
  private final int maxMoves;

  /** Each part of a grid that some bot's map shows. */
  private final List<Part> parts = new ArrayList<>();

  private record Part(Grid grid, int first, int rows, int columns) {
    IntStream cells() {
      int piles = grid.ns().size();
      return IntStream.range(0, rows * columns).map(i -> first + i / columns * piles + i % columns);
    }

    boolean isCropped() {
      return rows * columns < grid.cells();
    }
  }

  /** Takes what gives the name to show for a bot. */
  Charts(Report report, UnaryOperator<String> label, JsonGenerator json) {
    this.json = json;
    this.report = report;
    this.label = label;
    rules = report.plan.settings().rules();
    audit = report.meetings().isEmpty();
    failed = !report.failure().isEmpty();
    int bots = Math.max(1, report.bots().size());
    // A league's page needs room for its games too.
    cellsEach = MAX_MAP_CELLS / (audit ? 1 : 2) / bots;
    maxMoves = MAX_MOVES / bots;
  }

  void write() throws IOException {
    json.writeBooleanField("audit", audit);
    objects(json, "bots", report.bots(), this::bot);
    objects(json, "parts", parts, this::part);
    json.writeBooleanField("cropped", parts.stream().anyMatch(Part::isCropped));
    if (report.meetings().isPresent()) {
      meetings(report.meetings().get());
      new KnownGames(report.meetings().get(), json).write();
    }
  }

  private void bot(BotReport bot) throws IOException {
    json.writeStringField("name", label.apply(bot.name()));
    if (bot.map() != null) {
      json.writeBooleanField("worse", failed && bot.failed());
      map(bot.map().grid(), bot.map().values());
    }
    if (bot.game() != null) {
      game(bot.game());
    }
  }

  /** Of a grid that is too large, an audit's map is the part with the smallest mistake. */
  private void map(Grid grid, IntUnaryOperator values) throws IOException {
    int piles = grid.ns().size();
    int widest = Math.min(piles, MAX_MAP_SIDE);
    int rows = NumberUtils.min(grid.ms().size(), MAX_MAP_SIDE, Math.max(10, cellsEach / widest));
    int columns = Math.min(widest, cellsEach / rows);
    int smallest = audit ? new MistakeMap(grid, values).smallest() : -1;
    int top = Math.min(Math.max(0, smallest) / piles / rows * rows, grid.ms().size() - rows);
    int left = Math.min(Math.max(0, smallest) % piles / columns * columns, piles - columns);
    Part part = new Part(grid, top * piles + left, rows, columns);
    if (!parts.contains(part)) {
      parts.add(part);
    }
    json.writeNumberField("part", parts.indexOf(part));
    numbers(json, "map", part.cells().map(values));
    if (smallest >= 0) {
      numbers(json, "smallest", IntStream.of(smallest / piles - top, smallest % piles - left));
    }
  }

  private void part(Part part) throws IOException {
    Grid grid = part.grid;
    numbers(
        json, "ns", IntStream.range(0, part.columns).map(column -> grid.n(part.first + column)));
    numbers(
        json,
        "ms",
        IntStream.range(0, part.rows).map(row -> grid.m(part.first + row * grid.ns().size())));
    numbers(json, "best", part.cells().map(cell -> bestTake(grid.position(cell))));
  }

  private int bestTake(Position at) {
    return rules.isOver(at.stones(), at.m()) ? 0 : rules.solver().bestTake(at.stones(), at.m());
  }

  private void game(ExampleGame example) throws IOException {
    json.writeObjectFieldStart("game");
    json.writeStringField("opponent", SafeText.line(example.opponent()));
    json.writeNumberField("seat", example.seat());
    StoneGame.write(json, rules, example.game(), maxMoves);
    json.writeEndObject();
  }

  /**
   * Writes, in the order of the standings, each bot's wins against each other when it moved first;
   * -1 if they did not meet.
   */
  private void meetings(Results results) throws IOException {
    List<Ranked> shown = results.ranking().stream().limit(MAX_MATRIX_BOTS).toList();
    json.writeObjectFieldStart("meetings");
    json.writeNumberField("games", results.tournament().gamesPerMatch());
    json.writeBooleanField("exact", results.isExpected());
    json.writeBooleanField("cut", shown.size() < results.ranking().size());
    json.writeArrayFieldStart("firstWins");
    for (Ranked first : shown) {
      json.writeStartArray();
      for (Ranked second : shown) {
        json.writeObject(firstWins(results, first.player(), second.player()));
      }
      json.writeEndArray();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  /** Expected wins keep two decimals, and are not rounded to all the games or to none. */
  private static Number firstWins(Results results, int first, int second) {
    int match = results.tournament().pairings().match(first, second);
    if (match < 0) {
      return -1;
    }
    double wins = results.firstWins(match);
    double games = (double) results.tournament().gamesPerMatch();
    return results.isExpected()
        ? Amounts.rounded(games * Amounts.offEnds(wins / games, 0.01 / games), 2)
        : results.count(wins);
  }
}
