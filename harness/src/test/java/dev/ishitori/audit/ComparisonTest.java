package dev.ishitori.audit;

import static dev.ishitori.audit.Audits.best;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Position;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.ExampleGame;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.GateOptions;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Settings;
import dev.ishitori.support.Scripted;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code check} calls a regression. With m=2, taking 1 is a blunder at each multiple of 3. */
class ComparisonTest {
  private static final GateOptions CORRECTNESS = new GateOptions(false, null);

  private static Comparison compare(GateOptions gate, Player before, Player after) {
    Settings settings = Audits.settings(Rules.MISERE, "1..60", "2", gate);
    return Audits.compare(
            Baseline.of(
                settings,
                BotList.of(new Given()),
                List.of(Audits.of(settings, before)),
                Set.of(),
                Map.of()),
            settings,
            Map.of("x", Audits.of(settings, after)))
        .get(0);
  }

  private static Scripted taking(long take, IntPredicate piles) {
    return new Scripted((stones, m, turn) -> piles.test(stones) ? take : best(stones, m));
  }

  private static Scripted perfect() {
    return taking(1, stones -> false);
  }

  /** Returns the bot as one that may draw lots anywhere. */
  private static Scripted drawing(Scripted bot) {
    bot.chance = true;
    return bot;
  }

  /** Returns a bot that also answers a lost pile in two ways by turns, as if by lot. */
  private static Scripted varying(IntPredicate blunders) {
    int[] calls = {0};
    return drawing(
        new Scripted(
            (stones, m, turn) ->
                stones == 4 ? 1 + calls[0]++ % 2 : blunders.test(stones) ? 1 : best(stones, m)));
  }

  @Test
  void theSameBotHasNotChanged() {
    assertThat(
            compare(
                GateOptions.DEFAULT,
                taking(0, stones -> stones == 9),
                taking(0, stones -> stones == 9)))
        .isEqualTo(new Comparison("x", List.of(), List.of(), -1, Set.of(), null));
  }

  @Test
  void aMendedPositionDoesNotPayForABrokenOne() {
    Comparison change =
        compare(
            CORRECTNESS,
            taking(1, stones -> stones == 3 || stones == 6),
            taking(1, stones -> stones == 6 || stones == 9 || stones == 12));
    assertThat(change.failed()).isTrue();
    assertThat(change.regressions())
        .containsExactly(
            "2 positions got worse. The smallest: 9 stones, take up to 2: a blunder; taking 2"
                + " wins");
    assertThat(change.improvements()).containsExactly("1 position went from wrong to right.");
    assertThat(change.smallest()).isEqualTo(8);
    assertThat(change.worse()).containsExactlyInAnyOrder(8, 11);
    assertThat(change.game().game().n()).isEqualTo(9);
    assertThat(change.game().game().takes()).containsExactly(1);
  }

  @Test
  void aFaultIsWorseThanABlunderAndNotTheOtherWayRound() {
    assertThat(
            compare(CORRECTNESS, taking(1, stones -> stones == 6), taking(0, stones -> stones == 6))
                .regressions())
        .satisfiesExactly(
            line -> assertThat(line).startsWith("1 position got worse"),
            line -> assertThat(line).contains("new kind of fault, illegal"));
    Comparison back =
        compare(CORRECTNESS, taking(0, stones -> stones == 6), taking(1, stones -> stones == 6));
    assertThat(back.failed()).isFalse();
    assertThat(back.improvements()).containsExactly("Its illegal faults are gone.");
  }

  @Test
  void varyingAnswersHideNoPositionThatIsAlwaysWrong() {
    assertThat(
            compare(CORRECTNESS, varying(stones -> stones == 6), varying(stones -> stones == 9))
                .regressions())
        .singleElement()
        .asString()
        .startsWith(
            "1 position went from right to wrong, too often for bad luck. The smallest: 9 stones");
  }

