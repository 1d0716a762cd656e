package dev.ishitori.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.api.Bot;
import dev.ishitori.api.Game;
import dev.ishitori.api.Rules;
import dev.ishitori.builtin.Builtin;
import dev.ishitori.support.Solver;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PerfectPlayTest {
  @Property(seed = "1", tries = 300)
  void optimalAgreesWithBackwardInduction(
      @ForAll Rules rules,
      @ForAll @IntRange(min = 2, max = 400) int n,
      @ForAll @IntRange(min = 1, max = 450) int m) {
    boolean[] wins = Solver.wins(rules, n, m);
    Bot optimal = Builtin.OPTIMAL.bot(0);
    optimal.newGame(Game.of(n, m, true, rules, 0));
    for (int stones = rules == Rules.LEAVE_ONE ? 2 : 1; stones <= n; stones++) {
      int take = optimal.take(stones, m);
      assertThat(Solver.isLegal(rules, stones, m, take)).isTrue();
      assertThat(wins[stones] ? !wins[stones - take] : take == 1)
          .as("%d of %d", take, stones)
          .isTrue();
    }
  }

  @Property(seed = "2", tries = 300)
  void aBlunderIsALegalTakeThatGivesAWonPositionAway(
      @ForAll Rules rules,
      @ForAll @IntRange(min = 2, max = 200) int stones,
      @ForAll @IntRange(min = 1, max = 30) int m) {
    boolean[] wins = Solver.wins(rules, stones, m);
    for (int take = 1; take <= m + 1; take++) {
      boolean legal = Solver.isLegal(rules, stones, m, take);
      assertThat(take <= Rulebook.mostAllowed(rules, stones, m)).isEqualTo(legal);
      if (legal) {
        assertThat(Rulebook.isBlunder(rules, stones, m, take))
            .isEqualTo(wins[stones] && wins[stones - take]);
      }
    }
  }

  @Property(seed = "3", tries = 500)
  void everyBuiltInPlaysLegallyAndTheFinishersFinish(
      @ForAll Builtin kind,
      @ForAll Rules rules,
      @ForAll @IntRange(min = 2, max = 20) int stones,
      @ForAll @IntRange(min = 1, max = 20) int m,
      @ForAll long seed) {
    Bot bot = kind.bot(0.5);
    bot.newGame(Game.of(stones, m, true, rules, seed));
    int take = bot.take(stones, m);
    assertThat(Solver.isLegal(rules, stones, m, take)).isTrue();
    int left = rules == Rules.NORMAL ? 0 : 1;
    if ((kind == Builtin.FINISHER || kind == Builtin.GREEDY) && stones - left <= m) {
      assertThat(stones - take).isEqualTo(left);
    }
  }
}
