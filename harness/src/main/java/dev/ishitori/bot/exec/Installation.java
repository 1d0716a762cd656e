package dev.ishitori.bot.exec;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.NotLoaded;
import dev.ishitori.failure.BadInput;
import dev.ishitori.process.Executables;
import dev.ishitori.process.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Finds an installed program, and what it needs to see in the sandbox. */
final class Installation {
  private Installation() {}

  /** Returns a path that also leads to the program in the sandbox. */
  static Path program(String name) {
    Path found =
        Executables.find(name, Path.of("").toAbsolutePath())
            .orElseThrow(
                () ->
                    NotLoaded.unavailable(
                        "--runner needs '"
                            + name
                            + "', which is not on this machine; install it, or give its path"));
    try {
      Path real = found.toRealPath();
      // Some programs act on the name that they are called by.
      return Sandbox.isSystem(found) && Sandbox.isSystem(real) ? found : real;
    } catch (IOException e) {
      throw BadInput.cannot("read " + name, e);
    }
  }

  /** Returns the program and its libraries, but not the folder above them, which may be a home. */
  static List<Path> of(Path program) {
    Path bin = requireNonNull(program.getParent());
    return bin.endsWith("bin")
        ? List.of(program, bin.resolveSibling("lib"), bin.resolveSibling("libexec"))
        : List.of(program);
  }
}
