package dev.ishitori.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Fixtures;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Launch;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Load, signals and the life of child processes. */
class ProcessesIT extends Workspace {
  private static final String BUSY =
      "if (java.math.BigInteger.valueOf(3).pow(150_000 + s).signum() < 0) return 0;" + Jars.PERFECT;

  @BeforeEach
  void needsProc() {
    Needs.linux();
  }

  @Test
  void aBusyMachineCausesNoTimeout() {
    jar("a", Jars.bot(BUSY));
    jar("b", Jars.bot(BUSY));
    List<Launch> load =
        IntStream.range(0, 2 * Runtime.getRuntime().availableProcessors())
            .mapToObj(i -> Launch.of(dir, List.of("sh", "-c", "while :; do :; done")))
            .toList();
    try {
      ishitori(
              "run a.jar b.jar optimal -n 5..6 -m 2..9 --jobs 8 --move-time 500ms --strict --out o")
          .ok();
    } finally {
      load.forEach(
          each -> {
            each.process().destroyForcibly();
            each.finish();
          });
    }
    assertThat(csv("o/faults.csv")).isEmpty();
  }

  @Test
  void beingSuspendedCausesNoTimeout() throws InterruptedException {
    jar("a", Jars.bot("System.out.print('.');" + BUSY));
    Launch run =
        start(
            "run a.jar optimal -n 5..14 -m 2..5 --move-time 500ms --strict --max-faults 0 --out o");
    Launch.await("the first move", () -> Files.exists(dir.resolve("o/logs/a.txt")));
    run.signalAll("STOP");
    Thread.sleep(1_200);
    run.signalAll("CONT");
    run.finish().ok();
    assertThat(csv("o/faults.csv")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "off"})
  void nothingOutlivesAKilledParent(String sandbox) {
    jar("hang", Jars.bot("System.out.println('.');" + Fixtures.HANG));
    jar("free", Jars.bot("System.out.println('.'); while (true) {}"));
    write("bot.sh", "sleep 600 &\n(setsid sleep 600 & echo $! >stray)\necho . >&2\nwait\n");
    Launch run =
        start(
            "run hang.jar free.jar 'exec:sh bot.sh' --trust free --move-time 10m --jobs 3 --out o"
                + " --sandbox "
                + sandbox);
    Launch.await(
        "all three bots",
        () ->
            Stream.of("hang", "free", "bot")
                .allMatch(bot -> Files.exists(dir.resolve("o/logs/" + bot + ".txt"))));
    List<ProcessHandle> started = new ArrayList<>(run.process().descendants().toList());
    started.add(ProcessHandle.of(Long.parseLong(read("stray").strip())).orElseThrow());
    assertThat(started).hasSizeGreaterThan(4).allMatch(Launch::isRunning);
    run.process().destroyForcibly();
    run.finish();
    Launch.await("their end", () -> started.stream().noneMatch(Launch::isRunning));
  }

  @Test
  void aFailureOfTheHarnessGivesNoMark() {
    write("class/ann.java", Jars.bot(Jars.PERFECT));
    write("class/bo.java", Jars.bot("System.out.println('.');" + Fixtures.HANG));
    write("grades.csv", "name,grade\nann,\nbo,old\n");
    Launch audit =
        start(
            "audit --submissions class --gradebook grades.csv --points 100 --move-time 10m --jobs 1"
                + " --out o");
    Launch.await("bo's first move", () -> Files.exists(dir.resolve("o/logs/bo.txt")));
    // Something other than the bot kills each worker that it is given.
    Launch.await(
        "the end",
        () -> {
          audit.process().children().forEach(ProcessHandle::destroyForcibly);
          return !audit.process().isAlive();
        });
    assertThat(audit.finish().exits(3).err()).contains("The harness failed on bo");
    assertThat(rows("o/gradebook.csv", "grade")).containsExactly("100.00", "old");
    assertThat(csv("o/faults.csv")).isEmpty();
  }

  @Test
  void anInterruptIsNoBotsFault() {
    // It waits until the test has made a file, so the first run is sure to be cut off in the middle
    // of a move.
    write("bot.sh", "while read s m t; do [ -e go ] || { echo . >&2; sleep 600; }; echo 1; done\n");
    String command =
        "run 'exec:sh bot.sh' timid -n 5..6 -m 2 --move-time 10m --max-faults 0 --out o";
    Launch run =
        Launch.of(
            dir,
            Stream.concat(Stream.of("env", "--default-signal=INT"), command(command).stream())
                .toList());
    Launch.await("the first move", () -> Files.exists(dir.resolve("o/logs/bot.txt")));
    List<ProcessHandle> started = run.process().descendants().toList();
    run.signalAll("INT");
    assertThat(run.finish().exits(130).err()).contains("Interrupted", "--out o").hasLineCount(1);
    assertThat(started).noneMatch(Launch::isRunning);
    assertThat(dir.resolve("o/standings.csv")).doesNotExist();
    write("go", "");
    ishitori(command).ok();
    assertThat(rows("o/standings.csv", "wins,forfeits")).containsExactly("2,0", "2,0");
  }
}
