package dev.ishitori.bot.driver;

import static dev.ishitori.bot.driver.DriverProcess.START_MILLIS;
import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.Host;
import dev.ishitori.game.Draws;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Player;
import dev.ishitori.process.ProcessEnd;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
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
 *       each {@code 0 -2 OUTCOME} gives one. A driver may pass over those two. {@code 0 -3 0} asks
 *       for the next take's time. A driver that has said {@code P} may get -1 as {@code EXPECTED},
 *       and then drops the rest unless it says {@code P} again. After {@code 0 -4 MILLIS} it may
 *       have SIGPROF end a child that computes longer on one move of the script, which is quicker
 *       than a new driver. {@code 0 -5 WORDS}, which only a driver that has said {@code L} gets,
 *       passes over so many 32-bit words of the game's draws.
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
 *   <li>{@code P}: it is proved that the position and the steered draws alone decide the next
 *       answer, and that asking has no other effect. It is not asked again.
 *   <li>{@code L BOUND...}: the same is proved of the position and the game's next {@link Lots},
 *       which were below these bounds.
 *   <li>The lines of {@link DriverProcess#notesDoubt}, before an answer.
 *   <li>{@code B BOUND...}: the bounds of the steered draws, before their answer.
 *   <li>{@code T NANOSECONDS}: the time that was asked for, before its answer.
 *   <li>{@code E STATUS}, {@code K SIGNAL}: the child has exited, or was killed. An {@code R}
 *       follows.
 * </ul>
 */
final class DriverSession implements BotSession {

  private static final int MAX_NOTES = 6;
  private static final Pattern BOUNDS = Pattern.compile("[BL]( [1-9]\\d{0,8}| 10\\d{8})+");

  private static final long GATHER_NANOS = 100_000;

  private static final int MIN_TO_GATHER = 64;

  /**
   * Once a bot has run out of time so often in an audit, a move gets a multiple of its slowest
   * answer, so that a loop in many positions does not cost the whole clock in each.
   */
  private static final int FULL_TIMEOUTS = 3;

  private static final int TIMES_SLOWEST = 20;
  private static final long MIN_MOVE_MILLIS = 60;

  private final DriverProcess driver;
  private final MatchSettings settings;
  private final Script script;
  private int timeouts;
  private long slowestNanos;

  private int gatheredBytes;
  private long loadedBytes;

  private boolean used;
  private boolean proved;
  private List<Integer> lots = List.of();
  private boolean hurried;
  private @Nullable LongConsumer clock;
  private boolean chance;
  private @Nullable FaultCause faultCause;

  DriverSession(Host host, Command command, MatchSettings settings, Consumer<byte[]> log) {
    this.driver = new DriverProcess(host, command, settings, log);
    this.settings = settings;
    this.script = new Script(settings.rules());
  }

  @Override
  public void newMatch(Ruleset unused, long key) {

    renew();
  }

  /** Has the driver start a new child, if this one has been asked anything. */
  private void renew() {
    if (script.unanswered() > 0 || !driver.isAlive()) {
      close();
    } else if (used) {
      try {
        driver.send("M");
        if (!driver.receive(START_MILLIS).startsWith("E")
            || !driver.receive(START_MILLIS).equals("R")) {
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
    return driver.isOpen();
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
  public boolean isSteerable() {
    return true;
  }

  @Override
  public long take(int stones, int m) {
    return take(new Position(stones, m), null);
  }

  @Override
  public long take(int stones, int m, Draws draws) {
    return take(new Position(stones, m), draws);
  }

  @Override
  public long timedTake(int stones, int m, LongConsumer nanos) {
    clock = nanos;
    long take = take(stones, m);
    clock = null;
    return take;
  }

  private long take(Position at, @Nullable Draws draws) {
    Long known = driver.isOpen() && clock == null ? knownTake(at, draws) : null;
    if (known != null) {
      return known;
    }
    used = true;
    proved = false;
    lots = List.of();
    long take;
    try {
      take = driver.isOpen() || load() ? ask(at, draws) : NO_ANSWER;
    } catch (IOException e) {
      take = fail(driver.endAfterFailure());
      timeouts += faultCause().kind() == FaultKind.TIMEOUT ? 1 : 0;
    } catch (NumberFormatException e) {
      take = fail(driver.endOutOfStep());
    }
    script.answered(at, draws, take, proved && take != NO_ANSWER, lots);
    return take;
  }

  private @Nullable Long knownTake(Position at, @Nullable Draws draws) {
    Long take = script.settledTake(at, draws);
    if (take == null && draws == null) {
      take = script.drawnTake(at);
      chance |= take != null;
    }
    return take;
  }

  /** Starts the driver, and returns false after a fault. */
  private boolean load() throws IOException {
    script.unsettle();
    driver.start();
    String line = driver.receive(START_MILLIS);
    if (line.equals("R")) {
      loadedBytes = driver.child().memoryBytes();
      return true;
    }
    faultCause =
        line.startsWith("F ")
            ? DriverProcess.fault(line, FaultCause.Aftermath.DEAD)
            : driver.endOutOfStep();
    close();
    return false;
  }

  private long ask(Position at, @Nullable Draws draws) throws IOException {
    if (script.unanswered() == 0) {
      hurried = moveMillis() < settings.limits().moveMillis();
      driver.send(script.write(at, draws, clock != null, hurried ? moveMillis() : 0));
      gatheredBytes = 0;
    }
    gather();
    long began = System.nanoTime();
    String line = driver.receive(moveMillis());
    for (int notes = 0; notes < MAX_NOTES && note(line, draws); notes++) {
      gatheredBytes -= line.length() + 1;
      line = driver.receive(moveMillis());
    }
    if (!isHurriedEnd(line)) {
      slowestNanos = Math.max(slowestNanos, System.nanoTime() - began);
    }
    gatheredBytes -= line.length() + 1;
    return read(line);
  }

  /** Returns whether a line tells of draws or of time, and so is not yet the answer. */
  private boolean note(String line, @Nullable Draws draws) {
    if (clock != null && line.startsWith("T ")) {
      clock.accept(Long.parseLong(line.substring(2)));
      return true;
    }
    if (line.equals("P")) {
      proved = true;
      return true;
    }
    if (driver.notesDoubt(line)) {
      return true;
    }
    if (line.equals("D")) {
      chance = true;
      if (draws != null) {
        draws.noteUnbounded();
      }
      return true;
    }
    if (!BOUNDS.matcher(line).matches()) {
      return false;
    }
    List<Integer> bounds = Stream.of(line.split(" ", -1)).skip(1).map(Integer::valueOf).toList();
    if (line.startsWith("L")) {
      lots = bounds;
    } else if (draws == null) {
      return false;
    } else {
      bounds.forEach(draws::next);
    }
    return true;
  }

  private long moveMillis() {
    long full = settings.limits().moveMillis();
    return settings.purpose() == MatchSettings.Purpose.AUDIT && timeouts >= FULL_TIMEOUTS
        ? Math.min(full, Math.max(MIN_MOVE_MILLIS, TIMES_SLOWEST * slowestNanos / 1_000_000))
        : full;
  }

  /** Lets answers pile up, as being woken for each costs both sides more than the move itself. */
  private void gather() throws IOException {
    if (gatheredBytes <= 0 && script.unanswered() >= MIN_TO_GATHER) {
      gatheredBytes = driver.child().process().getInputStream().available();
      if (gatheredBytes == 0) {
        LockSupport.parkNanos(GATHER_NANOS);
      }
    }
  }

  private long read(String line) throws IOException {
    if (line.startsWith("F ")) {
      return fail(DriverProcess.fault(line, FaultCause.Aftermath.NONE));
    }
    if (!line.startsWith("E ") && !line.startsWith("K ")) {
      return Math.max(NO_ANSWER + 1, Long.parseLong(line));
    }
    int number = Integer.parseInt(line.substring(2));
    if (!driver.receive(START_MILLIS).equals("R")) {
      close();
    }
    if (isHurriedEnd(line)) {
      return fail(new ProcessEnd(FaultKind.TIMEOUT, null).asFaultCause(settings.limits()));
    }
    String how =
        line.startsWith("E")
            ? "it ended its program with status " + number
            : Signals.describe(number);
    return fail(new FaultCause(FaultKind.EXIT, FaultCause.Aftermath.RESTARTED, how));
  }

  private boolean isHurriedEnd(String line) {
    return hurried && line.equals("K " + Signals.SIGPROF);
  }

  private long fail(FaultCause cause) {
    faultCause = cause;
    return NO_ANSWER;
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
  public Set<Doubt> doubts() {
    return driver.doubts();
  }

  @Override
  public void close() {
    script.drop();
    driver.close();
  }
}
