package dev.ishitori.bot.driver;

import dev.ishitori.bot.Host;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.process.ChildProcess;
import java.io.IOException;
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
}
