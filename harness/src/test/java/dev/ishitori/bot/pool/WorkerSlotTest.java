package dev.ishitori.bot.pool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.Sandboxing;
import dev.ishitori.api.Rules;
import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.Languages;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Parameters;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.process.Processes;
import dev.ishitori.submission.Unpacked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Bots that the parent referees, in real workers. */
class WorkerSlotTest {
  /** No other test uses this heap, so it tells these workers from theirs. */
  private static final int MEGABYTES = 77;

  private static final MatchSettings SETTINGS =
      new MatchSettings(
          Rulesets.of(Rules.MISERE),
          Grid.parse("1..9", "3"),
          5,
          new Limits(5_000, 10_000, 1, MEGABYTES),
          false,
          MatchSettings.Purpose.AUDIT);

  private static Processes processes;
  private static Workers workers;
  private static Program counter;

  @BeforeAll
  static void build(@TempDir Path dir) throws IOException {
    processes = new Processes();
    workers = new Workers(processes, Sandboxing.OFF, MEGABYTES);
    try (Languages languages = new Languages(workers)) {
      counter = bot(languages, dir, "return ++calls;");
    }
  }

  private static Program bot(Languages languages, Path dir, String body) throws IOException {
    Path file =
        Files.writeString(
            dir.resolve("A.java"),
            "public class A { static int calls; public int take(int n, int m) { " + body + " } }");
    try (Unpacked files = Unpacked.of(languages.filesAt(file, FindOptions.DEFAULT), null)) {
      return ((BuildResult.Built)
              languages
                  .build(
                      new BuildRequest(
                          files,
                          null,
                          FindOptions.DEFAULT,
                          new Parameters(Map.of()),
                          new CourseFiles(FindOptions.DEFAULT, Path.of("")),
                          SETTINGS,
                          false,
                          false,
                          new HashSet<>(),
                          null))
                  .result())
          .program();
    }
  }

  @AfterAll
  static void stop() {
    processes.close();
  }

  private static Set<ProcessHandle> running() {
    return ProcessHandle.current()
        .children()
        .filter(each -> each.info().commandLine().orElse("").contains("-Xmx" + MEGABYTES + "m"))
        .collect(Collectors.toSet());
  }

  private static List<Long> twoMoves(WorkerSlot slot, int id) {
    List<Long> takes = new ArrayList<>();
    slot.seat(
        SETTINGS,
        id,
        bot -> {
          bot.newMatch(SETTINGS.rules(), 1);
          assertThat(bot.newGame(9, 3, true, 1)).isTrue();
          takes.add(bot.take(9, 3));
          takes.add(bot.take(5, 3));
        });
    return takes;
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aGuardedBotKeepsItsProcessButNotItsStateOrTheBlame() {
    try (WorkerSlot slot = new WorkerSlot(workers, List.of(counter, counter, counter), Logs.NONE)) {
      assertThat(twoMoves(slot, 0)).containsExactly(1L, 2L);
      Set<ProcessHandle> first = running();
      assertThat(first).hasSize(1);
      assertThat(twoMoves(slot, 0)).containsExactly(1L, 2L);
      assertThat(running()).isEqualTo(first);

      first.forEach(ProcessHandle::destroyForcibly);
      assertThat(twoMoves(slot, 0)).containsExactly(1L, 2L);

      twoMoves(slot, 1);
      twoMoves(slot, 2);
      assertThat(running()).hasSize(2);
    }
    assertThat(running()).isEmpty();
  }
}
