package dev.ishitori.bot.java;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ishitori.guard.worker.Worker;
import dev.ishitori.process.OwnJava;
import dev.ishitori.process.Sandbox;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Shows a sandboxed JVM what it needs and no more: the JDK, the system's libraries and the harness.
 */
final class JvmSandbox {
  private static final int MAX_CORES = 8;

  private final Sandbox sandbox;
  private final Map<Path, Path> readOnly = new LinkedHashMap<>();
  private final List<String> classPath = new ArrayList<>();

  JvmSandbox(Sandbox sandbox) throws IOException {
    this.sandbox = sandbox;
    Set<Path> shown = new LinkedHashSet<>(List.of(OwnJava.HOME));
    addLibraries(shown);
    for (String folder : List.of("conf", "lib")) {
      addLinkTargets(OwnJava.HOME.resolve(folder).toFile(), shown);
    }
    if (Jvm.ARCHIVE.isPresent()) {
      // A JVM takes an archive only if it finds the JAR where that was when the archive was made.
      shown.add(Jvm.ARCHIVE.get());
      Jvm.ownCode().forEach(place -> shown.add(Path.of(place)));
    }
    for (Path path : shown) {
      readOnly.put(path, path);
    }
    for (String place : Jvm.ownCode()) {
      String inside = "/ishitori/" + classPath.size();
      classPath.add(inside);
      readOnly.put(Path.of(inside), Path.of(place));
    }
  }

  ProcessBuilder wrap(List<String> options, Class<?> main) {
    return sandbox.wrap(Jvm.command(Jvm.withArchive(options), classPath, main), readOnly);
  }

  /** Wraps one bot's worker as a bot in another language is wrapped, with the same caps. */
  ProcessBuilder capped(Path folder, int heapMegabytes) {
    List<String> options = new ArrayList<>(Jvm.forBots(heapMegabytes, false));
    // A pool with a thread for each core of a large machine would be over the cap.
    options.add(
        "-XX:ActiveProcessorCount="
            + Math.min(MAX_CORES, Runtime.getRuntime().availableProcessors()));
    return sandbox.wrap(
        Jvm.command(options, Jvm.ownCode(), Worker.class),
        folder,
        false,
        List.copyOf(readOnly.values()),
        heapMegabytes + Jvm.OWN_MEGABYTES + Jvm.STACKS_MEGABYTES);
  }

  /**
   * Adds the folders of the shared libraries that this JVM has loaded, under both their usual
   * names.
   */
  private static void addLibraries(Set<Path> shown) throws IOException {
    for (String mapping :
        Files.readString(Path.of("/proc/self/maps"), ISO_8859_1).split("\n", -1)) {
      int slash = mapping.indexOf('/');
      if (slash >= 0
          && mapping.contains(" r-xp ")
          && mapping.contains(".so")
          && !mapping.startsWith(OwnJava.HOME.toString(), slash)) {
        String folder = mapping.substring(slash, mapping.lastIndexOf('/'));
        shown.add(Path.of(folder));
        if (folder.startsWith("/usr/lib")) {
          shown.add(Path.of(folder.substring("/usr".length())));
        }
      }
    }
    // The dynamic loader's fixed places on x86-64 and on AArch64, and its index.
    shown.addAll(
        List.of(
            Path.of("/lib64"), Path.of("/lib/ld-linux-aarch64.so.1"), Path.of("/etc/ld.so.cache")));
  }

  /** Distributions keep parts of the JDK elsewhere and link to them. */
  private static void addLinkTargets(File folder, Set<Path> shown) throws IOException {
    for (File file : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
      Path path = file.toPath();
      if (Files.isSymbolicLink(path)) {
        Path target = path.resolveSibling(Files.readSymbolicLink(path)).normalize();
        // Debian's are many, and all in /etc/java-N-openjdk. One mount starts faster.
        boolean debian = target.toString().startsWith("/etc/java-") && target.getNameCount() > 2;
        if (file.exists() && shown.stream().noneMatch(target::startsWith)) {
          shown.add(debian ? Path.of("/etc").resolve(target.getName(1)) : target);
        }
      } else if (file.isDirectory()) {
        addLinkTargets(file, shown);
      }
    }
  }
}
