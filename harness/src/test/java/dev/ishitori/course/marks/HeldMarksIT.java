package dev.ishitori.course.marks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HeldMarksIT extends Workspace {
  private static final String RIGHT = "Math.max(1, (s - 1) % (m + 1))";

  /** There are 40 positions, so each is worth a point. */
  private static final String AUDIT =
      "audit --submissions class --mark raw --points 40 -n 1..20 -m 2..3 --samples 2";

  private void student(String name, String body) {
    write("class/" + name + "/MyBot.jar", Jars.jar("class MyBot { " + body + " }"));
  }

  private void answers(String name, String statements) {
    student(name, "int take(int s, int m) { " + statements + " return " + RIGHT + "; }");
  }

  @Test
  void onlyWrongAnswersCostPointsByThemselves() {

    answers("right", "");
    answers("blunder", "if (s == 2) return 2;");
    answers("illegal", "if (s < 3) return 0;");
    answers("thrower", "if (s < 3) throw new IllegalStateException(\"bad at --call:1\");");
    answers("both", "if (s == 2) return 2; if (s == 3) return 1 / (s - 3);");
    write("class/typo/MyBot.java", "class MyBot { int take(int s, int m) { int x = ; } }");
    student("swapped", "int take(int m, int s) { return " + RIGHT + "; }");
    student("other", "String play() { return \"\"; }");
    student(
        "keeper",
        "static int last; static boolean won; int take(int s, int m) { int t = won ? m + 1 - (last"
            + " - s) : (s - 1) % (m + 1); won = t > 0; t = Math.max(1, t); last = s - t; return t;"
            + " }");
    student(
        "tires", "int moves; int take(int s, int m) { return ++moves > 2 ? 1 : " + RIGHT + "; }");
    write("grades.csv", "Name,Grade\nright,\nblunder,\nthrower,7\ntypo,\nboth,EX\n");

    Ended first = ishitori(AUDIT + " --gradebook grades.csv --out o");

    assertThat(byBot("o/marks.csv", "mark,proposed,held"))
        .containsAllEntriesOf(
            Map.of(
                "right",
                "40.00,40.00,",
                "blunder",
                "38.00,38.00,",
                "illegal",
                "36.00,36.00,",
                "thrower",
                ",36.00,exception",
                "both",
                ",36.00,exception",
                "typo",
                ",0.00,rejected",
                "other",
                ",,unjudged"));
    assertThat(byBot("o/marks.csv", "held"))
        .containsAllEntriesOf(Map.of("swapped", "signature", "keeper", "remembered", "tires", ""));
    assertThat(read("o/gradebook.csv"))
        .isEqualTo("Name,Grade\nright,40.00\nblunder,38.00\nthrower,7\ntypo,\nboth,EX\n");
    assertThat(read("o/feedback/thrower.html"))
        .contains("No mark has been given yet", "IllegalStateException")
        .doesNotContain("36.00");
    assertThat(first.err())
        .contains(
            "6 marks are held",
            "2 exception: ",
            "--accept=rejected,signature,exception,remembered");

    assertThat(ishitori("report o").err()).contains("6 marks are held");
    write("changes.csv", "thrower,-1\nswapped,=30\n");
    Ended second =
        ishitori(AUDIT + " --gradebook grades.csv --adjust changes.csv --accept=rejected --out o");

    assertThat(byBot("o/marks.csv", "mark,proposed,held"))
        .containsAllEntriesOf(
            Map.of("thrower", ",35.00,exception", "swapped", "30.00,30.00,", "typo", "0.00,0.00,"));
    assertThat(second.err()).contains("gave the proposed marks: 1 rejected.");

    Ended third = ishitori(AUDIT + " --accept --out o");

    assertThat(byBot("o/marks.csv", "mark,held"))
        .containsAllEntriesOf(Map.of("thrower", "36.00,", "other", ",unjudged"));
    assertThat(third.err()).contains("1 mark is held");
  }

  @Test
  void aBareAcceptLeavesTheNextWordAlone() {
    jar("MyBot", "class MyBot { int take(int s, int m) { return 1 / (s - 1); } }");

    ishitori("audit --accept MyBot.jar -n 1..4 -m 2 --out o");

    assertThat(byBot("o/marks.csv", "mark,held")).containsEntry("MyBot", "0.00,");
    assertThat(ishitori("audit MyBot.jar --accept=slow").err())
        .contains("no cause is called 'slow'", "timeout");
  }

  @Test
  void theSameLoopEarnsTheSameProposalInEveryLanguage() {
    Needs.program("python3");
    Needs.program("cc");
    // Piles 1, 4, ..., 19 are lost with m = 2, and 1, 5, ..., 17 with m = 3: 12 positions.
    answers("java", "while ((s - 1) % (m + 1) == 0) {}");
    write(
        "class/python/bot.py",
        "def take(s, m):\n    while (s - 1) % (m + 1) == 0: pass\n    return (s - 1) % (m + 1)\n");
    write(
        "class/c/bot.c",
        "int take(int s, int m) { volatile int t = (s - 1) % (m + 1); while (!t) {} return t; }");
    write("class/stuck/bot.py", "def take(s, m):\n    while True: pass\n");

    ishitori(AUDIT + " --move-time 100ms --max-faults 1 --out o");

    assertThat(byBot("o/marks.csv", "mark,proposed,held"))
        .isEqualTo(
            Map.of(
                "java",
                ",28.00,steps",
                "python",
                ",28.00,timeout",
                "c",
                ",28.00,timeout",
                "stuck",
                ",0.00,timeout"));
    assertThat(rows("o/positions.csv", "bot,grade"))
        .contains("stuck,unasked")
        .doesNotContain("python,unasked", "c,unasked");
    assertThat(byBot("o/audit.csv", "faults"))
        .containsEntry("python", "12")
        .containsEntry(
            "stuck",
            ""
                + rows("o/positions.csv", "bot,grade").stream()
                    .filter("stuck,fault"::equals)
                    .count());
  }

  @Test
  void aConsoleGameThatGoesOnPastOurPileIsHeld() {
    Needs.program("python3");
    String game =
        """
        n = %d
        while n > 0:
            t = %s
            n -= t
            print("I take", t)
            if n > 0:
                n -= int(input())
        """;
    write("class/larger/main.py", game.formatted(14, "max(1, (n - 1) % 4)"));
    write("class/timid/main.py", game.formatted(12, "1"));

    ishitori(
        "audit --submissions class --console '' --says 'I take (?<take>\\d+)' -n 12 -m 3 --out o");

    assertThat(byBot("o/marks.csv", "held")).isEqualTo(Map.of("larger", "pile", "timid", ""));

    write("deaf/ann/main.py", "input()\n" + game.formatted(12, "max(1, (n - 1) % 4)"));
    write(
        "deaf/bob/main.py",
        "input()\n" + game.formatted(12, "max(1, (n - 1) % 4)").replace("t)", "t, n)"));

    ishitori(
        "audit --submissions deaf --console {n} --says 'I take (?<take>\\d+)' -n 5..12 -m 3 --out"
            + " p");

    assertThat(byBot("p/marks.csv", "held")).isEqualTo(Map.of("ann", "pile", "bob", "pile"));
  }
}
