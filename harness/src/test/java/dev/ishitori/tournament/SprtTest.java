package dev.ishitori.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.BuiltinPlayer;
import dev.ishitori.game.match.Player;
import dev.ishitori.game.match.Referee;
import dev.ishitori.support.Induction;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SprtTest {
  private static final int DUELS = 400;
  private static final Grid GRID = Grid.parse("5..100", "2..10");

  @Test
  void withoutSplitPairsItIsWaldsBinomialRatio() {
    Sprt test = new Sprt(0, 100, 0.05, 0.05);
    IntStream.range(0, 100).forEach(pair -> test.add(pair < 60 ? 2 : 0));
    // A lead of 100 Elo is a score of 0.640065, and 60 ln(0.640065 / 0.5) + 40 ln(0.359935 / 0.5)
    // is 1.6703.
    assertThat(test.logLikelihoodRatio()).isCloseTo(1.6703, within(0.002));
    assertThat(test.upper())
        .isCloseTo(Math.log(19), within(1e-12))
        .isCloseTo(-test.lower(), within(1e-12));
  }

  /**
   * The hypotheses are 0 and the exact lead of noisy:0.1 over noisy:0.12. The first bot is each of
   * the two in turn.
   */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"0.12, STRONGER", "0.1, NOT_STRONGER"})
  void itErrsAboutAsOftenAsItSays(double noise, Duel.Verdict wrong) {
    double elo = trueLead(0.1);
    long errors =
        IntStream.range(0, DUELS).filter(seed -> duel(noise, elo, seed).verdict() == wrong).count();
    System.out.printf(
        Locale.ROOT,
        "noisy:%s v noisy:0.12, --elo1 %.1f: %d of %d duels wrongly %s%n",
        noise,
        elo,
        errors,
        DUELS,
        wrong);
    assertThat(errors).isBetween(8L, 32L);
  }

  private static Sprt duel(double noise, double elo, int seed) {
    Player first = new BuiltinPlayer(Builtin.NOISY, noise);
    Player second = new BuiltinPlayer(Builtin.NOISY, 0.12);
    Referee home = new Referee(Rulesets.of(Rules.MISERE), first, second);
    Referee away = new Referee(Rulesets.of(Rules.MISERE), second, first);
    Sprt test = new Sprt(0, elo, 0.05, 0.05);
    SplittableRandom random = new SplittableRandom(seed);
    do {
      int cell = random.nextInt(GRID.cells());
      test.add(
          1
              - home.play(GRID.n(cell), GRID.m(cell), random.nextLong())
              + away.play(GRID.n(cell), GRID.m(cell), random.nextLong()));
    } while (test.verdict() == Duel.Verdict.UNDECIDED);
    return test;
  }

  /** Returns the lead over noisy:0.12, by backward induction. */
  private static double trueLead(double noise) {
    double score =
        IntStream.range(0, GRID.cells())
            .mapToDouble(
                cell ->
                    (Induction.firstWins(GRID.n(cell), GRID.m(cell), noise, 0.12)
                            + 1
                            - Induction.firstWins(GRID.n(cell), GRID.m(cell), 0.12, noise))
                        / 2)
            .average()
            .orElseThrow();
    return 400 * Math.log10(score / (1 - score));
  }

  @Test
  void withoutSplitPairsTheIntervalIsTheBinomialsSupport() {
    Interval interval = Sprt.eloInterval(List.of(40L, 0L, 60L));
    for (double elo : List.of(interval.low(), interval.high())) {
      double score = 1 / (1 + Math.pow(10, -elo / 400));
      assertThat(Math.pow(score / 0.6, 60) * Math.pow((1 - score) / 0.4, 40))
          .isCloseTo(0.05, within(0.001));
    }
    assertThat(interval.low()).isLessThan(interval.high());
    assertThat(Sprt.eloInterval(List.of(0L, 0L, 100L)).high()).isInfinite();
    assertThat(Sprt.eloInterval(List.of(100L, 0L, 0L)).low()).isInfinite();
  }

  /** The true lead is at either hypothesis, between them, and far beyond each. */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"0.12", "0.1", "0.11", "0.02", "0.3"})
  void intervalsCoverAlthoughDuelsStopEarly(double noise) {
    double truth = trueLead(noise);
    double elo1 = trueLead(0.1);
    long covered =
        IntStream.range(0, 1_000)
            .mapToObj(seed -> duel(noise, elo1, seed))
            .map(test -> Sprt.eloInterval(List.of(test.pairs(0), test.pairs(1), test.pairs(2))))
            .filter(interval -> interval.low() <= truth && truth <= interval.high())
            .count();
    System.out.printf(Locale.ROOT, "a lead of %.1f: %d of 1000 intervals cover%n", truth, covered);
    assertThat(covered).isBetween(930L, 995L);
  }
}
