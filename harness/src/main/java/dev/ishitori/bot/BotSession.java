package dev.ishitori.bot;

import dev.ishitori.game.match.Player;
import java.util.function.LongConsumer;

/** A player that the parent referees, and that may own a process. */
public interface BotSession extends Player, AutoCloseable {
  /**
   * Ends a match, and returns whether the session may be kept for another. A kept session must then
   * play as a new one would, even if its process dies in between.
   */
  default boolean endMatch() {
    return false;
  }

  @Override
  void close();

  /** Returns roughly the memory that it holds between matches, or 0 if that is not known. */
  default long idleBytes() {
    return 0;
  }

  /**
   * As {@link #take(int, int)}, and tells how many nanoseconds the move took, unless it never
   * ended. A session that can read the clock where the bot runs does so, to leave the pipe out.
   */
  default long timedTake(int stones, int m, LongConsumer nanos) {
    long began = System.nanoTime();
    long take = take(stones, m);
    if (take != NO_ANSWER) {
      nanos.accept(System.nanoTime() - began);
    }
    return take;
  }
}
