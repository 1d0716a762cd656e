package dev.ishitori.guard.runtime;

import dev.ishitori.game.match.FaultKind;

/** Unwinds a bot that has forfeited. Catching it changes nothing: the {@link Meter} remembers. */
public final class FaultError extends Error {
  private static final long serialVersionUID = 1;

  private final FaultKind kind;
  private final String advice;

  FaultError(FaultKind kind, String what, String advice) {
    super(what, null, false, true);
    this.kind = kind;
    this.advice = advice;
  }

  public FaultKind kind() {
    return kind;
  }

  /** Returns what would let the bot play, or nothing. */
  public String advice() {
    return advice;
  }
}
