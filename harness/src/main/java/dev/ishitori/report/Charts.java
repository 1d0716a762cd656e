package dev.ishitori.report;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.ExampleGame;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.tournament.Results;
import dev.ishitori.tournament.Results.Ranked;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that the page's script draws. Each part has a budget, so that the page stays small
 * whatever the run's size.
 */
final class Charts {
  private static final int MAX_MAP_CELLS = 1_200_000;
  private static final int MAX_MAP_SIDE = 400;
  private static final int MAX_MATRIX_BOTS = 500;
  private static final int MAX_MOVES = 300_000;

  private final Report report;
  private final UnaryOperator<String> label;
  private final Grid grid;
  private final Ruleset rules;
  private final boolean audit;
  private final boolean failed;
  private final int piles;
  private final int rows;
  private final int columns;
  private final int maxMoves;

  /** The first cell of each part of the grid that some bot's map shows. */
  private final List<Integer> parts = new ArrayList<>();

  record Data(
      boolean audit,
      boolean cropped,
      List<Bot> bots,
      List<Part> parts,
      @Nullable Meetings meetings) {}

  record Bot(String name, boolean worse, @Nullable BotMap map, @Nullable Game game) {}

  /** A bot's values in one of the parts, with the row and column of its smallest mistake. */
  record BotMap(int part, int[] values, int @Nullable [] smallest) {}

  record Part(int[] ns, int[] ms, int[] best) {}

  /** Each move has in {@code better} the take that it should have been, or 0. */
  record Game(
      String opponent,
      int seat,
      int n,
      int m,
      int[] takes,
      int[] better,
      int winner,
      boolean cut,
      @Nullable String fault) {}

  /**
   * In the order of the standings, each bot's wins against each other when it moved first; -1 if
   * they did not meet.
   */
  record Meetings(long games, boolean exact, boolean cut, Number[][] firstWins) {}

  /** Takes what gives the name to show for a bot. */
  Charts(Report report, UnaryOperator<String> label) {
    this.report = report;
    this.label = label;
    grid = report.plan.settings().grid();
    rules = report.plan.settings().rules();
    audit = report.meetings().isEmpty();
    failed = !report.failure().isEmpty();
    piles = grid.ns().size();
    int bots = Math.max(1, report.bots().size());
    int cellsEach = MAX_MAP_CELLS / bots;
    int widest = Math.min(piles, MAX_MAP_SIDE);
    rows = NumberUtils.min(grid.ms().size(), MAX_MAP_SIDE, Math.max(10, cellsEach / widest));
    columns = Math.min(widest, cellsEach / rows);
    maxMoves = MAX_MOVES / bots;
  }

  Data data() {
    List<Bot> bots = report.bots().stream().map(this::bot).toList();
    return new Data(
        audit,
        rows * columns < grid.cells(),
        bots,
        parts.stream().map(this::part).toList(),
        report.meetings().map(Charts::meetings).orElse(null));
  }

  private Bot bot(BotReport bot) {
    return new Bot(
        label.apply(bot.name()),
        failed && bot.failed() && bot.map() != null,
        bot.map() == null ? null : map(bot.map()),
        bot.game() == null ? null : game(bot.game()));
  }

  /** Of a grid that is too large, an audit's map is the part with the smallest mistake. */
  private BotMap map(IntUnaryOperator values) {
    int smallest = audit ? new MistakeMap(grid, values).smallest() : -1;
    int top = Math.min(Math.max(0, smallest) / piles / rows * rows, grid.ms().size() - rows);
    int left = Math.min(Math.max(0, smallest) % piles / columns * columns, piles - columns);
    int first = top * piles + left;
    if (!parts.contains(first)) {
      parts.add(first);
    }
    return new BotMap(
        parts.indexOf(first),
        cells(first).map(values).toArray(),
        smallest < 0 ? null : new int[] {smallest / piles - top, smallest % piles - left});
  }

  private IntStream cells(int first) {
    return IntStream.range(0, rows * columns).map(i -> first + i / columns * piles + i % columns);
  }

  private Part part(int first) {
    return new Part(
        IntStream.range(0, columns).map(column -> grid.n(first + column)).toArray(),
        IntStream.range(0, rows).map(row -> grid.m(first + row * piles)).toArray(),
        cells(first).map(cell -> bestTake(new Position(grid.n(cell), grid.m(cell)))).toArray());
  }

  private int bestTake(Position at) {
    return rules.isOver(at.stones(), at.m()) ? 0 : rules.solver().bestTake(at.stones(), at.m());
  }

  private Game game(ExampleGame example) {
    Transcript game = example.game();
    Fault fault = game.fault();
    return new Game(
        SafeText.line(example.opponent()),
        example.seat(),
        game.n(),
        game.m(),
        Arrays.copyOf(game.takes(), Math.min(maxMoves, game.takes().length)),
        game.moves(rules).stream()
            .limit(maxMoves)
            .mapToInt(move -> move.isBlunder() ? bestTake(move.position()) : 0)
            .toArray(),
        game.winner(rules),
        game.takes().length > maxMoves,
        fault == null ? null : fault.kind().label());
  }

  private static Meetings meetings(Results results) {
    List<Ranked> ranking = results.ranking();
    int shown = Math.min(ranking.size(), MAX_MATRIX_BOTS);
    Number[][] wins = new Number[shown][shown];
    for (int row = 0; row < shown; row++) {
      int first = ranking.get(row).player();
      Arrays.setAll(wins[row], column -> firstWins(results, first, ranking.get(column).player()));
    }
    long games = results.tournament().gamesPerMatch();
    return new Meetings(games, results.isExpected(), shown < ranking.size(), wins);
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
