package dev.ishitori.game.match;

import dev.ishitori.game.Draws;
import dev.ishitori.game.Ruleset;
import java.util.Set;
import java.util.function.Consumer;

/** A bot as the referee sees it, wherever it runs. No bot can make these methods throw. */
public interface Player {
  /** What {@link #take} returns in place of a take. */
  long NO_ANSWER = Long.MIN_VALUE;

  /** Forgets all static state. A bot that is seeded once a match is seeded with {@code key}. */
  void newMatch(Ruleset rules, long key);

  /**
   * Makes a new instance, whose draws follow {@code key}. Returns false after a {@link
   * #faultCause}.
   */
  boolean newGame(int stones, int m, boolean movesFirst, long key);

  /** Returns the bot's answer, legal or not, or {@link #NO_ANSWER} after a {@link #faultCause}. */
  long take(int stones, int m);

  /** Returns whether nothing in it outlasts a game, so that only a draw makes two games differ. */
  default boolean stateless() {
    return false;
  }

  /** Returns whether it wants to hear of {@link #gameOver}. */
  default boolean learns() {
    return false;
  }

  /**
   * Tells it the result, if it was set up for this game. That result stands, so a fault here makes
   * the next {@link #newGame} fail.
   */
  default void gameOver(boolean won) {}

  /**
   * Lets a bot in another process be sent its questions ahead. From the next {@link #newGame} on,
   * the calls will be those that {@code rehearsal} makes of a stand-in, for as long as the bot
   * answers as the stand-in did. A rehearsal changes nothing else. It must stop when the stand-in
   * starts no game, and after {@link #NO_ANSWER} may go on only with calls that no answer could
   * change.
   */
  default void expect(Consumer<Player> rehearsal) {}

  /** Returns whether it can give a move with draws that are decided for it. */
  default boolean isSteerable() {
    return false;
  }

  /** As {@link #take(int, int)}, with the given draws if it {@link #isSteerable}. */
  default long take(int stones, int m, Draws draws) {
    return take(stones, m);
  }

  /** Returns why the last call failed. */
  FaultCause faultCause();

  /** Returns the steps that moves have used since the last call; 0 where none are counted. */
  default long drainSteps() {
    return 0;
  }

  /** Returns whether another seed could have changed an answer given since the last call. */
  default boolean drainChance() {
    return false;
  }

  /** Returns the ways in which our clock or our sandbox is known to have hindered it. */
  default Set<Doubt> doubts() {
    return Set.of();
  }
}
