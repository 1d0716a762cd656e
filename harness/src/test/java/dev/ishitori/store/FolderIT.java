package dev.ishitori.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ishitori.common.text.ShellWords;
import dev.ishitori.failure.BadInput;
import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Launch;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No run is lost, and no file of the user's either. */
class FolderIT extends Workspace {
  @Test
  void aKilledRunResumesToTheSameBytes() throws IOException {
    int kills = Needs.isQuick() ? 4 : 20;
    jar(
        "counter",
        Jars.bot(
            "static int calls;",
            "return 1 + (calls++ + (int) (2 * Math.random())) % Math.min(s, m);"));
    String run =
        "run random noisy:0.3 counter.jar "
            + example("05-gambler")
            + " "
            + example("04-slip")
            + " -n 5..24 -m 1..5 --games --rounds "
            + 15 * kills
            + " --out ";
    ishitori(run + "whole").ok();
    long size = dir.resolve("whole/journal").toFile().length();
    File journal = dir.resolve("cut/journal").toFile();
    // The moments are points in the journal's growth, so they fall within the run on any machine.

    for (long moment :
        LongStream.concat(new Random(1).longs(kills - 1, 0, size).sorted(), LongStream.of(size))
            .toArray()) {
      Launch attempt = start(run + "cut");
      long before = journal.length();
      Launch.await(
          "the moment",
          () -> !attempt.process().isAlive() || journal.length() > Math.max(before, moment - 1));
      attempt.process().destroyForcibly();
      attempt.finish();
    }
    ishitori(run + "cut").ok();
    assertSameReports("whole", "cut");
    // The reports are written last, so each of them gets a kill of its own.
    List<String> tables =
        names(dir.resolve("whole")).stream().filter(name -> name.endsWith(".csv")).toList();
    assertThat(tables).contains("games.csv", "standings.csv");
    for (String table : tables) {
      for (String name : tables) {
        Files.deleteIfExists(dir.resolve("cut/" + name));
      }
      Launch attempt = start("report cut");
      Launch.await(
          table, () -> !attempt.process().isAlive() || Files.exists(dir.resolve("cut/" + table)));
      attempt.process().destroyForcibly();
      attempt.finish();
      assertThat(tables.stream().filter(name -> Files.exists(dir.resolve("cut/" + name))))
          .contains(table)
          .allMatch(
              name ->
                  Arrays.equals(
                      bytes(dir.resolve("cut/" + name)), bytes(dir.resolve("whole/" + name))),
              "is whole");
    }
    ishitori(run + "cut").ok();
    assertSameReports("whole", "cut");
  }

  @Test
  void aFullDiskEndsTheRunAndLosesNothing() {
    String run = "run random greedy optimal --rounds 5 --games --out ";
    ishitori(run + "whole").ok();
    // A limit on a file's size fails a write part-way, as a full disk does. The first stops the
    // journal, the second games.csv.
    for (int kilobytes : List.of(100, 1000)) {
      Ended full =
          shell("ulimit -f " + kilobytes + "; exec " + ShellWords.forShell(command(run + "full")))
              .exits(3);
      assertThat(full.err())
          .contains("cannot write full/" + (kilobytes == 100 ? "journal" : "games.csv"))
          .hasLineCount(1);
      assertThat(dir.resolve("full/games.csv")).doesNotExist();
    }
    ishitori(run + "full").ok();
    assertSameReports("whole", "full");
  }

  @Test
  void aDamagedJournalIsPlayedAgainFromTheDamage() {
    ishitori("run --out whole").ok();
    ishitori("run --out o").ok();
    byte[] journal = bytes(dir.resolve("o/journal"));
    journal[journal.length / 2] ^= 1;
    write("o/journal", journal);
    ishitori("report o").isRefused("unfinished");
    assertThat(ishitori("run --out o").ok().out()).contains("Resuming");
    assertSameReports("whole", "o");
  }

