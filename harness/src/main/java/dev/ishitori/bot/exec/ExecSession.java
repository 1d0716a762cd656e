package dev.ishitori.bot.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ishitori.api.Rules;
import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.process.ChildProcess;
import dev.ishitori.process.ProcessEnd;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A bot that speaks the line protocol: one process for a match, and a new one after any fault that
 * leaves it out of step.
 */
final class ExecSession implements BotSession {
  /** Added to the first move of a match, for an interpreter or a JVM to start. */
  private static final long START_MILLIS = 5_000;

  private static final long SETTLING_NANOS = 15_000_000;
  private static final int MAX_LINE_BYTES = 200;

  private final Host host;
  private final Command command;
  private final Consumer<byte[]> log;
  private final Limits limits;

  private Ruleset rules = Rulesets.of(Rules.MISERE);
  private long seed;
  private @Nullable ChildProcess child;
  private long startMillis = START_MILLIS;
  private int turn;
  private @Nullable FaultCause faultCause;

  /** Takes the bot's command, and what receives its standard error. */
  ExecSession(Host host, Command command, MatchSettings settings, Consumer<byte[]> log) {
    this.host = host;
    this.command = command;
    this.log = log;
    limits = settings.limits();
  }

  @Override
  public void newMatch(Ruleset rules, long key) {
    close();
    this.rules = rules;
    // 31 bits suit every language's seed.
    seed = key >>> 33;
    startMillis = START_MILLIS;
  }

  @Override
  public boolean newGame(int stones, int m, boolean movesFirst, long key) {
    turn = 0;
    return true;
  }

  @Override
  public long take(int stones, int m) {
    boolean fresh = child == null;
    ChildProcess process = child == null ? start() : child;
    long asked = System.nanoTime();
    String line;
    try {
      InputStream answers = process.process().getInputStream();
      process.allow(limits.moveMillis() + (fresh ? startMillis : 0));
      process.setAwaited(true);
      if (!fresh && answers.available() > 0) {
        return outOfStep("printed a line that was not asked for");
      }
      OutputStream questions = process.process().getOutputStream();
      questions.write(
          (stones + " " + rules.maxTake(stones, m) + " " + turn++ + "\n").getBytes(UTF_8));
      questions.flush();
      line = readLine(answers);
      process.setAwaited(false);
      if (process.overrun() != null) {
        throw new IOException("the answer came too late");
      }
    } catch (IOException e) {
      // A bot that never gets going must not have the time for starting again and again.
      startMillis = fresh ? startMillis / 4 : startMillis;
      return died(process);
    }
    if (fresh) {
      startMillis = Math.min(START_MILLIS, 100 + 2 * (System.nanoTime() - asked) / 1_000_000);
      if (saysMore(process)) {
        return outOfStep("printed a line that was not asked for");
      }
    }
    try {
      return Math.max(NO_ANSWER + 1, Long.parseLong(line.strip()));
    } catch (NumberFormatException e) {
      return outOfStep("answered '" + line.strip() + "', which is not a whole number");
    }
  }

  /**
   * A stray number that is still on its way would pass for the next move. A new process gets a
   * moment to show that it prints such lines.
   */
  private static boolean saysMore(ChildProcess process) {
    LockSupport.parkNanos(SETTLING_NANOS);
    try {
      return process.process().getInputStream().available() > 0;
    } catch (IOException e) {
      return false;
    }
  }

  private ChildProcess start() {
    Map<String, String> environment = new HashMap<>(rules.environment());
    environment.put("ISHITORI_SEED", Long.toString(seed));
    child = command.start(host, limits.memoryMegabytes(), false, environment, log);
    return child;
  }

  private static String readLine(InputStream in) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = in.read(); next != '\n' && line.size() < MAX_LINE_BYTES; next = in.read()) {
      if (next < 0) {
        throw new EOFException();
      }
      line.write(next);
    }
    return line.toString(UTF_8);
  }

  private long outOfStep(String what) {
    kill();
    faultCause =
        new FaultCause(
            FaultKind.ILLEGAL,
            FaultCause.Aftermath.RESTARTED,
            what + "; other output belongs on standard error");
    return NO_ANSWER;
  }

  private long died(ChildProcess process) {
    process.setAwaited(false);
    FaultKind overrun = process.overrun();
    Integer status = overrun == null ? process.exitStatus(500) : null;
    process.requireOwnDeath(status);
    kill();
    faultCause =
        new ProcessEnd(overrun == null ? FaultKind.EXIT : overrun, status).asFaultCause(limits);
    return NO_ANSWER;
  }

  private void kill() {
    if (child != null) {
      child.close();
      child = null;
    }
  }

  @Override
  public FaultCause faultCause() {
    return requireNonNull(faultCause);
  }

  @Override
  public long drainSteps() {
    return 0;
  }

  @Override
  public boolean drainChance() {
    return true;
  }

  /** Ends the input and gives the program a moment to finish by itself. */
  @Override
  public void close() {
    if (child != null) {
      try {
        child.process().getOutputStream().close();
        child.exitStatus(200);
      } catch (IOException e) {
        // It has gone already.
      }
      kill();
    }
  }
}
