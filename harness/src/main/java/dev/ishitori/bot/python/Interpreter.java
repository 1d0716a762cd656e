package dev.ishitori.bot.python;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.Host;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.driver.BotFolder;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.Seeds;
import dev.ishitori.process.ChildProcess;
import dev.ishitori.process.Executables;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's CPython, with our driver compiled for it.
 *
 * @param driver the folder of our own scripts
 */
record Interpreter(Installation installation, Path driver) {

  /**
   * What an interpreter says of itself in {@code locate.py}.
   *
   * @param usable whether it is CPython 3.9 or later
   * @param executable the program itself, with no link or shim before it
   * @param home its {@code PYTHONHOME}
   * @param readable what a sandbox must show for it to run
   * @param libraries where it looks for modules
   */
  record Installation(
      String version,
      boolean usable,
      boolean forks,
      String executable,
      String home,
      List<String> readable,
      List<String> libraries) {}

  private static final String USUAL = "python3";
  private static final String NOT_ON_WINDOWS =
      "it is in Python, which needs Linux or macOS; on Windows, use WSL";
  private static final long LOCATE_MILLIS = 60_000;
  private static final String MODULES =
      """
      __init__ bots chance clock console effects faults fitting functions imports jupyter keyboard loading
      notebooks outline parameters programs purity reasons script serving shapes sources submission
      survey unrun watching writes\
      """;

  /**
   * Asks the interpreter where it lives, as what is on the PATH may be a link or a shim.
   *
   * @param typed the value of {@code --python}, if it was given
   * @throws NotLoaded if there is none that will do
   */
  static Interpreter find(@Nullable String typed, Host host) {
    if (File.separatorChar == '\\') {
      throw NotLoaded.unavailable(NOT_ON_WINDOWS);
    }
    String name = typed == null ? USUAL : typed;
    String shown = typed == null ? USUAL : "the interpreter that --python names";
    Path program =
        Executables.find(name, Path.of("").toAbsolutePath())
            .orElseThrow(() -> unusable(shown + " was not found"));
    Path driver = unpackDriver(host);
    Installation found;
    ProcessBuilder builder =
        new ProcessBuilder(program.toString(), "-E", driver.resolve("locate.py").toString());
    try (ChildProcess child = host.processes().start(builder, false, 0, errors -> {})) {
      child.process().getOutputStream().close();
      found = Survey.JSON.readValue(child.readLine(LOCATE_MILLIS, 1 << 20), Installation.class);
    } catch (IOException e) {
      host.processes().requireOpen();
      throw unusable(shown + " does not run as Python");
    }
    if (!found.usable()) {
      throw unusable(
          shown + " is not CPython 3.9 or later (it is version " + found.version() + ")");
    }
    if (!found.forks()) {
      throw NotLoaded.unavailable(NOT_ON_WINDOWS);
    }
    return new Interpreter(found, driver);
  }

  private static NotLoaded unusable(String why) {
    return NotLoaded.unavailable(
        "it is in Python, but "
            + why
            + "; install CPython 3.9 or later, and put it on the PATH or name it with --python");
  }

  private static Path unpackDriver(Host host) {
    Path folder = host.processes().newFolder();
    for (String path :
        Stream.concat(
                Stream.of("locate", "main"),
                Stream.of(MODULES.split("\\s")).map(name -> "_ishitori/" + name))
            .map(name -> name + ".py")
            .toList()) {
      try (InputStream in = requireNonNull(Interpreter.class.getResourceAsStream(path), path)) {
        BotFolder.write(folder, path, in.readAllBytes());
      } catch (IOException e) {
        throw new HarnessFailure("read the Python driver", e);
      }
    }
    return folder;
  }

  /**
   * Returns the command that gives the driver a job in a bot's folder.
   *
   * @param seed decides the order of hashes, and what is drawn while loading
   */
  Command command(Path folder, long seed, String job, String plan) {
    String loading = Long.toString(Seeds.match(seed, "", "loading") >>> 33);
    // The libraries are handed over, which spares each start the search for them (-S).
    return new Command(
        List.of(
            installation.executable(), "-S", "-B", driver.resolve("main.py").toString(), job, plan),
        folder,
        Stream.concat(installation.readable().stream().map(Path::of), Stream.of(driver)).toList(),
        Map.ofEntries(
            Map.entry("ISHITORI_LIBRARIES", String.join(":", installation.libraries())),
            Map.entry("ISHITORI_SEED", loading),
            Map.entry("PYTHONHASHSEED", loading),
            Map.entry("PYTHONHOME", installation.home()),
            Map.entry("PYTHONUTF8", "1"),
            Map.entry("PYTHONWARNINGS", "ignore"),
            // Without a sandbox, the user's own settings would be inherited.
            Map.entry("PYTHONPATH", ""),
            Map.entry("PYTHONOPTIMIZE", ""),
            Map.entry("PYTHONSAFEPATH", ""),
            // Threads do not survive a fork, and nobody closes a window.
            Map.entry("OPENBLAS_NUM_THREADS", "1"),
            Map.entry("OMP_NUM_THREADS", "1"),
            Map.entry("MPLBACKEND", "Agg")));
  }
}
