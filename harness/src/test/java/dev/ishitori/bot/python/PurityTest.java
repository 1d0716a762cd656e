package dev.ishitori.bot.python;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.Sandboxing;
import dev.ishitori.api.Rules;
import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.driver.BotFolder;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.bot.driver.DriverProgram;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.BuiltinPlayer;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.MatchSettings.Purpose;
import dev.ishitori.game.match.MoveGrader;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Slice;
import dev.ishitori.game.match.SlicePlay;
import dev.ishitori.process.ChildProcess;
import dev.ishitori.process.Processes;
import dev.ishitori.support.Needs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A bot that is proved pure is asked less, and nothing else changes. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PurityTest {
  private static final String PLAN =
      """
      {"entries": ["bot.py"], "skipped": [], "course": [], "libraries": [], "file": "bot.py",
       "class": "", "method": "take", "instance": False, "pile alone": False}\
      """;

  private final Processes processes = new Processes();
  private Workers host;
  private Interpreter python;

  @BeforeAll
  void start() {
    Needs.bubblewrap();
    host = new Workers(processes, Sandboxing.REQUIRED, 256);
    python = Interpreter.find(null, host);
  }

  @AfterAll
  void end() {
    processes.close();
  }

  private static MatchSettings settings(Purpose purpose) {
    return new MatchSettings(
        Rulesets.of(Rules.MISERE),
        Grid.parse("5..24", "1..4"),
        7,
        new Limits(5_000, 0, 3, 256),
        true,
        purpose);
  }

  private Command command(String source) {
    Path folder = processes.newFolder();
    BotFolder.write(folder, "bot.py", source.getBytes(UTF_8));
    return python.command(folder, 7, "serving", PLAN);
  }

  private BotSession open(String source, Purpose purpose) {
    return new DriverProgram(command(source)).open(host, settings(purpose), 0, (id, output) -> {});
  }

  private byte[] answers(String source, Purpose purpose) {
    ByteArrayOutputStream answers = new ByteArrayOutputStream();
    try (BotSession bot = open(source, purpose)) {
      Questioner.run(settings(purpose), 4, bot, writingTo(answers));
    }
    return answers.toByteArray();
  }

  /** Returns two matches of five rounds against {@code random}. */
  private byte[] games(String source) {
    MatchSettings settings = settings(Purpose.RUN);
    ByteArrayOutputStream games = new ByteArrayOutputStream();
    try (BotSession bot = open(source, Purpose.RUN)) {
      for (long key = 0; key < 2; key++) {
        SlicePlay.play(
            settings,
            new MoveGrader(settings.rules()),
            new Slice(0, 1, key, 0, 5L * settings.grid().cells()),
            bot,
            new BuiltinPlayer(Builtin.RANDOM, 0),
            writingTo(games));
      }
    }
    return games.toByteArray();
  }

  private static Recording writingTo(ByteArrayOutputStream bytes) {
    return new Recording() {
      @Override
      public void transcripts(byte[] chunk) {
        bytes.writeBytes(chunk);
      }
    };
  }

  /** Returns whether the driver vouches for its answer at a pile where no bot here draws. */
  private boolean isSettled(String source) throws IOException {
    try (ChildProcess driver = command(source).start(host, 256, false, Map.of(), errors -> {})) {
      driver.process().getOutputStream().write("0 22 0\t22 3 0\t\n".getBytes(UTF_8));
      driver.process().getOutputStream().flush();
      assertThat(driver.readLine(30_000, 100)).isEqualTo("R");
      return driver.readLine(30_000, 100).equals("P");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "max(1, min(s - 1, m))",
        "(s - 1) % (m + 1)",
        "(s - 1) % (m + 1) or random.randint(1, min(s, m))",
        "random.choice([t for t in range(1, m + 1) if t <= s]) if s % 3 == 0 else 1",
        "1 + int(random.random() * min(s, m)) if s % 7 == 0 else 1",
        "1 // (s % 9) + 1 if s > 2 else 1",
        "min(s, m, random.randint(1, 2) + random.randrange(s)) if s % 11 else 1",
        "1 if s % 2 == 0 else min(s, m, random.randint(1, 3) if s % 5 else 1 + (random.random() <"
            + " .5))",
        "1 if s % 2 == 0 else 1 + sum([random.randrange(2) for _ in range(4 * s)]) // 7 - s // 4",
        "1 if s % 2 == 0 else min(s, m, 1 + random.randrange(2 ** (s + 20)) // 2 ** (s + 19))",
        "1 if s % 2 == 0 else min(s, m, 6 // random.randrange(7))"
      })
  void theAnswersAreThoseOfAskingEveryTime(String take) throws IOException {
    String source = "import random\nSPARE = %s\ndef take(s, m):\n    SPARE\n    return " + take;
    String pure = source.replace("%s", "()");
    String unproved = source.replace("%s", "[]");

    assertThat(isSettled(pure)).isTrue();
    assertThat(isSettled(unproved)).isFalse();
    for (Purpose purpose : List.of(Purpose.AUDIT, Purpose.CHECK, Purpose.EXACT)) {
      assertThat(answers(pure, purpose)).isEqualTo(answers(unproved, purpose));
    }
    assertThat(games(pure)).isEqualTo(games(unproved));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n = 0\ndef take(s, m):\n global n\n n += 1\n return n",
        "seen = ([],)\ndef take(s, m):\n seen[0].append(s)\n return len(seen[0])",
        "def take(s, m, seen=[]):\n seen.append(s)\n return len(seen)",
        "def take(s, m, *, seen=[]):\n seen.append(s)\n return len(seen)",
        "def take(s, m):\n take.n += 1\n return take.n\ntake.n = 0",
        "def take(s, m):\n return take.pop(0)\ntake.pop = [1, 2].pop",
        "def make(n):\n def take(s, m):\n  nonlocal n\n  n += 1\n  return n\n return take\n"
            + "take = make(0)",
        "left = [2, 1]\ndef helper(): return left.pop()\ndef take(s, m): return helper()",
        "left = [2, 1]\ndef take(s, m): return [left.pop() for _ in range(1)][0]",
        "import builtins\nbuiltins.abs = [2, 1].pop\ndef take(s, m): return abs()",
        "import random\nrandom.randint = [2, 1].pop\ndef take(s, m): return random.randint()",
        "import random\nleft = [2, 1]\nrandom.Random.randrange = lambda *any: left.pop()\n"
            + "def take(s, m): return random.randint(1, 2)",
        "__builtins__ = {'abs': [2, 1].pop}\ndef take(s, m): return abs()",
        "import math\nmath.pop = [2, 1].pop\ndef take(s, m): return math.pop()",
        "import os\nos.left = [2, 1]\ndef take(s, m):\n from os import left\n return left.pop()"
      })
  void whatRemembersIsAskedEachTime(String source) {
    try (BotSession bot = open(source, Purpose.AUDIT)) {
      for (int call = 1; call <= 2; call++) {
        bot.newGame(9, 3, true, 0);
        assertThat(bot.take(9, 3)).isEqualTo(call);
      }
    }
  }
}
