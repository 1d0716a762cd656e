package dev.ishitori.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A process that a test has started. */
public final class Launch {
  private final Process process;
  private final Path out;
  private final Path err;

  private Launch(ProcessBuilder builder) throws IOException {
    out = Files.createTempFile("ishitori", ".out");
    err = Files.createTempFile("ishitori", ".err");
    process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
  }

  public static Launch of(Path folder, List<String> command) {
    return of(folder, command, Map.of());
  }

  public static Launch of(Path folder, List<String> command, Map<String, String> environment) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("LC_ALL", "C.UTF-8");
    builder.environment().putAll(environment);
    try {
      return new Launch(builder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Process process() {
    return process;
  }

  public Launch type(String text) {
    try {
      process.getOutputStream().write(text.getBytes(UTF_8));
      process.getOutputStream().flush();
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String outputSoFar() {
    return Workspace.text(out);
  }

  /** Sends a signal to the process and to all that it has started, as a terminal does. */
  public void signalAll(String signal) {
    List<String> command =
        new ArrayList<>(
            List.of("sh", "-c", "kill -" + signal + " \"$@\"", "sh", "" + process.pid()));
    process.descendants().forEach(child -> command.add("" + child.pid()));
    of(Path.of("."), command).finish();
  }

  /** Ends its input and waits for it. The limit only keeps a hang from holding up the build. */
  public Ended finish() {
    try {
      if (process.isAlive()) {
        process.getOutputStream().close();
      }
      if (!process.waitFor(10, TimeUnit.MINUTES)) {
        process.destroyForcibly();
        throw new AssertionError("it did not end: " + outputSoFar() + Workspace.text(err));
      }
      Ended ended = new Ended(process.exitValue(), outputSoFar(), Workspace.text(err));
      Files.delete(out);
      Files.delete(err);
      return ended;
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  public static void await(String what, BooleanSupplier condition) {
    for (int polls = 0; !condition.getAsBoolean(); polls++) {
      assertThat(polls).as("waiting for " + what).isLessThan(12_000);
      LockSupport.parkNanos(10_000_000);
    }
  }

  /** Returns whether a process is running. One that has died but has not been reaped is not. */
  public static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }
}