  @ParameterizedTest
  @CsvSource({"103, true", "102, false"})
  void aPositionIsAskedAHundredTimesMore(int wrongAnswers, boolean fails) {
    // The answers in whole games come between the samples and the repeats, and are all right.
    Scripted[] bot = new Scripted[1];
    int[] asked = {0};
    int games = 60 * Audits.SAMPLES + 600;
    bot[0] =
        varying(
            stones ->
                stones == 6
                    && (bot[0].games.size() <= games - 600 || bot[0].games.size() > games)
                    && ++asked[0] <= wrongAnswers);
    assertThat(compare(CORRECTNESS, drawing(perfect()), bot[0]).failed()).isEqualTo(fails);
  }

  @ParameterizedTest
  @CsvSource({"false, true", "true, false"})
  void oneWrongAnswerFailsUnlessTheBaselineMayHaveBeenLucky(boolean drew, boolean fails) {
    Scripted old = perfect();
    old.chance = drew;
    int[] asked = {0};
    assertThat(
            compare(CORRECTNESS, old, varying(stones -> stones == 6 && asked[0]++ == 0)).failed())
        .isEqualTo(fails);
  }

  /** C(20,6) / C(40,6) is 1.0%, and C(20,5) / C(40,5) is 2.4%. */
  @ParameterizedTest
  @CsvSource({"6, false, true", "5, false, false", "6, true, false"})
  void mistakesThatGatherInOnePositionAreNoBadLuck(
      int mistakes, boolean erredBefore, boolean fails) {
    Settings settings = Audits.settings(20, "1..60", "2", 0);
    int[] asked = {0, 0};
    Findings old =
        Audits.of(settings, varying(stones -> erredBefore && stones == 9 && asked[0]++ == 0));
    Findings now = Audits.of(settings, varying(stones -> stones == 6 && asked[1]++ < mistakes));
    assertThat(
            Audits.compare(
                    Baseline.of(
                        settings, BotList.of(new Given()), List.of(old), Set.of(), Map.of()),
                    settings,
                    Map.of("x", now))
                .get(0)
                .failed())
        .isEqualTo(fails);
  }

  @Test
  void aPositionThatCouldNotBeAskedFailsOnlyIfItHadAnAnswerBefore() {
    Settings settings = Audits.settings(2, "1..500", "2", 0);
    IntFunction<Findings> dyingFrom =
        pile -> {
          Scripted bot = drawing(taking(Player.NO_ANSWER, stones -> stones >= pile));
          bot.cause = new FaultCause(FaultKind.TIMEOUT, FaultCause.Aftermath.DEAD, "hung");
          return Audits.of(settings, bot);
        };
    Findings now = dyingFrom.apply(10);
    IntFunction<List<String>> against =
        pile ->
            Audits.compare(
                    Baseline.of(
                        settings,
                        BotList.of(new Given()),
                        List.of(dyingFrom.apply(pile)),
                        Set.of(),
                        Map.of()),
                    settings,
                    Map.of("x", now))
                .get(0)
                .regressions();
    assertThat(against.apply(500)).anyMatch(line -> line.contains("could not be asked this time"));
    assertThat(against.apply(10)).isEmpty();
  }

  @Test
  void aClearChangeInTheErrorRateCounts() {
    int[] calls = new int[61];
    IntPredicate often = stones -> calls[stones]++ % 3 != 0;
    assertThat(compare(CORRECTNESS, varying(stones -> stones == 60), varying(often)).regressions())
        .singleElement()
        .asString()
        .contains("error rate rose", "right before: 3 stones");
    assertThat(compare(CORRECTNESS, varying(often), perfect()).improvements())
        .singleElement()
        .asString()
        .startsWith("Its error rate fell");
  }

