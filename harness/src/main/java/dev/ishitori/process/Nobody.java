package dev.ishitori.process;

import dev.ishitori.failure.HarnessFailure;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Runs root's commands as the user {@code nobody}, with util-linux's {@code setpriv}. It needs no
 * namespace, so it works in any container. A command then sees only what every user may see.
 */
final class Nobody {
  static final int ID = 65_534;

  /** The words that go before a command. Neither it nor its children can become root again. */
  static final List<String> PREFIX =
      List.of(
          // A program that opens /dev/stdin, say, opens its pipe anew, and root made that pipe.
          "/bin/sh",
          "-c",
          "chmod a+rw /dev/fd/0 /dev/fd/1 /dev/fd/2 && exec \"$@\"",
          "sh",
          "setpriv",
          "--reuid=" + ID,
          "--regid=" + ID,
          "--clear-groups",
          "--inh-caps=-all",
          "--no-new-privs",
          "--");

  private static final int OPEN_TO_READ = 0755;

  /** As in /tmp, anyone may add a file, and only its owner may replace it. */
  private static final int OPEN_TO_ADD = 01777;

  private static final int OPEN_TO_PASS = 0711;

  private final Processes processes;
  private final Set<Path> reached = ConcurrentHashMap.newKeySet();

  /** Throws {@link HarnessFailure} if root cannot become {@code nobody} here. */
  Nobody(Processes processes) {
    this.processes = processes;
    String said = Sandbox.outputOf(builder(List.of("echo", "works")));
    if (!said.endsWith("works\n")) {
      throw new HarnessFailure(
          "with --sandbox off, root runs a class's work as the user nobody, which failed ("
              + said.strip()
              + "); install util-linux's setpriv, or run Ishitori as an ordinary user");
    }
  }

  static boolean isRoot() {
    // Wine shows a Windows program the /proc of Linux.
    return File.separatorChar == '/' && Proc.read("/proc/self/status").contains("\nUid:\t0\t");
  }

  /**
   * Prepares a command, and opens the job's folders that it needs. The user's own stay as they are.
   *
   * @param writable whether it may add files to its working folder
   * @throws HarnessFailure if something that it needs is closed to {@code nobody}
   */
  ProcessBuilder wrap(List<String> command, Path folder, boolean writable, List<Path> readable) {
    Path scratch = processes.scratch();
    try {
      Files.setAttribute(scratch, "unix:mode", OPEN_TO_PASS);
      for (Path path : readable) {
        if (path.startsWith(scratch)) {
          open(scratch.resolve(path.getName(scratch.getNameCount())), OPEN_TO_READ);
        }
      }
      open(folder, writable ? OPEN_TO_ADD : OPEN_TO_READ);
    } catch (IOException e) {
      throw new HarnessFailure("open a temporary folder to the user nobody", e);
    }
    requireReach(scratch, "-x");
    Stream.concat(Stream.of(Path.of(command.get(0))), readable.stream())
        .filter(path -> path.isAbsolute() && Files.exists(path))
        .forEach(path -> requireReach(path, "-r"));
    return builder(command).directory(folder.toFile());
  }

  /** Leaves out what a command has made, which could be a link to a file of root's. */
  private static void open(Path path, int folderMode) throws IOException {
    if (!Files.getAttribute(path, "unix:uid", LinkOption.NOFOLLOW_LINKS).equals(0)) {
      return;
    }
    boolean isFolder = Files.isDirectory(path);
    Files.setAttribute(path, "unix:mode", isFolder ? folderMode : OPEN_TO_READ);
    if (isFolder) {
      try (Stream<Path> files = Files.list(path)) {
        for (Path file : files.toList()) {
          open(file, folderMode);
        }
      }
    }
  }

  /** Otherwise the command would fail, and that would look like the student's doing. */
  private void requireReach(Path path, String test) {
    if (reached.contains(path)) {
      return;
    }
    List<String> probe = List.of("sh", "-c", "test \"$@\" && echo yes", "sh", test, "" + path);
    if (!Sandbox.outputOf(builder(probe)).endsWith("yes\n")) {
      throw new HarnessFailure(
          "with --sandbox off, root runs a class's work as the user nobody, who cannot read "
              + path
              + "; use one that every user can read, or run Ishitori as an ordinary user");
    }
    reached.add(path);
  }

  private static ProcessBuilder builder(List<String> command) {
    List<String> words = new ArrayList<>(PREFIX);
    words.addAll(command);
    ProcessBuilder builder = new ProcessBuilder(words);
    Map<String, String> environment = builder.environment();
    environment.clear();
    environment.putAll(Sandbox.ENVIRONMENT);
    return builder;
  }
}
