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
  void aBotThatHangsLosesAndTheDuelRepeats() {
    jar("loop", Jars.bot("while (true) {}"));
    ishitori("duel random loop.jar --jobs 1 --out one").ok();
    ishitori("duel random loop.jar --jobs 2 --out two").ok();
    assertSameReports("one", "two");
    assertThat(rows("one/faults.csv", "bot,kind,count"))
        .containsExactly("loop,steps," + rows("one/duel.csv", "games").get(0));
  }
}
