package dev.ishitori.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A Windows of its own, under Wine, with a JDK in {@code JAVA_HOME}. */
public final class Wine implements AutoCloseable {
  private final Path home;
  private final Map<String, String> environment;

  public Wine() throws IOException {
    Needs.program("wine");
    Needs.program("wineserver");
    Needs.program("setarch");
    String jdk = path(Needs.windowsJdk());
    home = Files.createTempDirectory("wine");
    environment =
        Map.of(
            "HOME",
            home.toString(),
            "WINEPREFIX",
            home.resolve("prefix").toString(),
            "WINEDEBUG",
            "-all",
            // Wine would offer to download .NET and a browser.
            "WINEDLLOVERRIDES",
            "mscoree,mshtml,winemenubuilder.exe=",
            "JAVA_HOME",
            jdk);
    Files.createDirectory(home.resolve("prefix"));
    // Left to itself, the server would stop and start between commands.
    Launch.of(home, List.of("wineserver", "--persistent=60"), environment).finish().ok();
    Launch.of(home, wine("wineboot", "--init"), environment).finish().ok();
  }

  /**
   * Debian's Wine needs a fixed address that Linux's random layout sometimes takes first. About one
   * start in 2,500 then ends with status 1, so the layout is not random here.
   */
  private static List<String> wine(String... arguments) {
    return Stream.concat(Stream.of("setarch", "-R", "wine"), Stream.of(arguments)).toList();
  }

  /** Returns a path as Windows sees it. */
  public static String path(Path path) {
    return "Z:" + path.toAbsolutePath().toString().replace('/', '\\');
  }

  /**
   * Has cmd.exe read the given lines. They should not use {@code call}, after which Wine turns
   * every exit code but 0 into 1.
   */
  public Launch start(Path folder, String lines) {
    try {
      Path script = Files.createTempFile(home, "typed", ".cmd");
      Files.writeString(script, ("@echo off\n" + lines + "\n").replace("\n", "\r\n"));
      return Launch.of(folder, wine("cmd", "/c", path(script)), environment);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns the processes with the given text in their command line. Wine's are not the children of
   * those that start them.
   */
  public static List<ProcessHandle> processes(String text) {
    return ProcessHandle.allProcesses()
        .filter(process -> commandLine(process).contains(text))
        .toList();
  }

  private static String commandLine(ProcessHandle process) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"), ISO_8859_1)
          .replace('\0', ' ');
    } catch (IOException e) {
      return "";
    }
  }

  @Override
  public void close() {
    Launch.of(home, List.of("wineserver", "--kill"), environment).finish();
    Launch.of(home, List.of("wineserver", "--wait"), environment).finish();
    Launch.of(Path.of("."), List.of("rm", "-r", home.toString())).finish().ok();
  }
}
