package dev.ishitori.failure;

import static java.util.Objects.requireNonNull;

import java.io.IOException;

/** The user asked for something that cannot be done. The message names the cause and the fix. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInput(String message) {
    super(message);
  }

  /** Reports a file that could not be used, as in "cannot read x: permission denied". */
  public static BadInput cannot(String action, IOException cause) {
    return new BadInput("cannot " + action + ": " + Causes.of(cause));
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
