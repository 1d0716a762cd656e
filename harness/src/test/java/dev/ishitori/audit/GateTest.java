package dev.ishitori.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.game.Builtin;
import dev.ishitori.game.match.BuiltinPlayer;
import dev.ishitori.game.match.Player;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Settings;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * How often {@code check} fails a bot that has only other draws, and how often it catches one that
 * got worse.
 */
@Tag("slow")
class GateTest {
  private static final int AUDITS = 200;

  private static long failures(double before, double after, int audits) {
    return failures(
        "noisy:" + before + " to noisy:" + after,
        "1..100",
        "1..10",
        () -> new BuiltinPlayer(Builtin.NOISY, before),
        () -> new BuiltinPlayer(Builtin.NOISY, after),
        audits);
  }

  private static long failures(
      String label,
      String n,
      String m,
      Supplier<Player> before,
      Supplier<Player> after,
      int audits) {
    long failures =
        IntStream.range(0, audits)
            .parallel()
            .filter(
                pair -> {
                  Settings settings = Audits.settings(20, n, m, 2L * pair);
                  Findings then = Audits.of(settings, before.get());
                  boolean steady = Steadiness.winsWithoutDraws(settings, then, before.get());
                  Findings now = Audits.of(Audits.settings(20, n, m, 2L * pair + 1), after.get());
                  return Audits.compare(
                          Baseline.of(
                              settings,
                              BotList.of(new Given()),
                              List.of(then),
                              steady ? Set.of("x") : Set.of(),
                              Map.of()),
                          settings,
                          Map.of("x", now))
                      .get(0)
                      .failed();
                })
            .count();
    System.out.printf(Locale.ROOT, "%s: %d of %d checks fail%n", label, failures, audits);
    return failures;
  }

  /** Returns a bot that plays some piles as the first player does, and the rest as the second. */
  private static Player split(IntPredicate piles, Player there, Player elsewhere) {
    return new BuiltinPlayer(Builtin.TIMID, 0) {
      @Override
      public boolean newGame(int stones, int m, boolean movesFirst, long key) {
        return there.newGame(stones, m, movesFirst, key)
            && elsewhere.newGame(stones, m, movesFirst, key);
      }

      @Override
      public long take(int stones, int m) {
        return (piles.test(stones) ? there : elsewhere).take(stones, m);
      }

      @Override
      public boolean drainChance() {
        return Boolean.logicalOr(there.drainChance(), elsewhere.drainChance());
      }
    };
  }

  /** With m=2 it draws lots in lost positions, and blunders at 30 with the given chance. */
  private static Player slipping(double chance) {
    return split(
        stones -> stones == 30,
        new BuiltinPlayer(chance == 0 ? Builtin.OPTIMAL : Builtin.NOISY, 2 * chance),
        split(
            stones -> stones % 3 == 1,
            new BuiltinPlayer(Builtin.RANDOM, 0),
            new BuiltinPlayer(Builtin.OPTIMAL, 0)));
  }

  /** The largest pile is the hardest, since few whole games come by. */
  @ParameterizedTest
  @ValueSource(doubles = {0, 0.01, 0.05, 0.15})
  void aBotThatErrsInOnePositionIsNotFailedForALuckyBaseline(double chance) {
    assertThat(
            failures(
                "slips " + chance,
                "1..30",
                "2",
                () -> slipping(chance),
                () -> slipping(chance),
                1000))
        .isLessThanOrEqualTo(10);
  }

  /** With a chance of 0.3 in each of 20 answers, 1 audit in 1,250 sees no blunder. */
  @Test
  void aBotThatDrewOnlyInLostPositionsFailsForAnyBlunder() {
    assertThat(
            failures("starts to slip", "1..30", "2", () -> slipping(0), () -> slipping(0.3), 1000))
        .isGreaterThanOrEqualTo(995);
  }

  @Test
  void otherDrawsFailAtMostOnceInAHundred() {
    int audits = Integer.getInteger("audits", AUDITS);
    assertThat(failures(0.1, 0.1, audits)).isLessThanOrEqualTo(audits / 100);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.00002, 0.0002, 0.002})
  void soDoThoseOfABotThatErrsRarely(double noise) {
    int audits = Integer.getInteger("audits", AUDITS / 2);
    assertThat(failures(noise, noise, audits)).isLessThanOrEqualTo(audits / 100);
  }

  @Test
  void twiceTheNoiseIsAlwaysCaught() {
    int audits = Integer.getInteger("audits", 30);
    assertThat(failures(0.1, 0.2, audits)).isEqualTo(audits);
  }
}
