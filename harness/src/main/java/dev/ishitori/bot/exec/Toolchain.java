package dev.ishitori.bot.exec;

import dev.ishitori.failure.BadInput;
import dev.ishitori.process.Executables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The programs that check and start a whole program. In a command, {@code {tool}} is the path of
 * {@code tool}, and {@code {}} is the main file, or for a compiler all the sources.
 *
 * @param beside a file that must lie beside the tool
 * @param parts what it reads besides the usual libraries, from its own folder
 * @param check compiles the program, or checks its syntax
 */
record Toolchain(
    String tool,
    String beside,
    List<String> parts,
    String check,
    String run,
    Map<String, String> environment) {
  /** Without these settings the runtime maps more memory, and larger files, than a bot may. */
  static final Toolchain DOTNET =
      new Toolchain(
          "dotnet",
          "sdk",
          List.of("host", "sdk", "shared"),
          "/bin/sh .ishitori/csc.sh {tool} {}",
          "{tool} .ishitori/game.dll",
          Map.of(
              "DOTNET_EnableWriteXorExecute", "0",
              "DOTNET_EnableDiagnostics", "0",
              "DOTNET_GCHeapHardLimit", "0x10000000",
              "DOTNET_gcServer", "0",
              "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"));

  /** Its compiler stops at C# 7. */
  static final Toolchain MONO =
      new Toolchain(
          "mono",
          "mcs",
          List.of("mcs", "mono", "../etc/mono", "/etc/mono"),
          "{beside} -warn:0 -unsafe -langversion:latest -codepage:utf8 -r:System.Numerics"
              + " -out:.ishitori/game.exe {}",
          "{tool} .ishitori/game.exe",
          Map.of());

  /** Before version 20.19, it takes a module for a script unless a package.json says otherwise. */
  static final Toolchain NODE =
      new Toolchain(
          "node",
          "",
          List.of(),
          "{tool} --check {}",
          "{tool} --require ./.ishitori/prelude.cjs {}",
          Map.of());

  static final Toolchain RUBY =
      new Toolchain(
          "ruby",
          "",
          List.of(),
          "{tool} --disable-gems -W0 -Ku -c {}",
          "{tool} --disable-gems -W0 -Ku -r ./.ishitori/prelude.rb {}",
          Map.of());

  boolean isInstalled() {
    return Executables.find(tool, Path.of("").toAbsolutePath()).isPresent()
        && Files.exists(path().resolveSibling(beside));
  }

  private Path path() {
    try {
      return Installation.program(tool).toRealPath();
    } catch (IOException e) {
      throw BadInput.cannot("read " + tool, e);
    }
  }

  /** Returns what it must see in the sandbox. */
  List<Path> readable() {
    Path path = path();
    return Stream.concat(Installation.of(path).stream(), parts.stream().map(path::resolveSibling))
        .map(Path::normalize)
        .toList();
  }

  List<String> words(String command, List<String> places) {
    Path path = path();
    return Stream.of(command.split(" ", -1))
        .flatMap(
            word ->
                switch (word) {
                  case "{tool}" -> Stream.of(path.toString());
                  case "{beside}" -> Stream.of(path.resolveSibling(beside).toString());
                  case "{}" -> places.stream().map(place -> "./" + place);
                  default -> Stream.of(word);
                })
        .toList();
  }
}
