package dev.ishitori.api;

/**
 * A player of the stone-taking game.
 *
 * <p>Every game gets a new instance, made with the constructor that takes no arguments. Static
 * state lasts for one match.
 */
public interface Bot {
  /**
   * Chooses a move.
   *
   * @param stones the stones in the pile, at least 1
   * @param maxTake the most that one move may take; it is the same all game, even when fewer stones
   *     remain
   * @return how many stones to take: at least 1, and at most {@code maxTake} and {@code stones}.
   *     Anything else, or an exception, forfeits the game
   */
  int take(int stones, int maxTake);

  /** Called once, before either player has moved. */
  default void newGame(Game game) {}

  /**
   * Called once when a game has ended, also by a forfeit. The next game gets a new instance, so
   * keep what you learn in static fields. A fault here forfeits the next game of the match.
   */
  default void gameOver(boolean won) {}
}
