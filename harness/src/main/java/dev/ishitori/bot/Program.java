package dev.ishitori.bot;

import dev.ishitori.failure.BadInput;
import dev.ishitori.game.match.MatchSettings;

/** A bot that is ready to run. It is immutable, and several threads may open sessions of it. */
public interface Program {
  /** What holds a bot to the seed and keeps it from other bots. */
  enum Kind {
    /** It is the harness's own code. */
    BUILT_IN,
    /** The guard has rewritten it. */
    GUARDED,
    /** Nothing but the sandbox, at the user's word. */
    TRUSTED,
    /** Nothing: it is a command that runs with the user's rights. */
    EXEC,
    /** It has a process of its own, in the sandbox if there is one, and a driver seeds it. */
    PROCESS,
    /** It reached a forbidden call, and has a sandboxed JVM of its own in place of the guard. */
    OWN_JVM
  }

  Kind kind();

  /** Returns whether its matches may be cut into slices: nothing in it outlasts a game. */
  default boolean stateless() {
    return false;
  }

  /**
   * Returns whether it holds a forbidden call, and there is a sandbox in which it could make it.
   */
  default boolean mayNeedOwnJvm() {
    return false;
  }

  /** Returns a bot that {@link #mayNeedOwnJvm} as one of the kind {@link Kind#OWN_JVM}. */
  default Program inOwnJvm(Host host) {
    return this;
  }

  /** Opens a bot that was built for {@code --console}. */
  default ConsoleSession openConsole(Host host, MatchSettings settings, int id, Logs logs) {
    throw new BadInput(
        "--console is for whole programs, and a built-in bot is none; leave it out, or give a"
            + " program");
  }

  /**
   * Opens a session in which the bot is alone, so that whatever goes wrong there is its doing.
   *
   * @param id the bot's number in {@code logs}
   */
  BotSession open(Host host, MatchSettings settings, int id, Logs logs);
}
