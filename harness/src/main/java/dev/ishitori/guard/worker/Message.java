package dev.ishitori.guard.worker;

import dev.ishitori.common.wire.Decoder;

/** One message between the parent and a worker. */
public record Message(Type type, byte[] body) {
  /** The kinds of message. */
  public enum Type {
    // To a worker.
    SETTINGS,
    INSTALL,
    SLICES,
    QUESTION,
    NEW_MATCH,
    NEW_GAME,
    TAKE,
    STEERED_TAKE,
    GAME_OVER,
    OUTLINE,
    COMPILE,
    RUN_MAIN,
    LINE,
    LEAVE,
    // From a worker.
    READY,
    ALIVE,
    PROGRESS,
    OUTPUT,
    FORBIDDEN,
    TALLY,
    TRANSCRIPTS,
    FINISHED,
    ANSWER,
    TURN,
    COMPILED
  }

  public Decoder decoder() {
    return new Decoder(body);
  }
}
