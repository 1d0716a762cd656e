package dev.ishitori.bot.driver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.Sandboxing;
import dev.ishitori.api.Rules;
import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Player;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Survey;
import dev.ishitori.process.Processes;
import dev.ishitori.support.Needs;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The parent's end of the protocol, against a small real driver in the sandbox. */
class DriverSessionTest {
  private static final String DRIVER =
"""
import os, random, sys
print("loaded", file=sys.stderr, flush=True)
calls = 0
def take(stones, most):
    global calls
    calls += 1
    %s
outcomes, bounds = [], []
def draw(bound):
    bounds.append(bound)
    return (outcomes + [0] * len(bounds))[len(bounds) - 1]
def fraction():
    bounds.append(0)
    return random.random()
def say(line):
    os.write(1, f"{line}\\n".encode())
def serve():
    say("R")
    for line in sys.stdin:
        if line == "M\\n":
            os._exit(0)
        print("script", file=sys.stderr, flush=True)
        numbers = map(int, line.split())
        for stones, most, expected in zip(numbers, numbers, numbers):
            if stones == 0:
                if most >= 0:
                    random.seed(expected)
                    outcomes.clear()
                elif most == -2:
                    outcomes.append(expected)
                continue
            bounds.clear()
            try:
                answer = take(stones, most)
            except Exception as error:
                say("F exception " + repr(error) + "." * 3000)
                break
            if bounds:
                say("D" if 0 in bounds else " ".join(map(str, ["B"] + bounds)))
            say(answer)
            if expected and answer != expected:
                break
    os._exit(99)
while True:
    if os.fork() == 0:
        serve()
    status = os.waitstatus_to_exitcode(os.wait()[1])
    if status == 99:
        break
    say(f"E {status}" if status >= 0 else f"K {-status}")
""";
  private static final MatchSettings SETTINGS =
      new MatchSettings(
          Rulesets.of(Rules.MISERE),
          Grid.parse("1..30", "2..4"),
          7,
          new Limits(5_000, 0, 3, 256),
          true,
          MatchSettings.Purpose.AUDIT);

  private final Processes processes = new Processes();

  @SuppressWarnings("JdkObsolete") // Another thread writes it.
  private final StringBuffer log = new StringBuffer();

  private final Logs logs = (id, output) -> log.append(new String(output, UTF_8));
  private Workers host;

  @BeforeEach
  void start() {
    Needs.bubblewrap();
    Needs.program("/usr/bin/python3");
    host = new Workers(processes, Sandboxing.REQUIRED, 256);
  }

  @AfterEach
  void end() {
    processes.close();
  }

  private Program bot(String body) {
    Path folder = processes.newFolder();
    BotFolder.write(folder, "driver.py", DRIVER.formatted(body).getBytes(UTF_8));
    return new DriverProgram(
        new Command(List.of("/usr/bin/python3", "-S", "driver.py"), folder, List.of(), Map.of()));
  }

  private long logged(String line) {
    return log.toString().lines().filter(line::equals).count();
  }

  /** Hides rehearsals from a session, which must then ask one question at a time. */
  private record OneByOne(Player bot) implements Player {
    @Override
    public void newMatch(Ruleset rules, long key) {
      bot.newMatch(rules, key);
    }

    @Override
    public boolean newGame(int stones, int m, boolean movesFirst, long key) {
      return bot.newGame(stones, m, movesFirst, key);
    }

    @Override
    public long take(int stones, int m) {
      return bot.take(stones, m);
    }

    @Override
    public FaultCause faultCause() {
      return bot.faultCause();
    }

    @Override
    public boolean drainChance() {
      return bot.drainChance();
    }
  }

  private byte[] answers(MatchSettings settings, Program program, UnaryOperator<Player> view) {
    ByteArrayOutputStream answers = new ByteArrayOutputStream();
    try (BotSession session = program.open(host, settings, 0, logs)) {
      Questioner.run(
          settings,
          3,
          view.apply(session),
          new Recording() {
            @Override
            public void transcripts(byte[] games) {
              answers.writeBytes(games);
            }
          });
    }
    return answers.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "return 2 if calls % 37 == 0 else 1",
        "return (stones - 1) % (most + 1) or random.randint(1, most + (calls % 41 == 0))",
        "return random.randint(1, most) if stones % 5 == 0 else 1",
        "return os.abort() if calls % 211 == 0 else 1 // (calls % 97) + 1 if stones > 9 else 1"
      })
  void askingAheadGivesTheAnswersOfAskingOneByOne(String body) {
    Program program = bot(body);
    byte[] ahead = answers(SETTINGS, program, session -> session);
    long scripts = logged("script");
    log.setLength(0);

    assertThat(ahead).isEqualTo(answers(SETTINGS, program, OneByOne::new));
    assertThat(scripts).isPositive().isLessThan(logged("script"));
  }

  private Survey survey(String body) {
    MatchSettings exact =
        new MatchSettings(
            SETTINGS.rules(),
            Grid.parse("8", "3"),
            7,
            SETTINGS.limits(),
            true,
            MatchSettings.Purpose.EXACT);
    return Survey.read(new Decoder(answers(exact, bot(body), session -> session)));
  }

  @Test
  void steeredDrawsGiveExactChances() {
    Survey survey = survey("return 1 + (draw(2) and draw(2)) if stones == 8 else 1");

    assertThat(survey.method()).isEqualTo(Survey.Method.EXACT);
    assertThat(survey.outcomes().get(7))
        .containsExactly(
            new Survey.Outcome(1, Survey.ALL_GROUPS, 0.75),
            new Survey.Outcome(2, Survey.ALL_GROUPS, 0.25));
  }

  @Test
  void otherDrawsAreSampledAndAMemoryIsPlayed() {
    assertThat(survey("return 1 + int(fraction() * most) if stones == 7 else 1").method())
        .isEqualTo(Survey.Method.SAMPLED);
    assertThat(survey("return 2 if calls % 50 == 0 else 1").method())
        .isEqualTo(Survey.Method.PLAYED);
  }

  @Test
  void aCrashIsAFaultAtThatPositionAlone() {
    try (BotSession session =
        bot("return os.abort() if stones % 2 else 1").open(host, SETTINGS, 0, logs)) {
      session.newMatch(SETTINGS.rules(), 0);
      for (int stones = 1; stones < 4 * Questioner.MAX_DEATHS; stones += 2) {
        session.newGame(stones, 3, true, 0);
        assertThat(session.take(stones, 3)).isEqualTo(Player.NO_ANSWER);
        assertThat(session.faultCause().detail().get()).contains("SIGABRT");
        assertThat(session.faultCause().costly()).isFalse();
        session.newGame(stones + 1, 3, true, 0);
        assertThat(session.take(stones + 1, 3)).isEqualTo(1);
      }
    }
    assertThat(logged("loaded")).isEqualTo(1);
  }

  @Test
  void aRoundRobinLoadsEachBotOnceAndRenewsItsState() {
    List<Program> programs = Collections.nCopies(6, bot("return calls"));
    try (WorkerSlot slot = new WorkerSlot(host, programs, logs)) {
      for (int match = 0; match < 18; match++) {
        slot.seat(
            SETTINGS,
            match % 6,
            bot -> {
              bot.newMatch(SETTINGS.rules(), 0);
              bot.newGame(20, 4, true, 0);
              assertThat(List.of(bot.take(20, 4), bot.take(18, 4))).containsExactly(1L, 2L);
            });
      }
    }
    assertThat(logged("loaded")).isEqualTo(6);
  }
}
