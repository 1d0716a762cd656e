package dev.ishitori.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

/**
 * A small process that kills unconfined bots when its input ends, which it does even if the parent
 * dies of {@code kill -9}.
 */
final class Reaper {
  private final Process process;

  private Reaper(Process process) {
    this.process = process;
  }

  /** Starts one for the processes whose marks begin with {@code prefix}. */
  static Reaper start(String prefix) throws IOException {
    ProcessBuilder builder =
        OwnJava.builder(
            List.of(
                OwnJava.LAUNCHER,
                "-Xmx32m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                OwnJava.locationOf(Reaper.class),
                Reaper.class.getName(),
                prefix));
    builder
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .redirectError(ProcessBuilder.Redirect.DISCARD);
    return new Reaper(builder.start());
  }

  /** Names a process too, for systems on which marks cannot be read. */
  void watch(Process bot) throws IOException {
    process.getOutputStream().write((bot.pid() + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** Ends the reaper, once the parent has killed the bots itself. */
  void dismiss() {
    process.destroyForcibly().onExit().join();
  }

  public static void main(String[] args) throws IOException {
    List<ProcessHandle> bots = new ArrayList<>();
    try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8))) {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        bots.removeIf(bot -> !bot.isAlive());
        ProcessHandle.of(Long.parseLong(line)).ifPresent(bots::add);
      }
    } finally {
      bots.forEach(ProcessKiller::killTree);
      ProcessKiller.killMarked(args[0]);
    }
  }
}