  @ParameterizedTest
  @CsvSource({"false, 1, true", "true, 13, false", "true, 14, true"})
  void chanceExcusesAFewMistakesInWholeGames(boolean chance, int mistakes, boolean fails) {
    for (int oldBlunder : List.of(0, 60)) {
      int[] made = {0};
      Scripted bot =
          new Scripted(
              (stones, m, turn) ->
                  stones == oldBlunder || (stones == 3 && turn > 0 && made[0]++ < mistakes)
                      ? 1
                      : best(stones, m));
      Scripted old = taking(1, stones -> stones == oldBlunder);
      old.chance = chance;
      bot.chance = true;
      assertThat(compare(CORRECTNESS, old, bot).failed()).isEqualTo(fails);
    }
  }

  @Test
  void oneWinLessAgainstAFixedOpponentCountsUnlessScoresAreLeftOut() {
    assertThat(
            compare(GateOptions.DEFAULT, perfect(), taking(1, stones -> stones == 60))
                .regressions())
        .contains("Its wins against optimal dropped from 60 of 120 games to 59 of 120.")
        .noneMatch(line -> line.contains("against random"));
    assertThat(
            compare(GateOptions.DEFAULT, taking(1, stones -> stones == 60), perfect())
                .improvements())
        .contains("Its wins against optimal rose from 59 of 120 games to 60 of 120.");
    assertThat(compare(CORRECTNESS, perfect(), taking(1, stones -> stones == 60)).regressions())
        .noneMatch(line -> line.contains("wins against"));
  }

  @ParameterizedTest
  @CsvSource({
    "10, 19, 2, false",
    "10, 20, 2, true",
    "10, 10, 1, false",
    "0, 1, 2, false",
    "0, 2, 2, true"
  })
  void aSlowdownFailsFromItsFactorOn(long before, long after, BigDecimal factor, boolean fails) {
    Scripted old = perfect();
    Scripted now = perfect();
    old.stepsPerMove = before;
    now.stepsPerMove = after;
    assertThat(compare(new GateOptions(false, factor), old, now).failed()).isEqualTo(fails);
  }

  @Test
  void aPositionThatWasAlwaysWrongIsNoRegressionOfABotWhoseAnswersVary() {
    assertThat(
            compare(CORRECTNESS, varying(stones -> stones == 6), varying(stones -> stones == 6))
                .failed())
        .isFalse();
  }

  @Test
  void anotherKindOfFaultInTheSamePositionIsARegression() {
    Comparison change =
        compare(
            CORRECTNESS,
            taking(0, stones -> stones == 6),
            taking(Player.NO_ANSWER, stones -> stones == 6));
    assertThat(change.regressions())
        .singleElement()
        .asString()
        .contains("new kind of fault, exception");
    assertThat(change.worse()).containsExactly(5);
    assertThat(change.game().game().fault().kind()).isEqualTo(FaultKind.EXCEPTION);
    assertThat(change.improvements()).containsExactly("Its illegal faults are gone.");
  }

  @Test
  void theGameOfABugInWholeGamesHoldsNoOldBlunder() {
    Comparison change =
        compare(
            CORRECTNESS,
            taking(1, stones -> stones == 3),
            new Scripted(
                (stones, m, turn) ->
                    stones == 3 || (stones == 30 && turn > 0) ? 1 : best(stones, m)));
    assertThat(change.failed()).isTrue();
    assertThat(change.worse()).isEmpty();
    assertThat(change.game()).isNull();
    ExampleGame game =
        compare(
                CORRECTNESS,
                perfect(),
                new Scripted((stones, m, turn) -> stones == 30 && turn > 0 ? 1 : best(stones, m)))
            .game();
    assertThat(game.game().mistakes(Rulesets.named("misere"), game.seat()))
        .containsExactly(new Position(30, 2));
  }

  @Test
  void fishersTestGivesTheTeaTastingFigures() {
    assertThat(Gate.chanceOfRise(0, 4, 4, 4)).isCloseTo(1 / 70.0, within(1e-12));
    assertThat(Gate.chanceOfRise(1, 4, 3, 4)).isCloseTo(17 / 70.0, within(1e-12));
  }
}
