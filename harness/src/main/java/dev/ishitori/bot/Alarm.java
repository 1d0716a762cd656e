package dev.ishitori.bot;

/** Ends a try at the first forbidden call of the guarded bot with this number. */
public record Alarm(int tried) implements Logs {
  @Override
  public void add(int bot, byte[] output) {}

  @Override
  public void forbidden(int bot) {
    if (bot == tried) {
      throw new Reached();
    }
  }

  /** The bot made such a call. */
  public static final class Reached extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
