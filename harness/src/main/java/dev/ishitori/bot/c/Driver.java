package dev.ishitori.bot.c;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.driver.BotFolder;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.bot.driver.Signals;
import dev.ishitori.failure.HarnessFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** The driver's objects, which are compiled once for a job, and what they ask of a bot's. */
final class Driver {
  /**
   * A local that was never set then holds the same in every run, and not the 0 that would hide the
   * mistake. It came with GCC 12; before that the driver fills the stack.
   */
  private static final String FILL_LOCALS = "-ftrivial-auto-var-init=pattern";

  private static final int LAST_SIGNAL = 31;

  final List<byte[]> objects = new ArrayList<>();
  private final boolean fillsLocals;

  /**
   * Compiles it, for whole programs if {@code console}, and else for functions.
   *
   * @throws NotLoaded if the compiler cannot
   */
  Driver(Compiler compiler, Path folder, boolean console) {
    List<String> parts =
        new ArrayList<>(
            List.of("driver.c", "pinned.c", "library.c", console ? "console.c" : "moves.c"));
    if (compiler.dialect == Dialect.CPP) {
      parts.addAll(console ? List.of("uncaught.cpp", "streams.cpp") : List.of("uncaught.cpp"));
    }
    Stream.concat(parts.stream(), Stream.of("driver.h"))
        .forEach(name -> BotFolder.write(folder, name, resource(name)));
    String signals =
        IntStream.rangeClosed(0, LAST_SIGNAL).mapToObj(Signals::describe).collect(joining("\",\""));
    List<String> words =
        new ArrayList<>(
            List.of(
                FILL_LOCALS,
                "-DCOMPILER_FILLS_LOCALS",
                "-DSIGNAL_WORDS=\"" + signals + "\"",
                "-DMAX_OUTPUT=" + ConsoleSession.MAX_OUTPUT,
                "-DADAPTER=\"" + CourseFiles.ADAPTER + "\"",
                "-DADDR2LINE=\"" + compiler.tool("addr2line") + "\"",
                "-c",
                "-pipe",
                "-O0",
                "-w",
                "-U_FORTIFY_SOURCE"));
    parts.forEach(
        name ->
            words.addAll(
                name.endsWith(".c") ? List.of("-x", "c", name) : List.of("-x", "c++", name)));
    if (compiler.dialect == Dialect.C) {
      words.add("-std=gnu11");
    }
    Command.Result result = compiler.run(folder, words, "");
    fillsLocals = result.ok();
    result = fillsLocals ? result : compiler.run(folder, words.subList(2, words.size()), "");
    if (!result.ok()) {
      throw NotLoaded.unavailable(
          "the compiler cannot build a bot here ("
              + result.lastWords()
              + "); set "
              + compiler.dialect.variable
              + " to a GCC for Linux, with the C library's headers");
    }
    for (String name : parts) {
      try {
        objects.add(Files.readAllBytes(folder.resolve(FilenameUtils.removeExtension(name) + ".o")));
      } catch (IOException e) {
        throw NotLoaded.unavailable(
            "the compiler wrote no object file; set "
                + compiler.dialect.variable
                + " to a GCC for Linux");
      }
    }
  }

  /** Returns a file of this package in the JAR. */
  static byte[] resource(String name) {
    try {
      return IOUtils.toByteArray(requireNonNull(Driver.class.getResource(name)));
    } catch (IOException e) {
      throw new HarnessFailure("read " + name + " from the JAR", e);
    }
  }

  /** Returns the flags for a bot's sources. The driver has the handlers of the checks. */
  List<String> flags(Dialect dialect) {
    List<String> flags =
        new ArrayList<>(
            List.of(
                "-fno-stack-protector",
                "-fsanitize=integer-divide-by-zero" + (dialect == Dialect.C ? "" : ",return")));
    if (fillsLocals) {
      flags.add(FILL_LOCALS);
    }
    return flags;
  }
}
