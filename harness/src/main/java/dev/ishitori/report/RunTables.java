package dev.ishitori.report;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.Grid;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.tournament.Pairings;
import dev.ishitori.tournament.Results;
import dev.ishitori.tournament.Results.Ranked;
import dev.ishitori.tournament.Standing;
import dev.ishitori.tournament.Tournament;
import java.math.BigDecimal;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The tables of a round-robin's files. */
final class RunTables {
  private static final int RATE_DECIMALS = 6;

  private RunTables() {}

  static Table<?> standings(Results results) {
    Table<Ranked> table =
        new Table<>("standings", results.ranking())
            .add("rank", Ranked::rank)
            .add("bot", line -> line.standing().entrant().shownAs())
            .add("games", line -> line.standing().games())
            .add("wins", line -> results.count(line.standing().wins()))
            .add("losses", line -> results.count(line.standing().losses()))
            .add("forfeits", line -> results.count(line.standing().forfeits()))
            .add("win_rate", RunTables::winRate)
            .add("accuracy", line -> line.standing().accuracy().rounded(RATE_DECIMALS))
            .add("rating", line -> elo(line.rating()))
            .add("win_rate_low", line -> rate(line.standing().interval().low()))
            .add("win_rate_high", line -> rate(line.standing().interval().high()))
            .add("wins_first", line -> results.count(line.standing().winsInSeat(0)))
            .add("wins_second", line -> results.count(line.standing().winsInSeat(1)))
            .add("converted", line -> line.standing().converted().rounded(RATE_DECIMALS))
            .add("stolen", line -> line.standing().stolen().rounded(RATE_DECIMALS))
            .add("steps_per_move", line -> line.standing().stepsPerMove().rounded(2));
    if (results.isExpected()) {
      table
          .add("method", line -> Table.label(line.standing().method()))
          .add("exploitability", line -> rate(line.standing().exploitability()));
    }
    return table
        .add("rating_low", line -> elo(line.rating() - line.margin()))
        .add("rating_high", line -> elo(line.rating() + line.margin()))
        .addParams(line -> line.standing().entrant());
  }

  static @Nullable BigDecimal winRate(Ranked line) {
    return rate(line.standing().wins() / line.standing().games());
  }

  private static @Nullable BigDecimal elo(double rating) {
    return Double.isNaN(rating) ? null : Amounts.rounded(rating, 1);
  }

  private static @Nullable BigDecimal rate(@Nullable Double share) {
    return share == null ? null : BigDecimal.valueOf(Math.round(share * 1e6), RATE_DECIMALS);
  }

  static Table<?> matches(Results results) {
    Pairings pairings = results.tournament().pairings();
    long games = results.tournament().gamesPerMatch();
    return new Table<>("matches", () -> IntStream.range(0, pairings.count()).boxed())
        .add("first", match -> name(pairings, pairings.first(match)))
        .add("second", match -> name(pairings, pairings.second(match)))
        .add("games", match -> games)
        .add("first_wins", match -> results.count(results.firstWins(match)))
        .add("second_wins", match -> results.count((double) games - results.firstWins(match)));
  }

  static Table<?> grid(Results results) {
    record Row(Standing bot, int cell) {}
    Grid grid = results.tournament().matchSettings().grid();
    Function<Standing, Stream<Row>> cells =
        bot -> IntStream.range(0, grid.cells()).mapToObj(cell -> new Row(bot, cell));
    return new Table<>("grid", () -> results.standings().stream().flatMap(cells))
        .add("bot", row -> row.bot.entrant().shownAs())
        .add("n", row -> grid.n(row.cell))
        .add("m", row -> grid.m(row.cell))
        .add("games", row -> row.bot.games() / grid.cells())
        .add("wins", row -> results.count(row.bot.winsInCell(row.cell)));
  }

  static Table<?> games(Tournament tournament) {
    record Row(String first, String second, long number, Transcript game) {}
    Pairings pairings = tournament.pairings();
    MatchSettings settings = tournament.matchSettings();
    BiConsumer<Integer, Consumer<Row>> games =
        (match, rows) -> {
          String first = name(pairings, pairings.first(match));
          String second = name(pairings, pairings.second(match));
          tournament.readGames(
              match, (game, number) -> rows.accept(new Row(first, second, number, game)));
        };
    return new Table<>("games", () -> IntStream.range(0, pairings.count()).boxed().mapMulti(games))
        .add("first", Row::first)
        .add("second", Row::second)
        .add("n", row -> row.game.n())
        .add("m", row -> row.game.m())
        .add("round", row -> settings.round(row.number) + 1)
        .add("winner", row -> row.game.winner(settings.rules()) == 0 ? row.first : row.second)
        .add("ending", row -> ending(row.game.fault()))
        .add("moves", row -> StringUtils.join(row.game.takes(), ' '));
  }

  private static String ending(@Nullable Fault fault) {
    return fault == null ? "last-stone" : fault.kind().label();
  }

  static Table<?> key(Plan plan) {
    return new Table<>("anonymize-key", plan.entrants())
        .add("pseudonym", Entrant::shownAs)
        .add("bot", Entrant::name)
        .add("id", Entrants::id)
        .add("sha256", Entrant::sha256);
  }

  private static String name(Pairings pairings, int player) {
    return pairings.players().get(player).shownAs();
  }
}
