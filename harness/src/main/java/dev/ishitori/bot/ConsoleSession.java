package dev.ishitori.bot;

import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs a whole console program, once for each game. No program can make these methods throw. */
public interface ConsoleSession extends AutoCloseable {
  /**
   * The most that a program may print between two lines of input. More is taken for an endless
   * loop.
   */
  int MAX_OUTPUT = 1 << 16;

  /**
   * What the program did until it next waited for input, or stopped.
   *
   * @param output all that it printed meanwhile, and no echo of the input
   * @param end null if it waits for input. A plain end is of the kind {@link FaultKind#EXIT}
   * @param isPlainEnd whether it returned from its main or called exit, which in itself is no fault
   */
  record Turn(byte[] output, @Nullable FaultCause end, boolean isPlainEnd) {
    public Turn(byte[] output, @Nullable FaultCause end) {
      this(output, end, false);
    }

    /**
     * Returns the turn of a program that returned from its main, or exited with the given status.
     */
    public static Turn exited(byte[] output, int status) {
      return new Turn(
          output,
          new FaultCause(
              FaultKind.EXIT,
              FaultCause.Aftermath.NONE,
              "it ended" + (status == 0 ? "" : " with status " + status)),
          true);
    }

    public static Turn endless(byte[] output) {
      return new Turn(
          output,
          new FaultCause(FaultKind.STEPS, FaultCause.Aftermath.NONE, "it printed without end"));
    }
  }

  /**
   * Ends the last game's program, however far it got, and starts a fresh one whose draws follow
   * {@code key}.
   */
  Turn start(long key);

  /**
   * Types a line to a program that waits. Each turn gets the limits of a move, and the first those
   * of setting up.
   */
  Turn type(String line);

  /** Returns the ways in which our clock or our sandbox is known to have hindered it. */
  default Set<Doubt> doubts() {
    return Set.of();
  }

  @Override
  void close();
}
