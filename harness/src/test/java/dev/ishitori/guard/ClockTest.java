package dev.ishitori.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.guard.runtime.BotState;
import dev.ishitori.guard.runtime.Meter;
import dev.ishitori.guard.runtime.Time;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The clock that a guarded bot sees. */
class ClockTest {
  private static final MatchSettings RUN =
      new MatchSettings(
          Rulesets.of(Rules.MISERE),
          Grid.parse("5", "3"),
          0,
          new Limits(1000, 1000, 5, 64),
          false,
          MatchSettings.Purpose.RUN);
  private static final MatchSettings AUDIT =
      new MatchSettings(
          RUN.rules(), RUN.grid(), 0, RUN.limits(), false, MatchSettings.Purpose.AUDIT);

  /** Returns one reading from each of a match's moves. */
  private static long[] readings(MatchSettings matchSettings, int moves, LongSupplier clock) {
    Meter.follow(matchSettings);
    BotState bot = new BotState(0, Map.of(), false);
    bot.newGame(1);
    long[] readings = new long[moves];
    for (int i = 0; i < moves; i++) {
      Meter.begin(bot, 1000);
      readings[i] = clock.getAsLong();
    }
    return readings;
  }

  @Test
  void inARunOneToEighteenMillisecondsPassBetweenMoves() {
    long[] nanos = readings(RUN, 1000, Time::nanoTime);
    for (int i = 1; i < nanos.length; i++) {
      assertThat(nanos[i] - nanos[i - 1]).isBetween(1_000_000L, 18_000_000L);
    }
    assertThat(readings(RUN, 9, Time::millisAsSeed))
        .isEqualTo(readings(RUN, 9, Time::currentTimeMillis));
  }

  @Test
  void anAuditOfMillionsOfMovesTakesSeconds() {
    long[] nanos = readings(AUDIT, 3_000_000, Time::nanoTime);
    assertThat(nanos[nanos.length - 1] - nanos[0]).isBetween(3_000_000L, 3_000_000_000L);
  }

  @Test
  void inAnAuditEachMoveStillSeedsAnotherGenerator() {
    assertThat(LongStream.of(readings(AUDIT, 1000, Time::millisAsSeed)).distinct()).hasSize(1000);
  }
}
