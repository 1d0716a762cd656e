package dev.ishitori.guard.runtime;

import dev.ishitori.game.match.FaultKind;

/** Unwinds a bot that has forfeited. Catching it changes nothing: the {@link Meter} remembers. */
public final class FaultError extends Error {
  private static final long serialVersionUID = 1;

  private final FaultKind kind;
  private final String advice;
  private final long steps;

  FaultError(FaultKind kind, String what, String advice, long steps) {
    super(what, null, false, true);
    this.kind = kind;
    this.advice = advice;
    this.steps = steps;
  }

  public FaultKind kind() {
    return kind;
  }

  /** Returns what would let the bot play, or nothing. */
  public String advice() {
    return advice;
  }

  /** Returns the steps that it adds to the bot's count; 0 unless it ran out of them. */
  public long steps() {
    return steps;
  }
}
