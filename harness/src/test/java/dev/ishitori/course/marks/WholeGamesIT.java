package dev.ishitori.course.marks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Induction;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The mark counts whole games, and the marks that our own limits lowered are pointed out. */
class WholeGamesIT extends Workspace {
  private void student(String name, String members, String firstLine) {
    write("class/" + name + "/MyBot.jar", Jars.jar(Jars.bot(members, firstLine + Jars.PERFECT)));
  }

  @Test
  void aBotThatIsRightOnlyInOpeningsEarnsItsCleanGames() {
    student("thrower", "int moves;", "if (++moves == 2) throw new IllegalStateException();");
    student("looper", "int moves;", "while (moves == 1) {} moves++;");
    student(
        "second",
        "boolean first; public void newGame(Game g) { first = g.movesFirst(); }",
        "if (!first) return 0;");
    student("small", "", "if (s < 21) return 0;");
    // Every game from 21 or 22 stones has at least two moves of each seat, nearly all off the grid.
    ishitori("audit --submissions class -n 21..22 -m 3..4 --out o").ok();
    assertThat(byBot("o/marks.csv", "proposed,held"))
        .isEqualTo(
            Map.of(
                "thrower",
                "0.00,exception",
                "looper",
                "0.00,steps",
                "second",
                "50.00,",
                "small",
                "95.00,"));
    assertThat(rows("o/audit.csv", "correct")).containsOnly("4");
    assertThat(read("o/feedback/second.html")).contains("In 20 of 40 whole games");
  }

  @Test
  void aBotWithoutMemoryKeepsTheMarkOfItsOpenings() {
    student("slip", "", "if (s == 7) return 1;");
    ishitori("audit --submissions class --mark raw --out o").ok();
    int correct = Induction.correct((s, m) -> s == 7 ? 1 : Math.max(1, (s - 1) % (m + 1)));
    assertThat(correct).isBetween(950, 999);
    assertThat(rows("o/marks.csv", "mark")).containsExactly("95.00");
  }

  @Test
  void marksThatOurLimitsLoweredAreListedLast() {
    student("fine", "", "");
    student("wrong", "", "if (s == 3) return 9;");
    student("files", "", "if (s == 3) new File(\"x\").exists();");
    student("slow", "", "while (s == 3) {}");
    student(
        "endless",
        "public MyBot() { for (int i = 0; i < 90_000_000; i++) { new Random(i).nextGaussian(); } }",
        "");
    Ended audit =
        ishitori(
                "audit --submissions class --bot-time 3s --move-time 1h --sandbox off"
                    + " -n 1..9 -m 2 --out o")
            .ok();
    assertThat(audit.err().substring(audit.err().indexOf("Look at these")).lines().skip(1).limit(4))
        .satisfiesExactly(
            line -> assertThat(line).contains("endless is unjudged", "--bot-time"),
            line -> assertThat(line).contains("files is held (forbidden)"),
            line -> assertThat(line).contains("slow is held (steps)"),
            line -> assertThat(line).contains("3 marks are held"));
    assertThat(byBot("o/marks.csv", "status,mark"))
        .containsEntry("endless", "unjudged,")
        .containsEntry("fine", "accepted,100.00");
    assertThat(read("o/feedback/endless.html")).contains("No mark has been given");
    assertThat(List.of(read("o/report.html"), read("o/summary.md")))
        .allMatch(text -> text.contains("Look at these"));
    ishitori("audit class/endless --bot-time 200ms --move-time 1h")
        .isRefused("cannot judge endless", "--bot-time");
  }

  @Test
  void theCommandsThatAreShownWorkForThoseWhoSeeThem() {
    String slip = Jars.bot("return 1;");
    write(
        "class.zip",
        Jars.zip(
            Map.of(
                "leeann_101_7_homework.java",
                Jars.utf8(slip),
                "ngbo_102_8_MyBot.java",
                Jars.utf8(slip))));
    write("grades.csv", "ID,Name,Mark\n101,Ann Lee,\n102,Bo Ng,\n");
    ishitori("audit --submissions class.zip --gradebook grades.csv --points 7 --mark raw --out o")
        .ok();
    assertThat(read("o/feedback/leeann.html")).contains("ishitori audit homework.java -n 3 -m 2");
    assertThat(read("o/feedback/ngbo.html")).contains("ishitori audit MyBot.java -n 3 -m 2");
    ishitori(
            read("o/report.html")
                    .replaceFirst("(?s).*id=\"command\"[^>]*>ishitori (.*?)</pre>.*", "$1")
                + " --out again")
        .ok();
    assertThat(read("again/gradebook.csv")).isEqualTo(read("o/gradebook.csv")).contains("2.86");
  }
}
