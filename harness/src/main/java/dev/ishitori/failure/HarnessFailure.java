package dev.ishitori.failure;

import java.io.IOException;

/** The harness or its machine failed. It is never booked against a bot. */
public final class HarnessFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public HarnessFailure(String message) {
    super(message);
  }

  public HarnessFailure(String action, IOException cause) {
    super("cannot " + action + ": " + Causes.of(cause), cause);
  }
}
