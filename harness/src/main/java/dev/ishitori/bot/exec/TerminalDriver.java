package dev.ishitori.bot.exec;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.driver.BotFolder;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.bot.driver.DriverConsole;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.process.ChildProcess;
import dev.ishitori.process.Executables;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Plays an {@code exec:} console program through {@code terminal.py}, as Java can open no
 * pseudo-terminal.
 */
final class TerminalDriver {
  private static final long PROBE_MILLIS = 60_000;
  private static final String WAY_OUT = ", or give the program's source in place of exec:";

  private TerminalDriver() {}

  /**
   * Opens a session, or throws {@link BadInput} if it cannot be known here when a program waits.
   */
  static ConsoleSession open(
      ExecProgram program, Host host, MatchSettings settings, Consumer<byte[]> log) {
    Path python =
        Executables.find("python3", Path.of("").toAbsolutePath())
            .orElseThrow(
                () ->
                    new BadInput(
                        "--console needs python3 to give an exec: program a terminal; put it on the"
                            + " PATH"
                            + WAY_OUT));
    List<String> words =
        new ArrayList<>(List.of(python.toString(), "-I", "-S", "-B", unpack(host).toString()));
    if (!seesWaiting(program.commandOf(words), host)) {
      throw new BadInput(
          "--console cannot tell here when an exec: program waits for input; use a Linux whose"
              + " /proc shows system calls, with Python 3.9 or later"
              + WAY_OUT);
    }
    String name = program.words().get(0);
    words.add(
        Executables.find(name, program.folder())
            .orElseThrow(() -> new BadInput("exec: '" + name + "' is no longer there; put it back"))
            .toString());
    words.addAll(program.words());
    return new DriverConsole(host, program.commandOf(words), settings, log);
  }

  private static Path unpack(Host host) {
    Path folder = host.processes().newFolder();
    for (String name : List.of("terminal.py", "waiting.py")) {
      try (InputStream in = requireNonNull(TerminalDriver.class.getResourceAsStream(name), name)) {
        BotFolder.write(folder, name, in.readAllBytes());
      } catch (IOException e) {
        throw new HarnessFailure("read the terminal's driver", e);
      }
    }
    return folder.resolve("terminal.py");
  }

  private static boolean seesWaiting(Command probe, Host host) {
    try (ChildProcess child = probe.start(host, 0, false, Map.of(), errors -> {})) {
      return child.readLine(PROBE_MILLIS, 100).equals("yes");
    } catch (IOException e) {
      host.processes().requireOpen();
      return false;
    }
  }
}
