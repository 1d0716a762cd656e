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
import dev.ishitori.game.match.Player;
import dev.ishitori.game.match.Referee;
import dev.ishitori.support.Induction;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalTest {
  private static final int SEEDS = 1_000;

  @Test
  void withABinomialVarianceItIsWilsons() {
    // Solving (0.81 - p)^2 = 1.96^2 p (1 - p) / 100 for p.
    Interval interval = Interval.of(81, 100, 100 * 0.81 * 0.19, true);
    assertThat(new double[] {interval.low(), interval.high()})
        .containsExactly(new double[] {0.7222, 0.8749}, within(0.0001));
  }

  /** Plays one match under many seeds, and counts the intervals that hold its exact expectation. */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "1, 1, 5..100, 2..10, 1",
    "0.1, 0.2, 5..100, 2..10, 1",
    "0.05, 0, 5..100, 2..10, 1",
    "0, 1, 5..100, 2..10, 1",
    "0.1, 0.2, 5..30, 2..5, 5",
    "0.2, 0.2, 21, 3, 500"
  })
  void intervalsCoverAbout95Percent(
      double firstNoise, double secondNoise, String ns, String ms, int rounds) {
    Grid grid = Grid.parse(ns, ms);
    double truth =
        IntStream.range(0, grid.cells())
            .mapToDouble(
                cell -> Induction.firstWins(grid.n(cell), grid.m(cell), firstNoise, secondNoise))
            .average()
            .orElseThrow();
    Referee referee =
        new Referee(
            Rulesets.of(Rules.MISERE),
            new BuiltinPlayer(Builtin.NOISY, firstNoise),
            new BuiltinPlayer(Builtin.NOISY, secondNoise));
    SamplingError error = new SamplingError(Rulesets.of(Rules.MISERE).solver(), grid, rounds);
    int covered = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      int[] wins = new int[grid.cells()];
      for (int game = 0; game < rounds * wins.length; game++) {
        int cell = game % wins.length;
        wins[cell] +=
            1
                - referee.play(
                    grid.n(cell),
                    grid.m(cell),
                    Seeds.round(Seeds.match(seed, "a", "b"), game / wins.length));
      }
      Interval interval =
          Interval.of(
              Arrays.stream(wins).sum(), (long) rounds * wins.length, error.variance(wins), true);
      covered += interval.low() <= truth && truth <= interval.high() ? 1 : 0;
    }
    System.out.printf(
        Locale.ROOT,
        "noisy:%s v noisy:%s, -n %s -m %s --rounds %d: %d of %d intervals cover%n",
        firstNoise,
        secondNoise,
        ns,
        ms,
        rounds,
        covered,
        SEEDS);
    assertThat(covered).isBetween(930, 985);
  }

  /** As above for the other rule sets, whose truth is the mean over all the seeds. */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "normal 1,3,4|4|0.1",
        "misere 2,5,7|7|0.1",
        "misere half|1000000|0.1",
        "normal fibonacci|2..10|0.1",
        "normal 1,3,4|4|1",
        "misere half|1000000|1",
        "normal fibonacci|2..10|1"
      })
  void andUnderOtherRuleSets(String name, String ms, double noise) {
    Ruleset rules = Rulesets.named(name);
    Grid grid = Grid.parse("5..100", ms);
    List<Player> players =
        List.of(
            new BuiltinPlayer(Builtin.NOISY, noise),
            new BuiltinPlayer(Builtin.NOISY, Math.min(1, 2 * noise)));
    Referee referee = new Referee(rules, players.get(0), players.get(1));
    referee.newMatch(0);
    SamplingError error = new SamplingError(rules.solver(), grid, 1);
    List<int[]> matches =
        IntStream.range(0, SEEDS)
            .mapToObj(
                seed ->
                    IntStream.range(0, grid.cells())
                        .map(
                            cell ->
                                1
                                    - referee.play(
                                        grid.n(cell), grid.m(cell), Seeds.match(seed, "a", "b")))
                        .toArray())
            .toList();
    double truth = matches.stream().flatMapToInt(Arrays::stream).average().orElseThrow();
    long covered =
        matches.stream()
            .map(
                wins ->
                    Interval.of(Arrays.stream(wins).sum(), wins.length, error.variance(wins), true))
            .filter(interval -> interval.low() <= truth && truth <= interval.high())
            .count();
    System.out.println(
        name + ", noise " + noise + ": " + covered + " of " + SEEDS + " intervals cover");
    assertThat(covered).isBetween(925L, 985L);
  }
}
