package dev.ishitori.bot.driver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.Host;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.process.ChildProcess;
import dev.ishitori.process.ProcessEnd;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A driver's process, which can be started again after it has ended, and the faults that all
 * drivers report alike. Its {@link IOException}s are for {@link #endAfterFailure}.
 */
final class DriverProcess {
  static final long START_MILLIS = 30_000;
  private static final int MAX_LINE_BYTES = 2_000;
  private static final int MAX_DETAIL = 600;

  private final Host host;
  private final Command command;
  private final MatchSettings settings;
  private final Consumer<byte[]> log;
  private final Set<Doubt> doubts = EnumSet.noneOf(Doubt.class);
  private @Nullable ChildProcess child;
  private boolean loaded;

  DriverProcess(Host host, Command command, MatchSettings settings, Consumer<byte[]> log) {
    this.host = host;
    this.command = command;
    this.settings = settings;
    this.log = log;
  }

  /** Returns whether it has been started and not closed, though it may have died since. */
  boolean isOpen() {
    return child != null;
  }

  boolean isAlive() {
    return child != null && child.process().isAlive();
  }

  /** Starts it with the rules and the seed for loading. Its first line comes once it has loaded. */
  void start() {
    close();
    Map<String, String> environment = new HashMap<>(settings.rules().environment());
    environment.put(
        "ISHITORI_SEED", Long.toString(Seeds.match(settings.seed(), "", "loading") >>> 33));
    child = command.start(host, settings.limits().memoryMegabytes(), false, environment, log);
    loaded = false;
  }

  ChildProcess child() {
    return requireNonNull(child);
  }

  void send(String line) throws IOException {
    OutputStream out = child().process().getOutputStream();
    out.write((line + "\n").getBytes(UTF_8));
    out.flush();
  }

  String receive(long millis) throws IOException {
    String line = child().readLine(millis, MAX_LINE_BYTES);
    loaded = true;
    return line;
  }

  /** Waits for a further line, in what is left of the time for the last. */
  String receiveMore() throws IOException {
    return child().readNextLine(MAX_LINE_BYTES);
  }

  /**
   * Returns whether a line is {@code C}, for a bot that has looked at a clock more than once in a
   * turn, or {@code N}, for one that has tried to write where it may not.
   */
  boolean notesDoubt(String line) {
    switch (line) {
      case "C" -> doubts.add(Doubt.CLOCK);
      case "N" -> doubts.add(Doubt.REFUSED);
      default -> {
        return false;
      }
    }
    return true;
  }

  Set<Doubt> doubts() {
    return doubts;
  }

  /** Ends it, and returns why its output has stopped. */
  FaultCause endAfterFailure() {
    FaultKind overrun = child().overrun();
    Integer status = overrun == null ? child().exitStatus(500) : null;
    child().requireOwnDeath(status);
    close();
    Limits limits = settings.limits();
    if (!loaded && status != null && status == 128 + Signals.SIGSEGV) {
      // This is how the kernel refuses a program whose globals are over the cap, touched or not.
      return new FaultCause(
          FaultKind.MEMORY,
          FaultCause.Aftermath.DEAD,
          "it crashed as it was loaded; its global arrays may be over the "
              + limits.memoryMegabytes()
              + "m that a bot gets (--memory)");
    }
    return new ProcessEnd(overrun == null ? FaultKind.EXIT : overrun, status).asFaultCause(limits);
  }

  /** Ends it after a line that makes no sense, and returns that fault. */
  FaultCause endOutOfStep() {
    close();
    return new FaultCause(
        FaultKind.EXIT,
        FaultCause.Aftermath.DEAD,
        "it wrote over its line to the harness, as a stray pointer can");
  }

  /** Reads a line {@code F KIND WORDS}. */
  static FaultCause fault(String line, FaultCause.Aftermath aftermath) {
    String[] parts = line.split(" ", 3);
    FaultKind kind =
        Stream.of(FaultKind.values())
            .filter(each -> each.label().equals(parts[1]))
            .findFirst()
            .orElse(FaultKind.EXCEPTION);
    return new FaultCause(kind, aftermath, SafeText.clipped(parts[parts.length - 1], MAX_DETAIL));
  }

  void close() {
    if (child != null) {
      child.close();
      child = null;
    }
  }
}
