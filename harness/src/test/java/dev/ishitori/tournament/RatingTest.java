package dev.ishitori.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.BuiltinPlayer;
import dev.ishitori.game.match.Referee;
import dev.ishitori.support.Induction;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RatingTest {
  private record RoundRobin(int bots) implements BradleyTerry.Matches {
    @Override
    public int count() {
      return bots * (bots - 1) / 2;
    }

    @Override
    public int first(int match) {
      return (int) ((1 + Math.sqrt(1 + 8.0 * match)) / 2);
    }

    @Override
    public int second(int match) {
      return match - first(match) * (first(match) - 1) / 2;
    }
  }

  @Test
  void twoBotsDifferByTheLogOfTheirOdds() {
    // With the extra half game each the odds are 75.5 to 25.5, and 400 log10 of that is 188.563.
    assertThat(BradleyTerry.rate(2, new RoundRobin(2), new double[] {75}, 100))
        .containsExactly(new double[] {1500 - 94.281, 1500 + 94.281}, within(0.001));
  }

  @Test
  void knownStrengthsAreRecovered() {
    double[] truth = {1100, 1450, 1500, 1550, 1900};
    RoundRobin all = new RoundRobin(truth.length);
    double[] wins =
        IntStream.range(0, all.count())
            .mapToLong(
                match ->
                    Math.round(
                        1e12
                            / (1
                                + Math.pow(
                                    10,
                                    (truth[all.second(match)] - truth[all.first(match)]) / 400))))
            .asDoubleStream()
            .toArray();
    assertThat(BradleyTerry.rate(truth.length, all, wins, 1_000_000_000_000L))
        .containsExactly(truth, within(0.01));
  }

  @Property(seed = "1", tries = 60)
  void ratingsAreFiniteAndInOrderWhenEveryMatchIsOneSided(
      @ForAll @IntRange(min = 2, max = 60) int bots, @ForAll @IntRange(max = 14) int digits) {
    long games = (long) Math.pow(10, digits);
    double[] wins = new double[new RoundRobin(bots).count()];
    Arrays.fill(wins, (double) games);
    double[] ratings = BradleyTerry.rate(bots, new RoundRobin(bots), wins, games);
    assertThat(Arrays.stream(ratings).allMatch(Double::isFinite)).isTrue();
    assertThat(ratings).isSorted().doesNotHaveDuplicates();
    assertThat(ratings[0] + ratings[bots - 1]).isCloseTo(3000, within(0.1));
  }

  @Test
  void twoBotsWithABinomialVarianceGetTheErrorOfTheLogOdds() {
    // The log of the odds has a standard error of 1 / sqrt(10,000 / 4), and each rating has half.
    RatingError error = new RatingError(2, new RoundRobin(2));
    error.addMatch(0, 2_500);
    double margin = 1.96 * 0.01 * 400 / Math.log(10);
    assertThat(error.margins(new double[] {1500, 1500}, 10_000))
        .containsExactly(new double[] {margin, margin}, within(0.001));
  }

  /**
   * Plays a league of noisy bots under many seeds, and counts the intervals that hold the truth.
   */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "0 0.1 0.3 1, 5..50, 2..5, 1, false",
    "0.1 0.12 0.2, 21, 3, 100, false",
    "0.1 0 0.3 1, 5..30, 2..5, 2, true"
  })
  void intervalsCoverAbout95Percent(
      String bots, String ns, String ms, int rounds, boolean gauntlet) {
    double[] noise = Arrays.stream(bots.split(" ")).mapToDouble(Double::parseDouble).toArray();
    Schedule schedule =
        gauntlet ? new Schedule.Gauntlet(noise.length, 0) : new Schedule.RoundRobin(noise.length);
    Grid grid = Grid.parse(ns, ms);
    Ruleset rules = Rulesets.of(Rules.MISERE);
    SamplingError sampling = new SamplingError(rules.solver(), grid, rounds);
    double[] truth = trueRatings(noise, schedule, grid, rounds);
    int games = rounds * grid.cells();
    int[] covered = new int[noise.length];
    for (int seed = 0; seed < 1_000; seed++) {
      RatingError error = new RatingError(noise.length, schedule);
      double[] firstWins = new double[schedule.count()];
      for (int match = 0; match < firstWins.length; match++) {
        Referee referee =
            new Referee(
                rules,
                new BuiltinPlayer(Builtin.NOISY, noise[schedule.first(match)]),
                new BuiltinPlayer(Builtin.NOISY, noise[schedule.second(match)]));
        long key = Seeds.match(seed, "match", "" + match);
        int[] wins = new int[grid.cells()];
        for (int game = 0; game < games; game++) {
          int cell = game % wins.length;
          wins[cell] +=
              1 - referee.play(grid.n(cell), grid.m(cell), Seeds.round(key, game / wins.length));
        }
        firstWins[match] = Arrays.stream(wins).sum();
        error.addMatch(match, sampling.variance(wins));
      }
      double[] ratings = BradleyTerry.rate(noise.length, schedule, firstWins, games);
      double[] margins = error.margins(ratings, games);
      for (int bot = 0; bot < noise.length; bot++) {
        covered[bot] += Math.abs(ratings[bot] - truth[bot]) <= margins[bot] ? 1 : 0;
      }
    }
    System.out.println("noise " + bots + ": " + Arrays.toString(covered) + " of 1000 cover");
    assertThat(Arrays.stream(covered).boxed()).allMatch(count -> count >= 925 && count <= 985);
  }

  /** Fits the expected wins from backward induction by Zermelo's iteration, not by Newton's. */
  private static double[] trueRatings(double[] noise, Schedule schedule, Grid grid, int rounds) {
    double games = rounds * grid.cells() + 1.0;
    double[] wins = new double[noise.length];
    for (int match = 0; match < schedule.count(); match++) {
      int first = schedule.first(match);
      int second = schedule.second(match);
      double won = 0.5;
      for (int cell = 0; cell < grid.cells(); cell++) {
        won +=
            rounds * Induction.firstWins(grid.n(cell), grid.m(cell), noise[first], noise[second]);
      }
      wins[first] += won;
      wins[second] += games - won;
    }
    double[] strengths = new double[noise.length];
    Arrays.fill(strengths, 1);
    for (int step = 0; step < 10_000; step++) {
      double[] sums = new double[noise.length];
      for (int match = 0; match < schedule.count(); match++) {
        double each =
            games / (strengths[schedule.first(match)] + strengths[schedule.second(match)]);
        sums[schedule.first(match)] += each;
        sums[schedule.second(match)] += each;
      }
      Arrays.setAll(strengths, bot -> Math.sqrt(strengths[bot] * wins[bot] / sums[bot]));
    }
    double mean = Arrays.stream(strengths).map(Math::log10).average().orElseThrow();
    return Arrays.stream(strengths).map(each -> 1500 + 400 * (Math.log10(each) - mean)).toArray();
  }
}
