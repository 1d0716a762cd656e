package dev.ishitori.bot;

/** Receives what bots print, from any thread. */
public interface Logs {
  /** Drops it all. */
  Logs NONE = (bot, output) -> {};

  void add(int bot, byte[] output);

  /** Is told that a guarded bot has reached a forbidden call. */
  default void forbidden(int bot) {}
}
