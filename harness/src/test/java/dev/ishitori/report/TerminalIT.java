package dev.ishitori.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.common.text.ShellWords;
import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Launch;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a terminal shows of the mistakes. */
class TerminalIT extends Workspace {
  private static List<String> map(String out) {
    return out.lines().filter(line -> line.matches("  (n +\\d|m=|[-.x!o(] ?\\w).*")).toList();
  }

  @Test
  void theMapFitsTheTerminal() {
    write(
        "audit.sh",
        "stty cols 50; exec " + ShellWords.forShell(command("audit timid -m 2..3 --samples 1")));
    Needs.linux();
    String out =
        Launch.of(
                dir,
                List.of(Needs.program("script").toString(), "-qec", "sh audit.sh", "/dev/null"),
                environment)
            .finish()
            .out();
    assertThat(map(out))
        .allMatch(line -> line.length() <= 50)
        .contains(
            "  n   1         11        21        31",
            "  m=2 " + "-.x".repeat(13) + "-",
            "  n   41        51        61        71");
    // Timid blunders at 33 piles for m=2 and 50 for m=3; up to 80 stones, at 26 and 40.
    assertThat(out).contains("(66 of 83 mistakes shown)");
  }

  @Test
  void theMapGoesToTheMistakes() {
    jar("bot", Jars.bot("if (s == 500 && m == 30) return 1;" + Jars.PERFECT));
    List<String> map =
        map(ishitori("audit bot.jar -n 1..600 -m 20..35 --samples 1").exits(1).out());
    assertThat(map).allMatch(line -> line.length() <= 120);
    assertThat(map.get(0)).startsWith("  n    441       451");
    assertThat(map)
        .filteredOn(line -> line.matches("  m=.*x.*"))
        .singleElement()
        .asString()
        .startsWith("  m=30 ")
        .matches(line -> line.indexOf('x') == "  m=30 ".length() + 500 - 441);
  }

  @Test
  void aFailedCheckSaysSoFirstAndMapsTheRegression() {
    jar("bot", Jars.bot("if (s == 4) return 1;" + Jars.PERFECT));
    String check = "check bot.jar --baseline base.json ";
    ishitori(check + "timid -n 1..12 -m 3 --update").ok();
    assertThat(ishitori(check + "timid").ok().out()).doesNotContain("failed");
    jar("bot", Jars.bot("if (s == 4 || s == 11) return 1;" + Jars.PERFECT));
    assertThat(ishitori(check + "--out o").exits(1).out())
        .startsWith("The check failed: bot got worse, timid is absent.\n")
        .contains("m=3 -..o-...-.x.\n", "o wrong, but no regression");
    assertThat(read("o/summary.md"))
        .startsWith(
            "# Ishitori: Check failed\n\n**The check failed: bot got worse, timid is absent.**");
  }

  @Test
  void aLargeClassFitsOneScreenAndThePageHasTheRest() {
    jar("right", Jars.bot(Jars.PERFECT));
    jar("timid", Jars.bot("return 1;"));
    jar("throws", Jars.bot("if (s == 7) throw new IllegalStateException();" + Jars.PERFECT));
    StringBuilder grades = new StringBuilder("Name,Grade (out of 20)\n");
    StringBuilder changes = new StringBuilder();
    for (char letter = 'a'; letter < 'a' + 24; letter++) {
      String kind = letter < 'm' ? "right" : letter < 'u' ? "timid" : "throws";
      write("class/pupil" + letter + ".jar", bytes(dir.resolve(kind + ".jar")));
      grades.append("pupil" + letter + ",\nabsent" + letter + ",\n");
      changes.append(kind.equals("right") ? "pupil" + letter + ",+1,bonus\n" : "");
    }
    write("grades.csv", grades.toString());
    write("changes.csv", changes.toString());

    Ended audit =
        ishitori(
                "audit --submissions class --gradebook grades.csv --adjust changes.csv -n 1..12 -m"
                    + " 3 --samples 1 --out o")
            .ok();

    assertThat((audit.out() + audit.err()).lines())
        .hasSizeLessThan(24)
        .allMatch(line -> line.length() <= 100)
        .contains(
            "Verdicts: 24 missing, 12 perfect, 8 imperfect, 4 faulty.",
            "20 marks given, from 0.00 to 20.00 out of 20.",
            "Results are in o",
            "  4 exception: it threw an exception")
        .anyMatch(line -> line.startsWith("  8 take the least every time"))
        .anyMatch(line -> line.endsWith("--accept=exception --out o"))
        .anyMatch(line -> line.matches("Read report.html for \\d+ more notes.*"));
    assertThat(read("o/report.html"))
        .contains("would take pupill below 0", "absentx (row 49)", "pupilx is held (exception)");
  }
}
