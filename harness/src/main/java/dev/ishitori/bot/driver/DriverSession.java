package dev.ishitori.bot.driver;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.Host;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.game.Draws;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Player;
import dev.ishitori.process.ChildProcess;
import dev.ishitori.process.ProcessEnd;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parent's end of a driver. The driver loads the bot once, and then forks a child for each
 * match, so that a match starts from the loaded state and a crash costs no more than a fork. They
 * exchange lines of text.
 *
 * <p>To the child:
 *
 * <ul>
 *   <li>{@code M}: exit, so that a new child starts.
 *   <li>A script of numbers in threes, with a tab after each three. {@code 0 STONES KEY} starts a
 *       game from that pile, with draws that follow the key, and has no answer. {@code STONES
 *       MAXTAKE EXPECTED} asks for a take. The child drops the rest of the script after a fault,
 *       and after another answer than a positive {@code EXPECTED}. {@code 0 0 KEY} gives the next
 *       take alone its draws; then {@code 0 -1 0} asks that its bounded integers be steered, and
 *       each {@code 0 -2 OUTCOME} gives one. A driver may pass over those two.
 * </ul>
 *
 * <p>From the driver, each line as soon as it is known:
 *
 * <ul>
 *   <li>{@code R}: a new child is ready.
 *   <li>A whole number: a take.
 *   <li>{@code F KIND WORDS}: a fault of that {@link FaultKind}, in place of a take or of the first
 *       {@code R}.
 *   <li>{@code D}: the next answer may depend on the key. Once a child is enough, and once more
 *       after each {@code 0 0 KEY}.
 *   <li>{@code B BOUND...}: the bounds of the steered draws, before their answer.
 *   <li>{@code E STATUS}, {@code K SIGNAL}: the child has exited, or was killed. An {@code R}
 *       follows.
 * </ul>
 */
final class DriverSession implements BotSession {

  static final long START_MILLIS = 30_000;
  static final int MAX_LINE_BYTES = 2_000;
  private static final int MAX_DETAIL = 600;
  private static final int MAX_NOTES = 3;
  private static final Pattern BOUNDS = Pattern.compile("B( [1-9]\\d{0,8}| 10\\d{8})+");

  private static final long GATHER_NANOS = 100_000;

  private static final int MIN_TO_GATHER = 64;

  /**
   * Once a bot has run out of time so often in an audit, a move gets a multiple of its slowest
   * answer, so that a loop in many positions does not cost the whole clock in each.
   */
  private static final int FULL_TIMEOUTS = 3;

  private static final int TIMES_SLOWEST = 20;
  private static final long MIN_MOVE_MILLIS = 60;

  private final Host host;
  private final Command command;
  private final MatchSettings settings;

  private final Consumer<byte[]> log;
  private final Script script;

  private @Nullable ChildProcess child;
  private @Nullable Draws draws;
  private int timeouts;
  private long slowestNanos;

  private int gatheredBytes;
  private long loadedBytes;

  private boolean used;
  private boolean chance;
  private @Nullable FaultCause faultCause;

  DriverSession(Host host, Command command, MatchSettings settings, Consumer<byte[]> log) {
    this.host = host;
    this.command = command;
    this.settings = settings;
    this.script = new Script(settings.rules());
    this.log = log;
  }

  @Override
  public void newMatch(Ruleset unused, long key) {

    renew();
  }

  /** Has the driver start a new child, if this one has been asked anything. */
  private void renew() {
    ChildProcess process = child;
    if (process != null && (script.unanswered() > 0 || !process.process().isAlive())) {
      close();
    } else if (process != null && used) {
      try {
        send(process, "M");
        if (!receive(process, START_MILLIS).startsWith("E")
            || !receive(process, START_MILLIS).equals("R")) {
          close();
        }
      } catch (IOException e) {
        // The bot has not been called in this match, so it gets a new process and no fault.
        close();
      }
    }
    used = false;
  }

  @Override
  public boolean endMatch() {
    chance = false; // What the match has built up is not held while the session is idle.
    renew();
    return child != null;
  }

  @Override
  public long idleBytes() {
    return loadedBytes;
  }

  @Override
  public void expect(Consumer<Player> rehearsal) {
    script.expect(rehearsal);
  }

  @Override
  public boolean newGame(int stones, int m, boolean movesFirst, long key) {
    script.newGame(stones, key);
    return true;
  }

  @Override
  public long take(int stones, int m) {
    faultCause = null;
    used = true;
    Position at = new Position(stones, m);
    long take = ask(at);
    script.answered(at, take);
    return take;
  }

  @Override
  public boolean isSteerable() {
    return true;
  }

  @Override
  public long take(int stones, int m, Draws decided) {
    draws = decided;
    long take = take(stones, m);
    draws = null;
    return take;
  }

  /** Returns whether a line tells of draws, and so is not yet the answer. */
  private boolean noteDraws(String line) {
    Draws decided = draws;
    if (line.equals("D")) {
      chance = true;
      if (decided != null) {
        decided.noteUnbounded();
      }
      return true;
    }
    if (decided == null || !line.startsWith("B") || !BOUNDS.matcher(line).matches()) {
      return false;
    }
    Stream.of(line.split(" ", -1)).skip(1).forEach(bound -> decided.next(Integer.parseInt(bound)));
    return true;
  }

