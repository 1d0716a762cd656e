package dev.ishitori.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TakesIT extends Workspace {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,3,4|normal|381,118,77|58,100|-m 4|2 7 9 14",
        "2,5,7|misere|368,142,66|55,99|-m 7|2 3 6 12",
        "2,5,7|leave-one|370,141,65|53,98|-m 7 -n 3..99|5 11 14 15",
        "half|misere|372,83,121|12,100|-n 1..20|1 3 7 15",
        "fibonacci|normal|3435,1178,571|4183,10000|-m 12 -n 13|13"
      })
  void theReferenceTable(
      String takes, String rules, String wins, String correct, String grid, String lost) {
    String game = " --takes " + takes + " --rules " + rules + " ";
    ishitori("run optimal greedy timid --out run" + game).ok();
    Map<String, String> won = byBot("run/standings.csv", "wins");
    assertThat(String.join(",", won.get("optimal"), won.get("greedy"), won.get("timid")))
        .isEqualTo(wins);
    ishitori("audit timid optimal --samples 1 --out audit" + game).exits(1);
    assertThat(byBot("audit/audit.csv", "correct,positions")).containsEntry("timid", correct);
    assertThat(byBot("audit/audit.csv", "verdict")).containsEntry("optimal", "perfect");
    assertThat(ishitori("solve" + game + grid).ok().out()).contains("Lost piles: " + lost);
  }

  @Test
  void solveListsEveryWinningTakeAndThePeriod() {
    assertThat(ishitori("solve --takes 1,3,4 --rules normal -n 1..30").ok().out())
        .contains("m=4: period 7", " 3:1/3 ");
    assertThat(ishitori("solve --takes 1,3,4 --rules normal -n 1..30 --csv").ok().out().lines())
        .startsWith(
            "stones,m,result,winning_takes,period", "1,4,won,1,7", "2,4,lost,,7", "3,4,won,1 3,7");
    assertThat(ishitori("solve --takes half -n 1..126").ok().out()).doesNotContain("period");
  }

  @Test
  void botsAreToldTheRulesAndTheirSlipsAreNamed() {
    String normal =
        "int last = 0; for (int t : new int[] {1, 3, 4}) if (t <= s) { if (last == 0 || (s - t) % 7"
            + " == 0 || (s - t) % 7 == 2) last = t; } return last;";
    jar("normal", Jars.bot(normal));
    jar("formula", Jars.bot(Jars.PERFECT));
    write(
        "E06AnySet.java",
        text(ROOT.resolve("bots/examples/src/main/java/dev/ishitori/examples/E06AnySet.java")));
    write("told.sh", "while read s m t; do [ $ISHITORI_TAKES = 1,3,4 ] && echo 1; done\n");
    String out =
        ishitori(
                "audit normal.jar formula.jar E06AnySet.java 'exec:sh told.sh' --takes 1,3,4 -n"
                    + " 1..40 --samples 1 --out o")
            .exits(1)
            .out();
    assertThat(byBot("o/audit.csv", "verdict"))
        .containsEntry("E06AnySet", "perfect")
        .containsEntry("told", "imperfect");
    assertThat(byBot("o/audit.csv", "hint").get("normal")).contains("perfect for another game");
    assertThat(byBot("o/audit.csv", "hint").get("formula")).contains("any take up to maxTake");
    assertThat(out).contains("you took 2, but a take must be 1, 3 or 4", "--takes 1,3,4");
    // Its larger winning takes are right too.
    ishitori("check normal.jar --takes 1,3,4 --rules normal --baseline b.json --update").ok();
    assertThat(ishitori("check normal.jar --baseline b.json").ok().out())
        .contains("perfect", "takes 1,3,4");
    ishitori("check normal.jar --baseline b.json --takes any").isRefused("made with --takes 1,3,4");
    assertThat(ishitori("audit normal.jar -m 1,3,4 --rules normal").exits(1).out())
        .contains("give --takes 1,3,4");
  }

  @Test
  void aLimitThatMovesIsToldAndKept() {
    jar(
        "table",
        Jars.bot(
            "for (int lost : new int[] {15, 7, 3, 1}) if (s > lost && s - lost <= m) return s -"
                + " lost; return 1;"));
    jar("over", Jars.bot("return m + 1;"));
    assertThat(ishitori("audit table.jar over.jar --takes half -n 2..100").exits(1).out())
        .contains(
            "every win up to 32 stones",
            "2 stones, take up to 1: you took 2, but the most is 1, half the pile");
    jar("most", Jars.bot("return Math.min(s, m);"));
    ishitori("run most.jar timid --takes fibonacci -n 12 -m 5 --games --out o").ok();
    assertThat(rows("o/games.csv", "moves")).containsExactly("5 1 2 1 2 1", "1 2 1 2 1 2 1 2");
    assertThat(start("play timid --takes 2,5 -n 6 --first me").type("3\n2\n").finish().out())
        .contains(
            "A take must be 2 or 5.",
            "Your take (2 or 5)?",
            "3 will not do: a take must be 2 or 5");
  }

  @Test
  void whatCannotBeSolvedIsRefused() {
    ishitori("run --takes halve").isRefused("give any, half, fibonacci or a set");
    ishitori("run --takes 0,1").isRefused("--takes: 0 is out of range");
    ishitori("run --takes half -n 1000000 -m 2..9").isRefused("too much to solve");
    ishitori("run --takes 1..99999:2 -n 1000000").isRefused("too much to solve");
    ishitori("audit timid --takes 5 -n 1..4").isRefused("nothing to judge");
  }
}
