package dev.ishitori.bot.java;

import dev.ishitori.api.Bot;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.match.Referee;
import dev.ishitori.game.match.SlicePlay;
import dev.ishitori.guard.worker.Worker;
import dev.ishitori.process.OwnJava;
import dev.ishitori.process.Processes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/** The command lines of child JVMs. */
final class Jvm {

  private static final List<String> COMMON =
      List.of(
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          // Standard output carries the messages, so the JVM itself must keep off it.
          "-XX:+DisplayVMOutputToStderr",
          "-Xlog:disable",
          "-XX:+SuppressFatalErrorMessage",
          "-XX:-CreateCoredumpOnCrash",
          "-XX:+ExitOnOutOfMemoryError",
          "-Dfile.encoding=UTF-8",
          "-Duser.language=en",
          "-Duser.country=US",
          "-Duser.timezone=UTC",
          "-Djava.awt.headless=true");

  /**
   * With hundreds of bots that each run for a moment, optimising them all takes longer than their
   * moves.
   */
  private static final List<String> LATE_OPTIMISING =
      List.of(
          "-XX:Tier4InvocationThreshold=40000",
          "-XX:Tier4MinInvocationThreshold=5000",
          "-XX:Tier4CompileThreshold=90000",
          "-XX:Tier4BackEdgeThreshold=160000");

  /** HotSpot finds a game's methods too large to merge into the loop that plays a match. */
  private static final List<String> ONE_LOOP =
      List.of(
          "-XX:CompileCommand=quiet",
          "-XX:CompileCommand=inline," + Referee.class.getName() + "::play*",
          "-XX:CompileCommand=inline," + SlicePlay.class.getName() + "::playGame");

  /** The exit status that {@code ExitOnOutOfMemoryError} gives. */
  static final int OUT_OF_MEMORY = 3;

  /** The memory that a JVM uses beside its heap, for classes and compiled code. */
  static final int OWN_MEGABYTES = 192;

  /** What the stacks of as many threads as the sandbox allows reserve, and seldom use. */
  static final int STACKS_MEGABYTES = 64 * 8;

  /** The archive of loaded classes that the launcher has made from this JAR and this JDK. */
  static final Optional<Path> ARCHIVE =
      Optional.ofNullable(System.getProperty("ishitori.archive")).map(Path::of);

  /** Where workers list the classes that they load, while the launcher makes that archive. */
  private static final Optional<String> CLASS_LISTS =
      Optional.ofNullable(System.getProperty("ishitori.classLists"));

  private Jvm() {}

  /** Adds the archive, for a JVM that can see it and {@link #ownCode} at their own paths. */
  static List<String> withArchive(List<String> options) {
    List<String> all = new ArrayList<>(options);
    if (ARCHIVE.isPresent()) {
      all.add("-XX:SharedArchiveFile=" + ARCHIVE.get());
      // An archive that is moved to another address is copied into each JVM's own memory.
      all.addAll(List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0"));
    }
    return all;
  }

  static List<String> forBots(int memoryMegabytes, boolean guarded) {
    // HotSpot would drop the message of an exception that is thrown often.
    List<String> options =
        new ArrayList<>(List.of("-Xmx" + memoryMegabytes + "m", "-XX:-OmitStackTraceInFastThrow"));
    // The stack is deep enough that the guard's count always ends a recursion first. hashCode=2
    // makes every identity hash 1.
    options.addAll(
        guarded
            ? List.of(
                "-Xss64m",
                "-XX:+UnlockExperimentalVMOptions",
                "-XX:hashCode=2",
                "-XX:MaxJavaStackTraceDepth=64")
            : List.of("-Xss8m"));
    options.addAll(LATE_OPTIMISING);
    options.addAll(ONE_LOOP);
    if (!System.lineSeparator().equals("\n")) {
      options.add("-Dline.separator=\n");
    }
    return options;
  }

  static List<String> forCompiler() {
    return List.of(
        "-Xmx384m",
        "-Xms32m",
        "-Xss16m",
        "-XX:TieredStopAtLevel=1",
        // For one small source, most of javac is run too seldom to repay compiling it.
        "-XX:Tier3InvocationThreshold=2000",
        "-XX:Tier3MinInvocationThreshold=1000",
        "-XX:Tier3CompileThreshold=8000");
  }

  static List<String> command(List<String> options, List<String> classPath, Class<?> main) {
    List<String> command = new ArrayList<>();
    command.add(OwnJava.LAUNCHER);
    command.addAll(COMMON);
    command.addAll(options);
    command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath), main.getName()));
    return command;
  }

  static ProcessBuilder outsideSandbox(List<String> options, Class<?> main) {
    List<String> all = withArchive(options);
    CLASS_LISTS.ifPresent(files -> all.add("-XX:DumpLoadedClassList=" + files));
    return OwnJava.builder(command(all, ownCode(), main));
  }

  /** Copies {@link #ownCode} to the job's folders, as it may lie where only root can read. */
  static List<Path> copyOwnCode(Processes processes) {
    List<Path> copies = new ArrayList<>();
    for (String place : ownCode()) {
      File code = new File(place);
      Path folder = processes.newFolder();
      try {
        FileUtils.copyToDirectory(code, folder.toFile());
      } catch (IOException e) {
        throw new HarnessFailure("copy " + place + " to a temporary folder", e);
      }
      copies.add(folder.resolve(code.getName()));
    }
    return copies;
  }

  /** Returns the JAR that the harness runs from, or in a development build its class folders. */
  static List<String> ownCode() {
    Set<String> places = new LinkedHashSet<>();
    for (Class<?> type : List.of(Worker.class, Bot.class)) {
      places.add(OwnJava.locationOf(type));
    }
    return List.copyOf(places);
  }
}
