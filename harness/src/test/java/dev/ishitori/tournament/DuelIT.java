package dev.ishitori.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DuelIT extends Workspace {
  @ParameterizedTest
  @CsvSource({
    "optimal timid, 0, stronger",
    "timid optimal, 1, not-stronger",
    "optimal optimal, 1, not-stronger",
    "random random --seed 3, 1, not-stronger",
    "noisy:0.1 noisy:0.2, 0, stronger",
    "optimal timid -n 21 -m 1, 1, not-stronger",
    "noisy:0.1 noisy:0.1 --max-games 10, 1, undecided"
  })
  void itEndsWithTheRightVerdict(String arguments, int exit, String verdict) {
    ishitori("duel " + arguments + " --out o").exits(exit);
    assertThat(rows("o/duel.csv", "verdict")).containsExactly(verdict);
  }

  @Test
  void identicalDeterministicBotsSplitEveryPair() {
    ishitori("duel greedy greedy --out o").exits(1);
    // Each split pair adds ln(2 - 2 * 0.514387) = -0.029196 to the ratio, and ln(1 / 19) is 100.85
    // times that.
    // The stand-ins for the scores that never occur are worth less than one more pair.
    assertThat(rows("o/duel.csv", "pairs_won,pairs_split,pairs_lost").get(0))
        .isIn("0,101,0", "0,102,0");
  }

  @Test
  void aDuelThatALimitDecidedHasNoVerdictAndRepeats() {
    jar("loop", Jars.bot("while (true) {}"));
    assertThat(ishitori("duel random loop.jar --max-steps 999 --jobs 1 --out one").exits(1).out())
        .contains("No verdict", "loop forfeited", "--max-steps");
    assertThat(rows("one/duel.csv", "verdict,first_forfeits,second_forfeits"))
        .containsExactly("undecided,0," + rows("one/duel.csv", "games").get(0));
    ishitori("duel random loop.jar --max-steps 999 --jobs 2 --out two").exits(1);
    assertSameReports("one", "two");
    assertThat(rows("one/faults.csv", "bot,kind,count"))
        .containsExactly("loop,steps," + rows("one/duel.csv", "games").get(0));
  }

  @Test
  void aVerdictStandsIfTheGamesLostToALimitCouldNotTurnIt() {
    jar("rare", Jars.bot("while (s == 9 && m == 3) {} return 1;"));
    ishitori("duel optimal rare.jar -n 5..12 -m 2..5 --max-steps 999 --max-faults 0 --out o").ok();
    assertThat(rows("o/faults.csv", "bot,kind")).containsExactly("rare,steps");
  }
}
