package dev.ishitori;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A league over a term. */
class TermIT extends Workspace {
  private static final String GRID = " -n 5..30 -m 2..3 --max-steps 1000 --jobs 1 ";

  private void student(String name, String firstLine) {
    write(
        "class/" + name + ".jar",
        Jars.jar(Jars.bot("System.out.println(s);" + firstLine + Jars.PERFECT)));
  }

  @BeforeEach
  void firstWeek() {
    student("ann", "if (s == 7) return 1;");
    student("bo", "if (Math.random() < 0.3) return 1;");
    student("cy", "if (s > 0) return 1;");
    student("di", "while (s == 29 && m == 3) {}");
  }

  private void secondWeek() {
    student("cy", "");
    student("ed", "if (s > 9) return 1;");
    dir.resolve("class/bo.jar").toFile().delete();
  }

  @Test
  void onlyWhatIsNewIsPlayedAndTheTablesAreAFreshRuns() {
    ishitori("audit --submissions class --out audit1" + GRID).ok();
    ishitori("run random --submissions class --games --out run1" + GRID).ok();
    secondWeek();
    for (String job : List.of("audit", "run random --games")) {
      String name = job.replaceFirst(" .*", "");
      ishitori(job + " --submissions class --out fresh --overwrite" + GRID).ok();
      assertThat(
              ishitori(job + " --submissions class --from " + name + "1 --out " + name + "2" + GRID)
                  .ok()
                  .out())
          .contains("2 new or changed");
      assertSameReports("fresh", name + "2");
    }
    // Being perfect now, cy is also asked beyond the grid.
    assertThat(names(dir.resolve("audit2/logs")))
        .containsExactly("cy.hidden.txt", "cy.txt", "ed.txt");
    ishitori("run random --submissions class --games --from run2 --out run3" + GRID).ok();
    assertThat(dir.resolve("run3/logs")).doesNotExist();
    ishitori("run random --submissions class --games --from run1 --seed 1" + GRID)
        .isRefused("has --seed 0, not 1");

    assertThat(ishitori("compare audit1 audit2").ok().out())
        .contains("1 rose, 1 came, 1 left, 2 stayed the same", "cy is now right in")
        .containsPattern("cy +rose +0.00 +100.00");
    assertThat(ishitori("compare audit2 audit1 --csv").ok().out())
        .contains(
            "bot,change,measure,before,after,now_right,now_wrong",
            "cy,fell,mark,100.00,0.00,,6/2 7/3 8/3 9/2 ",
            "ed,left,mark,");
    assertThat(ishitori("compare run1 run2 --markdown").ok().out())
        .contains(
            "| Bot | Change | Rank before | Rank after |",
            "| cy | rose |",
            "| bo | left |",
            "| ed | came | - |");
    ishitori("compare run1 audit1").isRefused("give two runs, or two audits");
  }

  @Test
  void pseudonymsStayAndNoneIsGivenTwice() {
    ishitori("run --submissions class --anonymize --out one" + GRID).ok();
    secondWeek();
    ishitori("run --submissions class --anonymize --from one --out two" + GRID).ok();
    Map<String, String> expected = new HashMap<>(byBot("one/anonymize-key.csv", "pseudonym"));
    expected.remove("bo");
    expected.put("ed", "player-5");
    assertThat(byBot("two/anonymize-key.csv", "pseudonym")).isEqualTo(expected);
    assertThat(ishitori("compare one two").ok().out())
        .containsPattern("player-5 +came")
        .doesNotContain("cy", "bo ");
  }
}
