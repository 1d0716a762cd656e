package dev.ishitori;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.ishitori.api.Rules;
import dev.ishitori.cli.Main;
import dev.ishitori.common.text.Terminal;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.support.ClassArchive;
import dev.ishitori.support.Launch;
import dev.ishitori.support.Workspace;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The Java API, used as a program would. */
@ExtendWith(ClassArchive.class)
class IshitoriIT {
  @TempDir Path dir;

  @Test
  void eachJobGivesATypedResult() {
    try (Ishitori ishitori = new Ishitori()) {
      RunResult run =
          ishitori.run(
              new RunRequest().bots("timid", "optimal").n("3").m("2").out(dir.resolve("run")));
      // From 3 stones optimal takes 2 and wins. Timid takes 1, and optimal then leaves it the last.
      assertThat(run.standings())
          .extracting(RunResult.Line::bot, RunResult.Line::wins)
          .containsExactly(tuple("optimal", 2.0), tuple("timid", 0.0));
      assertThat(ishitori.replay(new ReplayRequest(run.folder(), "optimal", "timid", 3, 2)).takes())
          .containsExactly(2, 1);
      assertThat(ishitori.report(run.folder())).isEqualTo(run.summary());

      AuditResult.Entry timid =
          ishitori
              .audit(
                  new AuditRequest()
                      .bots("timid")
                      .samples(2)
                      .jobs(1)
                      .rawMarks(true)
                      .out(dir.resolve("audit")))
              .bots()
              .get(0);
      assertThat(timid.mark()).isEqualByComparingTo("40.9");
      assertThat(timid.play().smallestMistake())
          .extracting("stones", "maxTake")
          .containsExactly(3, 2);

      Path baseline = dir.resolve("baseline.json");
      ishitori.check(
          new CheckRequest(baseline)
              .bots("x=optimal")
              .rules(Rules.NORMAL)
              .update(true)
              .out(dir.resolve("before")));
      CheckResult check =
          ishitori.check(new CheckRequest(baseline).bots("x=timid").out(dir.resolve("after")));
      assertThat(check.summary().passed()).isFalse();
      assertThat(check.changes().get(0).regressions().get(0)).contains("2 stones, take up to 2");

      assertThat(
              ishitori
                  .duel(new DuelRequest().bots("optimal", "random").out(dir.resolve("duel")))
                  .verdict())
          .isEqualTo(DuelResult.Verdict.STRONGER);

      StringWriter shown = new StringWriter();
      ishitori.play(
          new PlayRequest().n(3).m(2).personFirst(true), new StringReader("2\nn\n"), shown);
      assertThat(shown.toString()).contains("You win!");
    }
  }

  @Test
  void aRequestRefusesWhatItsOptionWouldInTheSameWords() {
    Map<String, Runnable> refused =
        Map.of(
            "run --rounds 0", () -> new RunRequest().rounds(0),
            "run --shard 3/2", () -> new RunRequest().shard("3/2"),
            "run --memory 1m", () -> new RunRequest().memoryMegabytes(1),
            "run --zip-encoding none", () -> new RunRequest().zipEncoding("none"),
            "duel a b --alpha NaN", () -> new DuelRequest().alpha(Double.NaN),
            "audit --move-time 0ms", () -> new AuditRequest().moveTime(Duration.ZERO),
            "audit --accept=all", () -> new AuditRequest().accept("all"),
            "check a --baseline b --samples 1", () -> new CheckRequest(dir).samples(1),
            "play -n 0", () -> new PlayRequest().n(0));
    refused.forEach(
        (command, request) -> {
          StringWriter shown = new StringWriter();
          Terminal terminal = new Terminal(Reader.nullReader(), shown, shown, false, false);
          List<String> words = List.of(command.split(" ", -1));
          assertThat(Main.run(words, terminal)).isEqualTo(2);
          assertThatThrownBy(request::run)
              .isInstanceOf(BadInput.class)
              .hasMessageContaining(command.replaceFirst(".* (--?[a-z-]+).*", "$1"))
              .hasMessage(shown.toString().strip().replaceFirst("ishitori: ", ""));
        });
  }

  private record Endless(
      Ishitori ishitori,
      CompletableFuture<RunResult> result,
      AtomicLong games,
      Set<ProcessHandle> processes) {}

  private Endless endless(String out) {
    Set<ProcessHandle> before = ProcessHandle.current().descendants().collect(Collectors.toSet());
    AtomicLong games = new AtomicLong();
    Ishitori ishitori =
        new Ishitori(
            new Listener() {
              @Override
              public void advance(long amount) {
                games.addAndGet(amount);
              }
            });
    CompletableFuture<RunResult> result =
        CompletableFuture.supplyAsync(
            () ->
                ishitori.run(
                    new RunRequest()
                        .bots(
                            "random",
                            Workspace.ROOT
                                .resolve("bots/examples/target/example-05-gambler.jar")
                                .toString())
                        .n("5")
                        .m("2")
                        .rounds(1_000_000_000)
                        .jobs(1)
                        .out(dir.resolve(out))),
            task -> new Thread(task).start());
    Launch.await("the first games", () -> games.get() > 0);
    return new Endless(
        ishitori,
        result,
        games,
        ProcessHandle.current()
            .descendants()
            .filter(each -> !before.contains(each))
            .collect(Collectors.toSet()));
  }

  @Test
  void closingEndsItsOwnProcessesAndNoOthers() {
    Endless one = endless("one");
    Endless other = endless("other");
    try {
      one.ishitori.close();
      assertThatThrownBy(one.result::join).hasCauseInstanceOf(HarnessFailure.class);
      assertThat(one.processes).isNotEmpty();
      Launch.await(
          "its processes to end", () -> one.processes.stream().noneMatch(Launch::isRunning));
      long games = other.games.get();
      Launch.await("the other's games", () -> other.games.get() > games);
      assertThat(other.processes).isNotEmpty().allMatch(Launch::isRunning);
      assertThatThrownBy(() -> one.ishitori.run(new RunRequest()))
          .isInstanceOf(IllegalStateException.class);
    } finally {
      other.ishitori.close();
      assertThatThrownBy(other.result::join).hasCauseInstanceOf(HarnessFailure.class);
    }
  }
}
