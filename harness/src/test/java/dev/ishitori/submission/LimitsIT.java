package dev.ishitori.submission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Packs;
import dev.ishitori.support.Workspace;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Input past a stated limit is refused under a small heap. */
class LimitsIT extends Workspace {
  private static final String SMALL_HEAP = "-Xmx256m";

  @Test
  void entrantsAndCells() {
    javaOptions.add(SMALL_HEAP);
    write("many.txt", "random\n".repeat(5_001));
    ishitori("run @many.txt").isRefused("5,001 entrants are over the limit of 5,000");
    write(
        "class.zip",
        Jars.zip(
            IntStream.range(0, 5_001)
                .boxed()
                .collect(Collectors.toMap(i -> "s" + i + ".java", i -> new byte[1]))));
    ishitori("audit --submissions class.zip").isRefused("limit of 5,000");
    ishitori("run -n 1..1000000 -m 1..7").isRefused("20 million");
  }

  /** They are one class, so that the rest is done while the compiler uses up its time. */
  @Test
  void aSubmissionPastALimitStopsNobodyElse() {
    writeZips();
    writeStreamedArchives();
    // javac copies a finally block for each way into it, which here doubles the work 40 times.
    write(
        "class/a.java",
        Jars.bot(
            "try { if (s > 0) return 1; } finally { ".repeat(40)
                + "s++;"
                + "}".repeat(40)
                + " return 1;"));
    write("class/b.java", Jars.bot(Jars.PERFECT));
    ishitori("audit class/large.jar").isRefused("over 200 MB");
    ishitori("audit class/many.jar").isRefused("over 50,000 entries");
    ishitori("audit class/four.zip").isRefused("nested over 3 deep");

    javaOptions.add(SMALL_HEAP);
    ishitori("audit -n 1..5 --submissions class --out o").ok();

    Map<String, String> found = byBot("o/entrants.csv", "status,reason");
    assertThat(Stream.of("three", "fits", "again", "b").map(found::get)).containsOnly("accepted,");
    Map.of(
            "a",
            "compiling it took",
            "large",
            "over 200 MB",
            "large7z",
            "over 200 MB",
            "many",
            "50,000 entries",
            "manytar",
            "50,000 entries",
            "four",
            "nested over 3 deep")
        .forEach((bot, why) -> assertThat(found.get(bot)).startsWith("unjudged,").contains(why));
  }

  private void writeZips() {
    Map<String, byte[]> bot = Jars.compile(Jars.bot(Jars.PERFECT));
    write("class/large.jar", Jars.zip(Jars.plus(bot, Map.of("zeros", new byte[201 << 20]))));
    write("class/many.jar", Jars.zip(tooMany()));
    byte[] three = Jars.zip(Map.of("b.zip", Jars.zip(Map.of("c.jar", Jars.zip(bot)))));
    write("class/three.zip", three);
    write("class/four.zip", Jars.zip(Map.of("a.zip", three)));
  }

  private void writeStreamedArchives() {
    byte[] bot = Jars.utf8(Jars.bot(Jars.PERFECT));
    byte[] half = Packs.tar("gz", Map.of("zeros", new byte[101 << 20]));
    write("class/fits.tgz", Packs.tar("gz", Map.of("a.tgz", half, "b/MyBot.java", bot)));
    write("class/large7z.7z", Packs.sevenZip(Map.of("a.tgz", half, "b.tgz", half)));
    write("class/manytar.tgz", Packs.tar("gz", tooMany()));
    // Too large to be kept under the small heap, so it is unpacked a second time.
    byte[] inner = Packs.tar("", Map.of("A", new byte[20 << 20], "MyBot.java", bot));
    write("class/again.tgz", Packs.tar("gz", Map.of("a.tar", inner)));
  }

  private static Map<String, byte[]> tooMany() {
    return IntStream.range(0, 50_001)
        .boxed()
        .collect(Collectors.toMap(i -> "f" + i, i -> new byte[0]));
  }
}
