package dev.ishitori.tournament;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Fault;
import dev.ishitori.tournament.stats.BradleyTerry;
import dev.ishitori.tournament.stats.Interval;
import dev.ishitori.tournament.stats.SamplingError;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a finished tournament adds up to. Its size depends on the bots and the grid, but not on the
 * rounds.
 */
public final class Results {
  private static final int WIN_DECIMALS = 4;

  /** Puts the higher win rate first, and of equal ones the fewer forfeits. */
  private static final Comparator<Standing> BY_MERIT =
      byRate(Standing::wins).reversed().thenComparing(byRate(Standing::forfeits));

  private final Tournament tournament;
  private final Pairings pairings;
  private final List<Standing> standings = new ArrayList<>();
  private final double[] firstWins;
  private final int wonCells;

  private final List<Ranked> ranking = new ArrayList<>();

  /**
   * A line of the standings.
   *
   * @param player the bot's number in the {@link Pairings}
   * @param couldSwap whether another seed could well swap it with some other bot
   */
  public record Ranked(int rank, int player, Standing standing, double rating, boolean couldSwap) {}

  public Results(Tournament tournament) {
    this.tournament = tournament;
    this.pairings = tournament.pairings();
    this.firstWins = new double[pairings.count()];

    Grid grid = tournament.matchSettings().grid();
    pairings.players().forEach(player -> standings.add(new Standing(player, grid.cells())));
    Ruleset rules = tournament.matchSettings().rules();
    byte[] won = new byte[grid.cells()];
    for (int cell = 0; cell < won.length; cell++) {
      int stones = grid.n(cell);
      int m = grid.m(cell);
      won[cell] = (byte) (rules.isWon(stones, m) ? 1 : 0);
    }
    wonCells = IntStream.range(0, won.length).map(cell -> won[cell]).sum();
    SamplingError error =
        new SamplingError(rules.solver(), grid, tournament.plan().settings().run().rounds());
    ExactLeague exact =
        tournament.plan().settings().exact()
            ? new ExactLeague(tournament, tournament.surveys())
            : null;
    for (int match = 0; match < pairings.count(); match++) {
      OptionalDouble computed =
          exact == null
              ? OptionalDouble.empty()
              : exact.firstWins(pairings.first(match), pairings.second(match));
      if (computed.isPresent()) {
        firstWins[match] = computed.getAsDouble();
      } else {
        add(match, won, error);
      }
    }
    for (int player = 0; exact != null && player < standings.size(); player++) {
      exact.addTo(standings.get(player), player, won);
    }
    if (!standings.isEmpty()) {
      rank(exact);
    }
  }

  private void add(int match, byte[] won, SamplingError error) {
    Standing first = standings.get(pairings.first(match));
    Standing second = standings.get(pairings.second(match));
    long rounds = tournament.plan().settings().run().rounds();
    int[] wins = new int[won.length];
    boolean[] chance = {false};
    MatchLog.Ending ending =
        tournament
            .log()
            .read(
                match,
                tally -> {
                  tally.firstWins().addTo(wins, (int) (tally.from() % wins.length));
                  first.add(tally.first(), 0, second.entrant());
                  second.add(tally.second(), 1, first.entrant());
                  chance[0] |= tally.first().chance() || tally.second().chance();
                });
    Fault last = ending.last();
    if (last != null) {
      (last.seat() == 0 ? first : second)
          .faults()
          .addUnplayed(last.kind(), tournament.gamesPerMatch() - ending.played());
      for (int cell = 0; cell < wins.length && last.seat() == 1; cell++) {
        wins[cell] +=
            (int)
                (rounds
                    - ending.played() / wins.length
                    - (cell < ending.played() % wins.length ? 1 : 0));
      }
    }
    long all = 0;
    long kept = 0;
    for (int cell = 0; cell < wins.length; cell++) {
      all += wins[cell];
      kept += wins[cell] & -won[cell];
    }
    long games = tournament.gamesPerMatch();
    long wonStarts = rounds * wonCells;
    firstWins[match] = (double) all;
    first.addCells(0, wins, rounds);
    second.addCells(1, wins, rounds);
    first.addGames(0, games, (double) all, wonStarts, (double) kept);
    second.addGames(
        1,
        games,
        (double) (games - all),
        games - wonStarts,
        (double) (games - wonStarts - (all - kept)));
    if (chance[0]) {
      double variance = error.variance(wins);
      first.addChance(variance);
      second.addChance(variance);
    }
  }

  private void rank(@Nullable ExactLeague exact) {
    double[] ratings =
        BradleyTerry.rate(standings.size(), pairings, firstWins, tournament.gamesPerMatch());
    List<Integer> order =
        IntStream.range(0, standings.size())
            .boxed()
            .sorted(
                Comparator.comparing(standings::get, BY_MERIT)
                    .thenComparing(player -> standings.get(player).entrant().shownAs()))
            .toList();
    List<Interval> intervals = standings.stream().map(Standing::interval).toList();
    for (int player : order) {
      Ranked above = ranking.isEmpty() ? null : ranking.get(ranking.size() - 1);
      Standing standing = standings.get(player);
      ranking.add(
          new Ranked(
              above != null && BY_MERIT.compare(above.standing, standing) == 0
                  ? above.rank
                  : ranking.size() + 1,
              player,
              standing,
              ratings[player],
              order.stream()
                  .anyMatch(
                      other ->
                          other != player
                              && intervals.get(player).couldCross(intervals.get(other))
                              && !areTwins(exact, player, other))));
    }
  }

  /** Compares a count for each game. In a gauntlet one bot plays more games than the rest. */
  private static Comparator<Standing> byRate(ToDoubleFunction<Standing> count) {
    return (one, other) ->
        Amounts.rounded(count.applyAsDouble(one), WIN_DECIMALS)
            .multiply(BigDecimal.valueOf(other.games()))
            .compareTo(
                Amounts.rounded(count.applyAsDouble(other), WIN_DECIMALS)
                    .multiply(BigDecimal.valueOf(one.games())));
  }

  /** No name enters an exact league, so bots that play alike have the same luck, and stay level. */
  private boolean areTwins(@Nullable ExactLeague exact, int one, int other) {
    return exact != null
        && (exact.haveOnePolicy(one, other)
            || standings
                .get(one)
                .entrant()
                .sha256()
                .equals(standings.get(other).entrant().sha256()))
        && BY_MERIT.compare(standings.get(one), standings.get(other)) == 0;
  }

  /** Returns a count as reports give it: whole if the games were played, and else with decimals. */
  public Number count(double value) {
    return tournament.plan().settings().exact()
        ? Amounts.rounded(Math.max(0, value), WIN_DECIMALS)
        : (Number) (long) value;
  }

  public Tournament tournament() {
    return tournament;
  }

  /** Returns the bots by win rate, then by forfeits, then by name. */
  public List<Ranked> ranking() {
    return ranking;
  }

  /** Returns the bots in the order of the plan. */
  public List<Standing> standings() {
    return standings;
  }

  public double firstWins(int match) {
    return firstWins[match];
  }
}
