package dev.ishitori.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The default limits give a search room, and end an endless loop by a count. */
class ThinkingIT extends Workspace {
  private static final String TREE =
      "int leaves(int width, int depth) { if (depth == 0) return 1; int sum = 0;"
          + " for (int i = 0; i < width; i++) sum += leaves(width, depth - 1); return sum; }";
  private static final String ONE_POSITION = " -n 2 -m 2 --samples 1 --out o";

  @Test
  void aSearchOfDepthTenPassesAndEndlessLoopsRunOutOfSteps() {
    Map<String, String> bots =
        Map.of(
            "search", Jars.bot(TREE, "if (s == 2) leaves(5, 10);" + Jars.PERFECT),
            "prints", Jars.bot("while (s > 0) System.out.println(\"at \" + s); return 1;"),
            "draws", Jars.bot("Random r = new Random(); while (r.nextInt(m) < m) {} return 1;"),
            "seeds", Jars.bot("while (new Random(System.nanoTime()).nextInt(m) < m) {} return 1;"));

    ishitori("audit " + jars(bots) + " --max-faults 1" + ONE_POSITION).exits(1);

    assertThat(byBot("o/faults.csv", "kind"))
        .isEqualTo(Map.of("prints", "steps", "draws", "steps", "seeds", "steps"));
    assertThat(byBot("o/audit.csv", "verdict")).containsEntry("search", "perfect");
    assertThat(Double.valueOf(byBot("o/audit.csv", "steps_per_move").get("draws")))
        .isCloseTo(1e6, within(10.0));
  }

  @Test
  void aChosenLimitIsTheOnlyOne() {
    jar("long", Jars.bot("for (int i = 0; i < 2_000_000; i++) {}" + Jars.PERFECT));
    ishitori("audit long.jar --max-steps 3000000" + ONE_POSITION).ok();
  }

  @Test
  void anAuditAsksAroundASearchThatNeverEnds() {
    jar("deep", Jars.bot(TREE, "return leaves(9, 99);"));
    ishitori("audit deep.jar -n 1..100 -m 3 --max-faults 1 --out o").exits(1);
    assertThat(rows("o/faults.csv", "kind")).containsExactly("steps");
    assertThat(rows("o/positions.csv", "grade"))
        .filteredOn("unasked"::equals)
        .hasSizeGreaterThan(75);
  }

  @Test
  void aTimeBoxedSearchGetsItsThought() {
    String boxed =
        "long end = System.nanoTime() + %d, tried = 0; while (System.nanoTime() < end) {"
            + " for (int i = 0; i < 25; i++) {} tried++; } if (tried < %d) return 0;";
    jar("short", Jars.bot(boxed.formatted(5_000_000, 5_000) + Jars.PERFECT));
    jar("long", Jars.bot(boxed.formatted(500_000_000, 500_000) + Jars.PERFECT));
    ishitori("audit short.jar long.jar" + ONE_POSITION).ok();
  }

  @Test
  void theMarkOfATimeBoxedSearchThatErrsIsHeld() {
    String start = "long start = System.nanoTime(), tried = 0;";
    write(
        "class/boxed/MyBot.java",
        Jars.bot(start + "while (System.nanoTime() < start + 1_000_000) tried++; return 1;"));
    write(
        "class/timed/MyBot.java",
        Jars.bot(start + "System.out.println(System.nanoTime() - start); return 1;"));
    write(
        "class/python/bot.py",
        """
        import time
        def take(s, m):
            end = time.time() + 0.005
            while time.time() < end:
                s += 1
            return 1
        """);
    write(
        "class/c-boxed/bot.c",
        """
        #include <time.h>
        int take(int s, int m) { long end = clock() + 5000; while (clock() < end) s++; return 1; }
        """);
    write(
        "class/c-seeded/bot.c",
        """
        #include <stdlib.h>
        #include <time.h>
        int take(int s, int m) { srand(time(0)); srand(time(0)); return 1; }
        """);

    ishitori("audit --submissions class -n 2..6 -m 2 --samples 1 --out o");

    assertThat(byBot("o/marks.csv", "held"))
        .isEqualTo(
            Map.of(
                "boxed",
                "clock",
                "timed",
                "",
                "python",
                "clock",
                "c-boxed",
                "clock",
                "c-seeded",
                ""));
  }

  @Test
  void theMarkOfATimeBoxedConsoleGameThatErrsIsHeld() {
    write(
        "class/boxed/Nim.java",
        """
        public class Nim {
          public static void main(String[] args) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            for (int pile = in.nextInt(); pile > 0; ) {
              System.out.println("Stones: " + pile);
              if ((pile -= in.nextInt()) == 0) return;
              long end = System.nanoTime() + 1_000_000, tried = 0;
              while (System.nanoTime() < end) tried++;
              System.out.println("I take 1");
              pile--;
            }
          }
        }
        """);

    String python =
        """
        import time
        pile = int(input())
        while pile > 0:
            print("Stones:", pile)
            pile -= int(input())
            if pile > 0:
                end = time.time() + 0.005
                while %s: pass
                print("I take 1")
                pile -= 1
        """;
    write("class/python/nim.py", python.formatted("time.time() < end"));
    write("class/plain/nim.py", python.formatted("False"));
    write(
        "class/c/nim.c",
        """
        #include <stdio.h>
        #include <time.h>
        int main(void) {
          int pile, take;
          for (scanf("%d", &pile); pile > 0; pile--) {
            printf("Stones: %d\\n", pile);
            scanf("%d", &take);
            if ((pile -= take) == 0) break;
            for (long end = clock() + 5000; clock() < end; ) {}
            puts("I take 1");
          }
        }
        """);
    ishitori(
        "audit --submissions class --console '{n}' --console-first me --says 'I take (?<take>\\d+)'"
            + " -n 5..7 -m 2 --out o");

    assertThat(byBot("o/marks.csv", "held"))
        .isEqualTo(Map.of("boxed", "clock", "python", "clock", "c", "clock", "plain", ""));
  }
}
