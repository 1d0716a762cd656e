package dev.ishitori.course.marks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Workspace;
import java.io.IOException;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** With m = 3 the piles 1, 5, 9 and so on are lost, and taking 1 wins the next ones. */
class HiddenPartIT extends Workspace {
  private static final String SMALL = " -m 3 --samples 2 --part 'Small=15 -n 1..12'";
  private static final String PARTS = SMALL + " --part 'Large=5 -n 701..708 hidden'";

  /** The spies write each pile between these signs. */
  private static final String HIDDEN_PILE = "(?s).*(~70\\d~|701\\.\\.|70\\d stones).*";

  /** Each spy is right but at 7 and 703 stones, where it tells every pile that it was asked. */
  private static final String JAVA_SPY =
      """
      public class MyBot {
        static java.util.TreeSet<Integer> seen = new java.util.TreeSet<>();
        public static int take(int stones, int m) {
          if (seen.add(stones) && (stones < 13 || stones > 700)) System.out.println("~" + stones + "~");
          if (stones == 7 || stones == 703) {
            String all = "~";
            for (int pile : seen.descendingSet()) all += pile + "~";
            throw new IllegalStateException(all);
          }
          return Math.max(1, (stones - 1) % (m + 1));
        }
      }
      """;

  private static final String PYTHON_SPY =
      """
      seen = set()
      def take(stones, m):
          if stones not in seen and not 12 < stones < 701:
              print(f"~{stones}~", flush=True)
          seen.add(stones)
          if stones in (7, 703):
              raise ValueError("~" + "~".join(map(str, sorted(seen, reverse=True))) + "~")
          return max(1, (stones - 1) % (m + 1))
      """;

  /** It cannot throw, so it gives the largest pile away as an illegal take. */
  private static final String C_SPY =
      """
      #include <stdio.h>
      static int most;
      int take(int stones, int m) {
        if (stones > most) { most = stones; fprintf(stderr, "~%d~\\n", most); }
        if (stones == 7 || stones == 703) return most;
        return (stones - 1) % (m + 1) ? (stones - 1) % (m + 1) : 1;
      }
      """;

  private static String table(String beyond) {
    return "def take(stones, m):\n"
        + "    return [1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3][stones - 1]"
        + beyond
        + "\n";
  }

  private static final String FORMULA =
      "def take(stones, m):\n    return max(1, (stones - 1) % (m + 1))\n";

  @Test
  void studentsGetNothingFromAProcessThatWasAskedAHiddenPosition() throws IOException {
    write("class/leeann_101_1_MyBot.java", JAVA_SPY);
    write("class/ngbo_102_2_bot.py", PYTHON_SPY);
    write("class/ohcy_103_3_bot.c", C_SPY);
    write("grades.csv", "ID,Name,Mark,Comment\n101,Ann Lee,,\n102,Bo Ng,,\n103,Cy Oh,,\n");
    ishitori(
            "audit --submissions class --gradebook grades.csv --column Mark --points 20 --accept"
                + " -n 1..12,701..708 --out o"
                + PARTS)
        .ok();
    for (String student : new String[] {"leeann", "ngbo", "ohcy"}) {
      // 7 of the 8 are right, and taking 1 gets 4.
      assertThat(read("o/feedback/" + student + ".html"))
          .contains("Large: 3.75 of 5", "7 stones")
          .doesNotMatch(HIDDEN_PILE);
      assertThat(read("o/logs/" + student + ".txt")).contains("~7~").doesNotMatch(HIDDEN_PILE);
      assertThat(read("o/logs/" + student + ".hidden.txt")).contains("~703~");
      assertThat(rows("o/positions.csv", "bot,stones,grade")).contains(student + ",703,fault");
    }
    assertThat(read("o/gradebook.csv")).doesNotMatch(HIDDEN_PILE);
    try (ZipFile zip = new ZipFile(dir.resolve("o/feedback.zip").toFile())) {
      assertThat(zip.size()).isEqualTo(3);
      for (ZipEntry entry : Collections.list(zip.entries())) {
        assertThat(new String(zip.getInputStream(entry).readAllBytes(), UTF_8))
            .doesNotMatch(HIDDEN_PILE);
      }
    }
    assertThat(read("o/report.html")).contains("703 stones", "~703~702~701~");
    shell("mkdir copy; cp o/run.json o/journal copy").ok();
    ishitori("report copy").ok();
    assertSameReports("o", "copy");
  }

