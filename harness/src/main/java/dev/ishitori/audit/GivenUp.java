package dev.ishitori.audit;

/** Ends one bot's audit without findings. Its message says why the bot is unjudged. */
final class GivenUp extends RuntimeException {
  private static final long serialVersionUID = 1;

  GivenUp(String reason) {
    super(reason);
  }
}
