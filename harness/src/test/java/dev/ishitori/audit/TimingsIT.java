package dev.ishitori.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TimingsIT extends Workspace {
  private static final String GRID = " -n 5..9 -m 2..3";

  /** No machine does a million dependent steps in 50 microseconds, however idle it is. */
  @Test
  void eachLanguageReportsItsOwnWork() {
    jar("java", Jars.bot(work(900_000)));
    write("python.py", "def take(stones, max_take):\n    sum(range(100000))\n    return 1\n");
    write(
        "c.c",
        "int take(int stones, int max) { for (volatile int i = 0; i < 1000000; i++); return 1; }");
    ishitori("audit java.jar python.py c.c --timings --samples 2 -n 2 -m 1 --out o").ok();
    assertThat(rows("o/timings.csv", "bot")).containsExactlyInAnyOrder("java", "python", "c");
    for (Map<String, String> row : csv("o/timings.csv")) {
      assertThat(Long.parseLong(row.get("mean_ns")))
          .isBetween(50_000L, Long.parseLong(row.get("max_ns")));
    }
  }

  @Test
  void noOtherFileChangesAndTheTimesAreStored() throws IOException {
    jar("loud", Jars.bot("System.out.println(s); return 1;"));
    ishitori("run loud.jar random --jobs 1 --out plain" + GRID).ok();
    ishitori("run loud.jar random --jobs 1 --timings --out timed" + GRID).ok();
    for (String file : List.of("standings.csv", "matches.csv", "results.json", "logs/loud.txt")) {
      assertThat(read("timed/" + file)).isEqualTo(read("plain/" + file));
    }
    assertThat(dir.resolve("plain/timings.csv")).doesNotExist();
    assertThat(read("plain/report.html")).doesNotContain("Strength against");
    assertThat(read("timed/report.html")).contains("Strength against cost");

    String times = read("timed/timings.csv");
    assertThat(times).startsWith("bot,moves,mean_ns,p99_ns,max_ns");
    Files.delete(dir.resolve("timed/timings.csv"));
    ishitori("report timed").ok();
    assertThat(read("timed/timings.csv")).isEqualTo(times);
  }

  /** With m = 2 a pile of 2 is won only by taking 1, and a pile of 3 only by taking 2. */
  @Test
  void aSweepIsPlottedByTheSizeOfItsValues() {
    write(
        "bot.py",
        "depth = 0\ndef take(stones, max_take):\n    return 2 if 2 < stones <= depth else 1\n");
    ishitori("audit bot.py --param depth=1,2,5 -n 2..3 -m 2 --samples 2 --out o");
    // The frame runs from 70 to 590, and from 50% at 290 up to 100% at 20.
    assertThat(read("o/report.html"))
        .contains("Strength against depth", "points=\"70,290 200,290 590,20\"");
  }

  @Test
  void pseudonymsHold() {
    ishitori("run alice=random bertha=greedy --anonymize --timings --out o" + GRID).ok();
    assertThat(rows("o/public/timings.csv", "bot"))
        .containsExactlyInAnyOrderElementsOf(rows("o/public/standings.csv", "bot"));
    assertThat(read("o/public/report.html"))
        .contains("Strength against cost")
        .doesNotContain("alice", "bertha");
  }

  @Test
  void aBotThatNeverMovesHasNoTime() {
    write("dead.py", "import os\ndef take(stones, max_take):\n    os._exit(1)\n");
    ishitori("duel timid dead.py --timings --max-games 2 --out o" + GRID);
    assertThat(byBot("o/timings.csv", "moves,mean_ns")).containsEntry("dead", "0,");
  }

  @Test
  void aCheckFailsOnlyTheBotThatTakesFarLonger() {
    write("quick.py", "def take(stones, max_take):\n    return 1\n");
    write("slow.py", "def take(stones, max_take):\n    sum(range(100000))\n    return 1\n");
    String options = " --max-slowdown 3 --samples 2 -n 3 -m 1 --out ";
    ishitori("check quick.py --against slow.py" + options + "better").ok();
    ishitori("check slow.py --against quick.py" + options + "worse").exits(1);
    ishitori("report worse").ok();
    assertThat(read("worse/changes.csv")).contains("Its time for a move grew");
  }

  private static String work(int turns) {
    return "long x = s; for (int i = 0; i < %d; i++) { x ^= x * 31 + i; } return x == 7 ? 2 : 1;"
        .formatted(turns);
  }
}
