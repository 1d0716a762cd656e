package dev.ishitori.bot;

/** Ends a try of a guarded bot at its first forbidden call. */
public final class Alarm implements Logs {
  @Override
  public void add(int bot, byte[] output) {}

  @Override
  public void forbidden(int bot) {
    throw new Reached();
  }

  /** The bot made such a call. */
  public static final class Reached extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
