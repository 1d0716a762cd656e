package dev.ishitori.bot.exec;

import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.bot.driver.DriverConsole;
import dev.ishitori.bot.driver.DriverProgram;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.process.ChildProcess;
import dev.ishitori.process.Executables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Plays a console program through {@code terminal.py}, as Java can open no pseudo-terminal. */
final class TerminalDriver {
  private static final long PROBE_MILLIS = 60_000;
  private static final int PROBE_MEGABYTES = 256;
  private static final String NO_PYTHON =
      "--console needs python3 to give this program a terminal; put it on the PATH";
  private static final String BLIND =
      "--console cannot tell here when this program waits for input; use a Linux whose /proc shows"
          + " system calls, with Python 3.9 or later";

  private TerminalDriver() {}

  /** Returns a submission that is started by a command, in the sandbox. */
  static Program confined(Command game, Host host) {
    Workspace.supply(game.folder(), "terminal.py", "waiting.py");
    String missing = "it is a whole program, and ";
    // The system's own is sure to be no version manager's shim.
    Path python =
        Stream.of("/usr/bin/python3", "python3")
            .filter(name -> Executables.find(name, game.folder()).isPresent())
            .findFirst()
            .map(Installation::program)
            .orElseThrow(() -> NotLoaded.unavailable(missing + NO_PYTHON));
    List<Path> readable = new ArrayList<>(game.readable());
    readable.addAll(Installation.of(python));
    List<String> words = driver(python, Workspace.OURS + "terminal.py");
    if (!seesWaiting(new Command(words, game.folder(), readable, Map.of()), host)) {
      throw NotLoaded.unavailable(missing + BLIND);
    }
    words.add(game.words().get(0));
    words.addAll(game.words());
    return new DriverProgram(new Command(words, game.folder(), readable, game.environment()));
  }

  /**
   * Opens a session, or throws {@link BadInput} if it cannot be known here when a program waits.
   */
  static ConsoleSession open(
      ExecProgram program, Host host, MatchSettings settings, Consumer<byte[]> log) {
    Path python =
        Executables.find("python3", Path.of("").toAbsolutePath())
            .orElseThrow(() -> new BadInput(NO_PYTHON));
    Path folder = host.processes().newFolder();
    Workspace.supply(folder, "terminal.py", "waiting.py");
    List<String> words = driver(python, folder.resolve(Workspace.OURS + "terminal.py").toString());
    if (!seesWaiting(program.commandOf(words), host)) {
      throw new BadInput(BLIND);
    }
    String name = program.words().get(0);
    words.add(
        Executables.find(name, program.folder())
            .orElseThrow(() -> new BadInput("exec: '" + name + "' is no longer there; put it back"))
            .toString());
    words.addAll(program.words());
    return new DriverConsole(host, program.commandOf(words), settings, log);
  }

  private static List<String> driver(Path python, String script) {
    return new ArrayList<>(List.of(python.toString(), "-I", "-S", "-B", script));
  }

  private static boolean seesWaiting(Command probe, Host host) {
    try (ChildProcess child = probe.start(host, PROBE_MEGABYTES, false, Map.of(), errors -> {})) {
      return child.readLine(PROBE_MILLIS, 100).equals("yes");
    } catch (IOException e) {
      host.processes().requireOpen();
      return false;
    }
  }
}
