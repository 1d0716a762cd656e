package dev.ishitori.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import org.junit.jupiter.api.Test;

/** What is said of a class as a whole, and of each position. */
class OverviewIT extends Workspace {
  @Test
  void theClassIsGroupedByMistakeAndIdenticalWorkIsNamed() {
    String otherEnding = Jars.bot("return Math.max(1, s % (m + 1));");
    jar("class/ann", otherEnding);
    write("class/bo.jar", bytes(dir.resolve("class/ann.jar")));
    jar("class/cy", Jars.bot("int mine = s % (m + 1); return Math.max(1, mine);"));
    jar("class/di", Jars.bot("return 1;"));
    jar("class/ed", Jars.bot("return Math.min(s, m);"));
    jar("class/flo", Jars.bot("if (s == 7) throw new IllegalStateException();" + Jars.PERFECT));
    jar("class/gus", Jars.bot(Jars.PERFECT));
    Ended audit = ishitori("audit --submissions class -n 1..30 -m 1..5 --samples 2 --out o").ok();
    assertThat(audit.out())
        .contains(
            """
            The class's mistakes:
              3 use the formula for the other ending (other-ending)
              1 submission takes the least every time (timid)
              1 submission takes the most every time (greedy)
              1 submission throws an exception (exception)
            """);
    assertThat(audit.err()).contains("2 submissions are the same, byte for byte: ann; bo.");
    assertThat(byBot("o/audit.csv", "mistake"))
        .containsEntry("cy", "uses the formula for the other ending")
        .containsEntry("gus", "");
    assertThat(read("o/report.html")).contains("ann; bo; cy");
    assertThat(read("o/feedback/ann.html")).doesNotContain("byte for byte");
  }

  @Test
  void everyPositionHasARow() {
    jar(
        "MyBot",
        Jars.bot(
            "return s == 6 ? 9 : s == 4 ? 1 / (m - 3) : s == 2 && Math.random() < 0.3 ? 2 : 1;"));
    ishitori("audit MyBot.jar -n 1..7 -m 3 --out o").exits(1);
    assertThat(rows("o/positions.csv", "bot,stones,m,grade,take,best_take"))
        .containsExactly(
            "MyBot,1,3,lost,1,",
            "MyBot,2,3,blunder,2,1",
            "MyBot,3,3,blunder,1,2",
            "MyBot,4,3,fault,,3",
            "MyBot,5,3,lost,1,",
            "MyBot,6,3,fault,9,1",
            "MyBot,7,3,blunder,1,2");
    ishitori("audit optimal -n 1..2 -m 3 --rules leave-one --out p").ok();
    assertThat(rows("p/positions.csv", "stones,grade,take")).containsExactly("2,right,1");
  }
}
