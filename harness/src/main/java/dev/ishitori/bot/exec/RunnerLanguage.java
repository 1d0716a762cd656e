package dev.ishitori.bot.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.ForStudent;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Language;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.ReadyProgram;
import dev.ishitori.bot.Runner;
import dev.ishitori.bot.WholeProgram;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Player;
import dev.ishitori.submission.Unpacked;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Any language that a {@code --runner} can start, by the line protocol or as a whole program. */
public final class RunnerLanguage implements Language {
  private static final int MAX_ERROR_BYTES = 2_000;
  private static final int MAX_ERROR_LINES = 8;

  /** A submission, which is started anew for each match. */
  private record RunnerProgram(Command command) implements Program {
    @Override
    public Kind kind() {
      return Kind.PROCESS;
    }

    @Override
    public BotSession open(Host host, MatchSettings settings, int id, Logs logs) {
      return new ExecSession(host, command, settings, output -> logs.add(id, output));
    }
  }

  @Override
  public String name() {
    return "other";
  }

  /** After Java, and before the languages that nobody had to ask for. */
  @Override
  public int order() {
    return 50;
  }

  @Override
  public boolean accepts(Unpacked files, FindOptions lookup) {
    return !lookup.runners().isEmpty() && !matching(files, lookup).isEmpty();
  }

  private static List<Unpacked.Entry> matching(Unpacked files, FindOptions lookup) {
    return Workspace.own(files)
        .filter(entry -> Runner.of(entry.file(), lookup.runners()).isPresent())
        .toList();
  }

  @Override
  public BuildResult build(BuildRequest request, Host host) {
    Unpacked.Entry main = mainFile(request);
    Runner runner = Runner.of(main.file(), request.lookup().runners()).orElseThrow();
    Path folder = Workspace.of(request, main, host);
    List<String> words = new ArrayList<>(runner.wordsFor(main.place()));
    List<Path> readable = List.of();
    if (runner.words().get(0).contains("{}")) {
      if (!folder.resolve(main.place()).toFile().setExecutable(true)) {
        throw new HarnessFailure("cannot make a file in the temporary folder executable");
      }
    } else {
      Path program = Installation.program(words.get(0));
      words.set(0, program.toString());
      readable = Installation.of(program);
    }
    Command command = new Command(words, folder, readable, Map.of());
    if (request.lookup().console() != null) {
      return new BuildResult.Built(TerminalDriver.confined(command, host));
    }
    RunnerProgram program = new RunnerProgram(command);
    NotLoaded ended = null;
    try {
      if (answers(program, request.settings(), host)) {
        return new BuildResult.Built(program);
      }
    } catch (NotLoaded e) {
      ended = e;
    }
    try {
      return WholeProgram.require(this, request, host);
    } catch (BadInput | NotLoaded e) {
      throw ended != null
          ? ended
          : NotLoaded.unjudged(
              "it answers no line of the line protocol with a number, so it was taken for a"
                  + " console game: "
                  + e.getMessage(),
              List.of());
    }
  }

  /** A script has no functions to list, so each file that matches may be the program. */
  private static Unpacked.Entry mainFile(BuildRequest request) {
    Set<String> courses =
        Workspace.own(request.course().with()).map(entry -> entry.file().name()).collect(toSet());
    List<Unpacked.Entry> found =
        matching(request.files(), request.lookup()).stream()
            .filter(entry -> !courses.contains(entry.file().name()))
            .toList();
    if (found.isEmpty()) {
      throw new BadInput("--runner matches only files that --with supplies; widen the glob");
    }
    return Workspace.mainAmong(found, request);
  }

  /**
   * Returns whether any of a few answers is a number, or the audit has a full memory to report. A
   * program that ends unanswering wherever it is asked may lack a library, or have the wrong
   * command, and is refused.
   */
  private static boolean answers(RunnerProgram program, MatchSettings settings, Host host) {
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    Logs logs =
        (id, output) ->
            errors.write(output, 0, Math.min(output.length, MAX_ERROR_BYTES - errors.size()));
    Grid grid = settings.grid();
    String first = null;
    boolean stayed = false;
    try (BotSession session = program.open(host, settings, 0, logs)) {
      session.newMatch(settings.rules(), Seeds.match(settings.seed(), "", "loading"));
      for (int place : List.of(grid.cells() - 1, grid.cells() / 2, grid.cells() / 3, 0)) {
        int stones = grid.n(grid.smallest(place));
        int m = grid.m(grid.smallest(place));
        if (settings.rules().isOver(stones, m)) {
          continue;
        }
        session.newGame(stones, m, true, 0);
        if (session.take(stones, m) != Player.NO_ANSWER
            || session.faultCause().kind() == FaultKind.MEMORY) {
          return true;
        }
        stayed |= session.faultCause().kind() != FaultKind.EXIT;
        first = first == null ? errors.toString(UTF_8) : first;
      }
    }
    if (first != null && !stayed) {
      List<String> lines =
          first
              .replace(program.command().folder().toString(), "/bot")
              .replaceAll("0x\\p{XDigit}{6,}", "0x...")
              .lines()
              .filter(line -> !line.isBlank())
              .limit(MAX_ERROR_LINES)
              .map(line -> SafeText.clipped(SafeText.line(line), 200))
              .toList();
      throw NotLoaded.unjudged(
          "under --runner it ends before its first answer; check the command, what the program"
              + " needs, and that it answers each line of its input",
          lines,
          new ForStudent("it ends before its first answer", lines));
    }
    return !stayed;
  }

  @Override
  public Optional<ReadyProgram> command(List<String> words, Path folder) {
    return Optional.of(ExecProgram.of(words, folder));
  }

  @Override
  public boolean isAskedFor() {
    return true;
  }
}
