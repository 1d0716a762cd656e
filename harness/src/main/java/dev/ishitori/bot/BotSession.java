package dev.ishitori.bot;

import dev.ishitori.game.match.Player;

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
}