  private long ask(Position at) {
    boolean fresh = child == null;
    ChildProcess process = child == null ? launch(host, command, settings, log) : child;
    child = process;
    boolean loaded = !fresh;
    try {
      String first = fresh ? receive(process, START_MILLIS) : "R";
      if (!first.equals("R")) {
        close();
        return fail(first.startsWith("F ") ? fault(first, FaultCause.Aftermath.DEAD) : outOfStep());
      }
      loaded = true;
      if (fresh) {
        loadedBytes = process.memoryBytes();
      }
      if (script.unanswered() == 0) {
        send(process, script.write(at, draws));
        gatheredBytes = 0;
      }
      gather(process);
      long began = System.nanoTime();
      String line = receive(process, moveMillis());
      for (int notes = 0; notes < MAX_NOTES && noteDraws(line); notes++) {
        gatheredBytes -= line.length() + 1;
        line = receive(process, moveMillis());
      }
      slowestNanos = Math.max(slowestNanos, System.nanoTime() - began);
      gatheredBytes -= line.length() + 1;
      return read(process, line);
    } catch (IOException e) {
      FaultCause cause = death(process, loaded, settings.limits());
      timeouts += cause.kind() == FaultKind.TIMEOUT ? 1 : 0;
      close();
      return fail(cause);
    }
  }

  private long moveMillis() {
    long full = settings.limits().moveMillis();
    return settings.purpose() == MatchSettings.Purpose.AUDIT && timeouts >= FULL_TIMEOUTS
        ? Math.min(full, Math.max(MIN_MOVE_MILLIS, TIMES_SLOWEST * slowestNanos / 1_000_000))
        : full;
  }

  /** Lets answers pile up, as being woken for each costs both sides more than the move itself. */
  private void gather(ChildProcess process) throws IOException {
    if (gatheredBytes <= 0 && script.unanswered() >= MIN_TO_GATHER) {
      gatheredBytes = process.process().getInputStream().available();
      if (gatheredBytes == 0) {
        LockSupport.parkNanos(GATHER_NANOS);
      }
    }
  }

  /** Returns why a driver's output has ended. {@code loaded} says that it had answered before. */
  static FaultCause death(ChildProcess process, boolean loaded, Limits limits) {
    FaultKind overrun = process.overrun();
    Integer status = overrun == null ? process.exitStatus(500) : null;
    process.requireOwnDeath(status);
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

  private long read(ChildProcess process, String line) throws IOException {
    try {
      if (line.startsWith("F ")) {
        return fail(fault(line, FaultCause.Aftermath.NONE));
      }
      if (!line.startsWith("E ") && !line.startsWith("K ")) {
        return Math.max(NO_ANSWER + 1, Long.parseLong(line));
      }
      int number = Integer.parseInt(line.substring(2));
      if (!receive(process, START_MILLIS).equals("R")) {
        close();
      }

      return fail(
          new FaultCause(
              FaultKind.EXIT,
              FaultCause.Aftermath.RESTARTED,
              line.startsWith("E")
                  ? "it ended its program with status " + number
                  : Signals.describe(number)));
    } catch (NumberFormatException e) {
      close();
      return fail(outOfStep());
    }
  }

  static FaultCause fault(String line, FaultCause.Aftermath aftermath) {
    String[] parts = line.split(" ", 3);
    FaultKind kind =
        Stream.of(FaultKind.values())
            .filter(each -> each.label().equals(parts[1]))
            .findFirst()
            .orElse(FaultKind.EXCEPTION);
    return new FaultCause(kind, aftermath, SafeText.clipped(parts[parts.length - 1], MAX_DETAIL));
  }

  static FaultCause outOfStep() {
    return new FaultCause(
        FaultKind.EXIT,
        FaultCause.Aftermath.DEAD,
        "it wrote over its line to the harness, as a stray pointer can");
  }

  private long fail(FaultCause cause) {
    faultCause = cause;
    return NO_ANSWER;
  }

  /** Starts a driver, and tells it the rules and the seed for loading. */
  static ChildProcess launch(
      Host host, Command command, MatchSettings settings, Consumer<byte[]> log) {
    Map<String, String> environment = new HashMap<>(settings.rules().environment());
    environment.put(
        "ISHITORI_SEED", Long.toString(Seeds.match(settings.seed(), "", "loading") >>> 33));
    return command.start(host, settings.limits().memoryMegabytes(), false, environment, log);
  }

  private static void send(ChildProcess process, String line) throws IOException {
    OutputStream out = process.process().getOutputStream();
    out.write((line + "\n").getBytes(US_ASCII));
    out.flush();
  }

  private static String receive(ChildProcess process, long millis) throws IOException {
    return process.readLine(millis, MAX_LINE_BYTES);
  }

  @Override
  public FaultCause faultCause() {
    return requireNonNull(faultCause);
  }

  @Override
  public boolean drainChance() {
    return chance;
  }

  @Override
  public void close() {
    script.drop();
    if (child != null) {
      child.close();
      child = null;
    }
  }
}