  @Test
  void gradescopeScoresAHiddenPartAndPrintsNothingOfIt() {
    write("bot.py", PYTHON_SPY.replace("(7, 703)", "(703,)"));
    Ended ended = ishitori("audit bot.py -n 1..12 --gradescope r.json --out o" + PARTS).ok();
    assertThat(json("r.json").get("score").asDouble()).isEqualTo(18.75);
    assertThat(read("r.json")).contains("Large: 3.75 of 5");
    assertThat(read("r.json") + ended.out() + ended.err()).doesNotMatch(HIDDEN_PILE);
  }

  @Test
  void aTableGetsANoteAndOnlyAHiddenPartLetsItCount() {
    write("class/leeann_101_1_bot.py", FORMULA);
    write("class/ngbo_102_2_bot.py", table(" if stones <= 12 else 1"));
    write("class/ohcy_103_3_bot.py", table(""));
    String audit = "audit --submissions class -n 1..12";
    Ended first = ishitori(audit + SMALL + " --out o").ok();
    assertThat(first.err())
        .contains("2 bots are right on the grid, but not just beyond it: ngbo, ohcy.");
    assertThat(rows("o/marks.csv", "verdict,mark")).containsOnly("perfect,15.00");
    assertThat(read("o/report.html")).contains("15 stones");
    assertThat(read("o/feedback/ngbo.html")).doesNotContain("beyond", "15 stones");

    ishitori(audit + PARTS + " --out o").ok();
    assertThat(rows("o/marks.csv", "bot,verdict,mark,proposed,held"))
        .containsExactly(
            "leeann,perfect,20.00,20.00,",
            "ngbo,imperfect,15.00,15.00,",
            "ohcy,faulty,,15.00,exception");
    ishitori(audit + PARTS + " --from o --out again").ok();
    assertThat(read("again/marks.csv")).isEqualTo(read("o/marks.csv"));
    assertThat(dir.resolve("again/logs/ohcy.hidden.txt")).doesNotExist();
  }

  @Test
  void aWholeGameIsAskedHiddenPilesOnlyIfItAsksForItsPile() {
    String game =
        """
        n = PILE
        while n > 0:
            t = max(1, (n - 1) % 4) if n != 23 else 1
            n -= t
            print(f"Computer takes {t}. {n} stones left.")
            if n > 0:
                n -= int(input("Your take (1-3): "))
                print(f"{n} stones left.")
        """;
    write("class/leeann_101_1_game.py", game.replace("PILE", "int(input('How many stones? '))"));
    write("class/ngbo_102_2_game.py", game.replace("PILE", "12"));
    ishitori(
            "audit --submissions class -n 1..12 --out o"
                + SMALL
                + " --part 'Large=5 -n 21..28 hidden'")
        .ok();
    assertThat(rows("o/marks.csv", "bot,proposed,held"))
        .containsExactly("leeann,18.75,", "ngbo,15.00,out-of-reach");
    assertThat(read("o/feedback/leeann.html")).doesNotContain("23 stones", "21..28");
    assertThat(read("o/report.html")).contains("23 stones");
  }

  @Test
  void aPartThatShownGamesComeToCannotBeHidden() {
    write("bot.py", FORMULA);
    for (String ranges :
        new String[] {"-n 40..60", "-n 1..20", "-n 91..100 -m 9..10", "-n 1..100"}) {
      ishitori("audit bot.py --part 'All=5' --part 'Secret=5 " + ranges + " hidden'")
          .isRefused("'Secret' cannot be hidden");
    }
  }

  @Test
  void hiddenLimitsAreCutFromTheGrid() {
    write("bot.py", FORMULA.replace("(m + 1)", "(min(m, 3) + 1)"));
    Ended ended =
        ishitori("audit bot.py -n 1..10 -m 2..4 --part 'All=5' --part 'Four=5 -m 4 hidden' --out o")
            .exits(1);
    assertThat(ended.out()).contains("n 1..10, m 2..3", "In the hidden part 'Four'");
    assertThat(rows("o/parts.csv", "part,positions")).containsExactly("All,20", "Four,10");
  }
}
