package dev.ishitori.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The folders under {@code stored/1} were written by the first release, and must never be written
 * again. The unfinished ones are its journals cut short, beside the tables of the whole run.
 */
class StoredFormatsIT extends Workspace {
  private static final String STORED = ROOT.resolve("harness/src/test/resources/stored/1") + "/";
  private static final String GRID = " -n 1..12 -m 1..4 --rounds 2 ";
  private static final String RUN = "run random Counter.java noisy:0.3 --games" + GRID;

  @BeforeEach
  void copyTheBots() {
    for (String name :
        List.of(
            "Counter.java",
            "Reader.java",
            "class/ann.java",
            "class/bo.java",
            "class/cy.rb",
            "class/di.java")) {
      write(name, bytes(Path.of(STORED + "bots/" + name)));
    }
  }

  private void copy(String stored) {
    for (String name : List.of("run.json", "journal")) {
      write(stored + "/" + name, bytes(Path.of(STORED + stored, name)));
    }
  }

  private void assertTablesOf(String stored, String folder) {
    assertThat(names(Path.of(STORED + stored)).stream().filter(name -> name.endsWith(".csv")))
        .isNotEmpty()
        .allSatisfy(
            name -> {
              String table = STORED + stored + "/" + name;
              String columns = read(table).lines().findFirst().orElseThrow();
              assertThat(rows(folder + "/" + name, columns)).isEqualTo(rows(table, columns));
            });
  }

  private void assertUntouched(String stored) {
    for (String name : List.of("run.json", "journal")) {
      assertThat(dir.resolve(stored).resolve(name))
          .hasSameBinaryContentAs(Path.of(STORED + stored, name));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "audit", "duel"})
  void reportLeavesAFolderAsTheReleaseWroteIt(String job) {
    copy(job);
    ishitori("report " + job).ok();
    assertTablesOf(job, job);
    assertUntouched(job);
  }

  @ParameterizedTest
  @CsvSource({
    "unfinished, " + RUN,
    "unfinished-class, run random greedy --submissions class" + GRID,
    "forbidden, run random Reader.java" + GRID,
    "audit-greedy, audit greedy -n 1..12 -m 1..4"
  })
  void anEarlierVersionsJobDoesNotGoOn(String stored, String job) {
    copy(stored);
    ishitori(job + " --out " + stored)
        .isRefused("version of play 1", "another folder, or --overwrite");
    assertUntouched(stored);
  }

  @Test
  void itsResultsAreNotUsedAgainButCanBeComparedOrOverwritten() {
    copy("run");
    String run = "run greedy timid" + GRID;
    ishitori(run + "--from run --out new").isRefused("version of play 1", "leave --from out");
    assertThat(dir.resolve("new")).doesNotExist();
    ishitori(run + "--out new").ok();
    assertThat(ishitori("compare run new").ok().out()).contains("timid", "came");
    ishitori(run + "--out run --overwrite").ok();
    assertThat(json("run/run.json").get("playVersion").asInt()).isEqualTo(3);
  }

  @Test
  void shardsMergeWithEachOtherButNotWithTodays() {
    copy("shard-1");
    copy("shard-2");
    ishitori("merge shard-1 shard-2 --out old").ok();
    assertTablesOf("unfinished", "old");
    assertThat(json("old/run.json").get("playVersion").asInt()).isEqualTo(1);
    ishitori("report old").ok();

    ishitori(RUN + "--shard 2/2 --out today").ok();
    ishitori("merge shard-1 today --out mixed").isRefused("version of play 1", "version of play 3");
    assertUntouched("shard-1");
  }

  @Test
  void aGameReplays() {
    copy("run");
    Map<String, String> game = csv(STORED + "run/games.csv").get(5);
    assertThat(
            ishitori(
                    "replay run --first "
                        + game.get("first")
                        + " --second "
                        + game.get("second")
                        + " -n "
                        + game.get("n")
                        + " -m "
                        + game.get("m"))
                .ok()
                .out())
        .contains(game.get("winner") + " wins")
        .doesNotContain("another way");
  }

  @Test
  void aLaterVersionOfPlayIsRefused() {
    String run = "run greedy timid" + GRID + "--out o";
    ishitori(run).ok();
    write("o/run.json", read("o/run.json").replace("\"playVersion\": 3", "\"playVersion\": 99"));
    ishitori(run).isRefused("a later Ishitori");
  }
}