  @Test
  void anotherPlanIsRefusedAndNothingIsTouched() {
    jar(
        "bot",
        "public class A { int take(int s, int m) { return 1; } }",
        "public class B { int take(int s, int m) { return 2; } }");
    ishitori("run bot.jar#A greedy --out o").ok();
    String standings = read("o/standings.csv");
    ishitori("run bot.jar#A greedy --seed 1 --out o").isRefused("--seed 0, not 1", "--overwrite");
    ishitori("run bot.jar#A greedy timid --out o").isRefused("lacks the bot timid");
    ishitori("run A=bot.jar#B greedy --out o").isRefused("A has changed");
    ishitori("audit greedy --out o").isRefused("made by 'run'");
    assertThat(ishitori("run bot.jar#A greedy --jobs 1 --out o").ok().out())
        .contains("finished already");
    jar("bot", "public class A { int take(int s, int m) { return 2; } }");
    ishitori("run bot.jar#A greedy --out o").isRefused("A has changed");
    assertThat(read("o/standings.csv")).isEqualTo(standings);
  }

  @Test
  void overwriteDeletesOnlyWhatWasWritten() {
    jar("talker", Jars.bot("System.out.println(s); return 1;"));
    write("o/notes.txt", "mine");
    ishitori("run talker.jar greedy --games --out o").ok();
    write("o/logs/mine.txt", "mine");
    ishitori("audit optimal --out o --overwrite").ok();
    assertThat(names(dir.resolve("o")))
        .contains("notes.txt", "audit.csv")
        .doesNotContain("games.csv", "standings.csv");
    assertThat(names(dir.resolve("o/logs"))).containsExactly("mine.txt");
    write("theirs/standings.csv", "mine");
    ishitori("run --out theirs --overwrite").isRefused("standings.csv was not written by Ishitori");
    assertThat(names(dir.resolve("theirs"))).containsExactly("standings.csv");
    ishitori("run --out o/notes.txt/below").isRefused("--out: cannot write");
  }

  @Test
  void twoRunsCannotShareAFolder() throws IOException {
    String run = "run --rounds 1000000 --jobs 1 --out o";
    Launch first = start(run);
    try {
      Launch.await("the first run", () -> dir.resolve("o/journal").toFile().length() > 0);
      ishitori(run).isRefused("in use by another run");
      ishitori(run + " --overwrite").isRefused("in use by another run");
      try (FileChannel journal = FileChannel.open(dir.resolve("o/journal"))) {
        // Windows lets a process read just those bytes on which it could get a shared lock.
        assertThat(journal.tryLock(0, 1L << 50, true)).isNotNull();
      }
    } finally {
      first.process().destroyForcibly();
      first.finish();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "run bot.jar greedy --games, 0",
    "audit bot.jar, 1",
    "audit --submissions class, 0",
    "duel bot.jar greedy, 1",
    "check bot.jar --update --baseline b.json, 0"
  })
  void reportRedrawsEverythingWithoutTheBots(String job, int exit) {
    jar("bot", Jars.bot("return s == 9 ? 0 : 1;"));
    write("class/ann.jar", bytes(dir.resolve("bot.jar")));
    ishitori(job + " --out o").exits(exit);
    shell("rm -r bot.jar class; mkdir copy; cp o/run.json o/journal copy").ok();
    ishitori("report copy").ok();
    assertSameReports("o", "copy");
  }

  @Test
  void aFolderFromALaterVersionIsRefused() {
    ishitori("run --out o").ok();
    write("o/run.json", read("o/run.json").replace("\"formatVersion\": 3", "\"formatVersion\": 4"));
    ishitori("report o").isRefused("has format 4");
  }

  @Test
  void twoJobsOfOneProgramCannotShareAFolderEither() {
    ishitori("run --out o").ok();
    try (RunFolder first = RunFolder.openToWrite(dir.resolve("o"))) {
      assertThatThrownBy(() -> RunFolder.openToWrite(first.path()))
          .isInstanceOf(BadInput.class)
          .hasMessageContaining("in use by another run");
    }
  }
}
