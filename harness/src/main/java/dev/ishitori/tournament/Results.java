package dev.ishitori.tournament;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.Tally;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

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

  private final RatingError ratingError;
  private final List<Ranked> ranking = new ArrayList<>();

  /**
   * A line of the standings.
   *
   * @param player the bot's number in the {@link Pairings}
   * @param margin half the width of the rating's 95% interval, or NaN if that is not worked out
   * @param couldSwap whether another seed could well swap it with some other bot
   */
  public record Ranked(
      int rank, int player, Standing standing, double rating, double margin, boolean couldSwap) {}

  public Results(Tournament tournament) {
    this.tournament = tournament;
    this.pairings = tournament.pairings();
    this.firstWins = new double[pairings.count()];

    this.ratingError = new RatingError(pairings.players().size(), pairings.schedule());
    Grid grid = tournament.matchSettings().grid();
    Ruleset rules = tournament.matchSettings().rules();
    boolean[] won = new boolean[grid.cells()];
    for (int cell = 0; cell < won.length; cell++) {
      won[cell] = rules.isWon(grid.n(cell), grid.m(cell));
    }
    pairings.players().forEach(player -> standings.add(new Standing(player, won)));
    SamplingError error =
        new SamplingError(rules.solver(), grid, tournament.plan().settings().run().rounds());
    IntStream.range(0, pairings.count())
        .filter(tournament.played())
        .forEach(match -> addPlayed(match, error));
    tournament.addComputed(standings, firstWins);
    if (!standings.isEmpty()) {
      rank();
    }
  }

  private void addPlayed(int match, SamplingError error) {
    Standing first = standings.get(pairings.first(match));
    Standing second = standings.get(pairings.second(match));
    long rounds = tournament.plan().settings().run().rounds();
    int[] wins = new int[tournament.matchSettings().grid().cells()];
    Ruleset rules = tournament.matchSettings().rules();
    boolean[] chance = {false};
    Consumer<Tally> add =
        tally -> {
          tally.firstWins().addTo(wins, (int) (tally.from() % wins.length));
          first.add(tally.first(), 0, second.entrant(), rules);
          second.add(tally.second(), 1, first.entrant(), rules);
          chance[0] |= tally.first().chance() || tally.second().chance();
        };
    MatchLog.Ending ending = tournament.log().read(match, add);
    Fault last = ending.last();
    if (last != null) {
      Standing out = last.seat() == 0 ? first : second;
      out.faults().addUnplayed(last.kind(), tournament.gamesPerMatch() - ending.played());
    }
    ending.addForfeitedTo(wins, rounds);
    double[][] seatWins = new double[2][wins.length];
    long all = 0;
    for (int cell = 0; cell < wins.length; cell++) {
      seatWins[0][cell] = wins[cell];
      seatWins[1][cell] = (double) (rounds - wins[cell]);
      all += wins[cell];
    }
    firstWins[match] = (double) all;
    first.addGames(0, seatWins[0], rounds);
    second.addGames(1, seatWins[1], rounds);
    if (chance[0]) {
      double variance = error.variance(wins);

      first.addChance(variance);
      second.addChance(variance);
      ratingError.addMatch(match, variance);
    }
  }

  private void rank() {
    double[] ratings =
        BradleyTerry.rate(
            standings.size(), pairings.schedule(), firstWins, tournament.gamesPerMatch());
    for (int player = 0; player < standings.size(); player++) {
      ratingError.addSamples(player, standings.get(player).sampleLuck());
    }
    double[] margins = ratingError.margins(ratings, tournament.gamesPerMatch());
    List<Integer> order =
        IntStream.range(0, standings.size())
            .boxed()
            .sorted(
                Comparator.comparing(standings::get, BY_MERIT)
                    .thenComparing(player -> standings.get(player).entrant().shownAs()))
            .toList();
    List<Interval> intervals = standings.stream().map(Standing::interval).toList();
    for (int player : order) {
      Standing standing = standings.get(player);
      boolean couldSwap =
          order.stream()
              .filter(other -> other != player)
              .filter(other -> intervals.get(player).couldCross(intervals.get(other)))
              .anyMatch(other -> !stayLevel(standing, standings.get(other)));
      ranking.add(
          new Ranked(
              nextRank(standing), player, standing, ratings[player], margins[player], couldSwap));
    }
  }

  /** Bots of equal merit share a rank. */
  private int nextRank(Standing standing) {
    Ranked above = ranking.isEmpty() ? null : ranking.get(ranking.size() - 1);
    return above != null && BY_MERIT.compare(above.standing, standing) == 0
        ? above.rank
        : ranking.size() + 1;
  }

  private static boolean stayLevel(Standing one, Standing other) {
    return one.sharesLuckWith(other) && BY_MERIT.compare(one, other) == 0;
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

  /** Returns whether the counts are expected values, as in an exact league. */
  public boolean isExpected() {
    return tournament.league().isExpected();
  }

  /** Returns a count as reports give it: whole if the games were played, and else with decimals. */
  public Number count(double value) {
    return isExpected() ? Amounts.rounded(Math.max(0, value), WIN_DECIMALS) : (Number) (long) value;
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

  /** Returns how much the wins of a played match would vary with the seed. */
  double variance(int match) {
    return ratingError.ofMatch(match);
  }

  public double firstWins(int match) {
    return firstWins[match];
  }
}
