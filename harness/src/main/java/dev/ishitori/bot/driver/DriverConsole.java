package dev.ishitori.bot.driver;

import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.Host;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The parent's end of a driver that forks a whole program for each game. They exchange lines of
 * text.
 *
 * <p>To the driver:
 *
 * <ul>
 *   <li>{@code G KEY}: end the last game's child, if any, and fork a new one whose draws follow the
 *       key.
 *   <li>{@code T TEXT}: type that line. It is sent only while the child waits.
 * </ul>
 *
 * <p>The driver says {@code R} once when it has started, so that its start is not timed as a turn.
 * It answers each request with any number of {@code O HEX} lines, each with up to 900 bytes of
 * output, the lines of {@link DriverProcess#notesDoubt}, and then one of:
 *
 * <ul>
 *   <li>{@code W}: the child waits for input.
 *   <li>{@code E STATUS}, {@code K SIGNAL}: it has exited, or was killed.
 *   <li>{@code F KIND WORDS}: a fault of that {@link FaultKind}.
 *   <li>{@code L}: it printed more than {@link #MAX_OUTPUT}.
 * </ul>
 *
 * <p>A turn that overruns its time ends the driver, and the next game starts a new one.
 */
public final class DriverConsole implements ConsoleSession {
  private final DriverProcess driver;
  private final long moveMillis;

  /** Takes the driver's command, and what receives its standard error. */
  public DriverConsole(Host host, Command command, MatchSettings settings, Consumer<byte[]> log) {
    driver = new DriverProcess(host, command, settings, log);
    moveMillis = settings.limits().moveMillis();
  }

  @Override
  public Turn start(long key) {
    try {
      if (!driver.isAlive()) {
        driver.start();
        String line = driver.receive(DriverProcess.START_MILLIS);
        if (!line.equals("R")) {
          return new Turn(
              new byte[0],
              line.startsWith("F ")
                  ? DriverProcess.fault(line, FaultCause.Aftermath.NONE)
                  : driver.endOutOfStep());
        }
      }
    } catch (IOException e) {
      return new Turn(new byte[0], driver.endAfterFailure());
    }
    return turn("G " + (key >>> 1), Limits.SET_UP_TIME * moveMillis);
  }

  @Override
  public Turn type(String line) {
    return turn("T " + line.replace('\n', ' '), moveMillis);
  }

  private Turn turn(String request, long millis) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    try {
      driver.send(request);
      String line = driver.receive(millis);
      for (; line.startsWith("O "); line = driver.receiveMore()) {
        output.writeBytes(HexFormat.of().parseHex(line.substring(2)));
        if (output.size() > 2 * MAX_OUTPUT) {
          close();
          return Turn.endless(output.toByteArray());
        }
      }
      while (driver.notesDoubt(line)) {
        line = driver.receiveMore();
      }
      return ending(line, output.toByteArray());
    } catch (IllegalArgumentException e) {
      return new Turn(output.toByteArray(), driver.endOutOfStep());
    } catch (IOException e) {
      return new Turn(output.toByteArray(), driver.endAfterFailure());
    }
  }

  /** Reads a reply's last line, and throws {@link IllegalArgumentException} if it is none. */
  private static Turn ending(String line, byte[] output) {
    return switch (line.split(" ", 2)[0] + (line.contains(" ") ? " " : "")) {
      case "W" -> new Turn(output, null);
      case "L" -> Turn.endless(output);
      case "E " -> Turn.exited(output, Integer.parseInt(line.substring(2)));
      case "K " ->
          new Turn(
              output,
              new FaultCause(
                  FaultKind.EXIT,
                  FaultCause.Aftermath.NONE,
                  Signals.describe(Integer.parseInt(line.substring(2)))));
      case "F " -> new Turn(output, DriverProcess.fault(line, FaultCause.Aftermath.NONE));
      default -> throw new IllegalArgumentException(line);
    };
  }

  @Override
  public Set<Doubt> doubts() {
    return driver.doubts();
  }

  @Override
  public void close() {
    driver.close();
  }
}
