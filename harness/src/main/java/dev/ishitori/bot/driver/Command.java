package dev.ishitori.bot.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.bot.Host;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.process.ChildProcess;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A program to run on a student's files, inside the sandbox if there is one.
 *
 * @param words its command line, in which the files of {@code folder} have relative names
 * @param folder the bot's files, which is the working folder; in the sandbox it is {@code /bot}
 * @param readable what else it may read besides the system's programs and libraries, such as its
 *     interpreter
 */
public record Command(
    List<String> words, Path folder, List<Path> readable, Map<String, String> environment) {
  /** g++ needs several hundred for the whole standard library. */
  private static final int COMPILER_MEGABYTES = 1_024;

  private static final int SECONDS = 30;
  private static final int MEGABYTES = 2_048;
  private static final int MAX_OUTPUT = 4 << 20;

  /** How a compiler's run ended, and what it printed. */
  public record Result(boolean ok, String output) {
    /** Returns the gist of a failure that blames no line, without the machine's paths. */
    public String lastWords() {
      // The very last line is often the compiler's, which only says that one of its tools failed.
      List<String> lines = output.lines().filter(line -> !line.isBlank()).toList();
      String last = String.join("; ", lines.subList(Math.max(0, lines.size() - 2), lines.size()));
      return SafeText.line(
          SafeText.clipped(last.isEmpty() ? "no message" : last.replaceAll("/\\S*/", ""), 200));
    }
  }

  /**
   * Starts it.
   *
   * @param writable whether it may write to its folder, as a compiler must, which also gets a
   *     gigabyte at least
   * @param errors receives its standard error
   */
  public ChildProcess start(
      Host host,
      int memoryMegabytes,
      boolean writable,
      Map<String, String> more,
      Consumer<byte[]> errors) {
    int megabytes = writable ? Math.max(memoryMegabytes, COMPILER_MEGABYTES) : memoryMegabytes;
    boolean confined = host.sandbox().whyNone().isEmpty();
    ProcessBuilder builder = host.sandbox().wrap(words, folder, writable, readable, megabytes);
    builder.environment().putAll(environment);
    builder.environment().putAll(more);
    try {
      return host.processes().start(builder, !confined, (long) megabytes << 20, errors);
    } catch (IOException e) {
      throw new HarnessFailure("start " + words.get(0), e);
    }
  }

  /**
   * Runs it as a compiler, with a text as its standard input.
   *
   * @throws BadInput if it passes a limit
   */
  public Result compile(Host host, String input) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    Consumer<byte[]> keep =
        bytes -> {
          if (output.size() < MAX_OUTPUT) {
            output.writeBytes(bytes);
          }
        };
    try (ChildProcess child = start(host, MEGABYTES, true, Map.of("LC_ALL", "C"), keep)) {
      awaitEnd(child, input, keep);
      Integer status = child.exitStatus(5_000);
      child.requireOwnDeath(status);
      if (child.overrun() != null || status == null || output.size() >= MAX_OUTPUT) {
        throw new BadInput(
            "compiling it passed a limit ("
                + SECONDS
                + " s, "
                + MEGABYTES
                + " MB, or "
                + (MAX_OUTPUT >> 20)
                + " MB of messages); make it smaller");
      }
      return new Result(status == 0, output.toString(UTF_8));
    }
  }

  private static void awaitEnd(ChildProcess child, String input, Consumer<byte[]> output) {
    try (OutputStream out = child.process().getOutputStream()) {
      out.write(input.getBytes(UTF_8));
    } catch (IOException e) {
      // It has ended without reading, and its messages say why.
    }
    try {
      while (true) {
        output.accept((child.readLine(SECONDS * 1_000L, MAX_OUTPUT) + "\n").getBytes(UTF_8));
      }
    } catch (IOException e) {
      // Its output has ended, by itself or at a limit.
    }
  }
}
