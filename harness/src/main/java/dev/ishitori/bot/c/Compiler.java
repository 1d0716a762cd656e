package dev.ishitori.bot.c;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.Host;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.bot.driver.Command.Result;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.process.Executables;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The machine's compiler for one language, which runs in the sandbox. */
final class Compiler {
  private static final Pattern PART_OF_A_TOOLCHAIN =
      Pattern.compile("bin|include|lib|lib64|libexec|.*-linux-.*");

  final Dialect dialect;
  private final Host host;
  private final List<String> words;

  /** Where it is installed, unless that is with the system's programs. */
  private final Set<Path> prefixes = new LinkedHashSet<>();

  private final List<Path> readable = new ArrayList<>();

  /**
   * Finds the compiler.
   *
   * @throws NotLoaded if there is none
   */
  Compiler(Dialect dialect, Host host) {
    if (File.separatorChar == '\\') {
      throw NotLoaded.unavailable(
          "it is in "
              + dialect.label.toUpperCase(Locale.ROOT)
              + ", which needs Linux; on Windows, use WSL");
    }
    this.dialect = dialect;
    this.host = host;
    String given = Objects.requireNonNullElse(System.getenv(dialect.variable), "").strip();
    // A cache has nothing to keep in the sandbox.
    words =
        new ArrayList<>(
            List.of(
                (given.isEmpty() ? dialect.usualCompiler : given)
                    .replaceFirst("^\\S*ccache\\s+", "")
                    .split("\\s+")));
    Path program =
        Executables.find(words.get(0), Path.of("").toAbsolutePath())
            .orElseThrow(
                () ->
                    NotLoaded.unavailable(
                        "it needs a "
                            + dialect.label.toUpperCase(Locale.ROOT)
                            + " compiler, and "
                            + (given.isEmpty()
                                ? dialect.usualCompiler
                                : "the one that $" + dialect.variable + " names")
                            + " is not installed; install GCC, or set "
                            + dialect.variable
                            + " to a compiler"))
            .normalize();
    words.set(0, program.toString());
    try {
      addToolchain(program);
      addToolchain(program.toRealPath());
    } catch (IOException e) {
      throw new HarnessFailure("look at the compiler's folder", e);
    }
    words.stream()
        .skip(1)
        .map(flag -> flag.replaceFirst("^(-[BIL]|--[\\w-]+=)", ""))
        .filter(path -> path.startsWith("/"))
        .map(Path::of)
        .forEach(readable::add);
  }

  /** Opens the toolchain's own folders alone, as its prefix may be somebody's home. */
  private void addToolchain(Path program) throws IOException {
    Path bin = requireNonNull(program.getParent());
    Path prefix = bin.getParent();
    if (program.startsWith("/usr") || program.startsWith("/bin")) {
      return;
    }
    if (prefix == null || !bin.endsWith("bin")) {
      readable.add(program);
    } else if (prefixes.add(prefix)) {
      try (Stream<Path> parts = Files.list(prefix)) {
        parts
            .filter(part -> PART_OF_A_TOOLCHAIN.matcher(part.getFileName().toString()).matches())
            .sorted()
            .forEach(readable::add);
      }
    }
  }

  /** Returns whether the user's flags choose the version of the language. */
  boolean hasStandard() {
    return words.stream().anyMatch(word -> word.startsWith("-std="));
  }

  /** Returns the flags by which a program finds this compiler's own libraries when it runs. */
  List<String> libraryFlags() {
    return prefixes.stream()
        .map(prefix -> "-Wl,-rpath," + prefix.resolve("lib64") + ":" + prefix.resolve("lib"))
        .toList();
  }

  /** Returns a command that has the toolchain's programs and libraries at hand. */
  Command command(List<String> line, Path folder) {
    String path = prefixes.stream().map(prefix -> prefix.resolve("bin") + ":").collect(joining());
    return new Command(
        line, folder, readable, Map.of("PATH", path + "/usr/local/bin:/usr/bin:/bin"));
  }

  /**
   * Runs it in a folder, with a text as its standard input.
   *
   * @throws BadInput if it passes a limit
   */
  Result run(Path folder, List<String> arguments, String input) {
    return command(Stream.concat(words.stream(), arguments.stream()).toList(), folder)
        .compile(host, input);
  }

  /** Returns the symbols of an object, as {@code nm} lists them. */
  Result symbols(Path folder, String object) {
    return command(List.of(tool("nm"), "--demangle", object), folder).compile(host, "");
  }

  /** Returns what a program of binutils is called here: conda puts the target before its name. */
  String tool(String name) {
    return readable.stream()
        .filter(part -> part.getFileName() != null)
        .map(part -> part.resolveSibling("bin/" + part.getFileName() + "-" + name))
        .filter(Files::isExecutable)
        .map(path -> path.getFileName().toString())
        .findFirst()
        .orElse(name);
  }
}
