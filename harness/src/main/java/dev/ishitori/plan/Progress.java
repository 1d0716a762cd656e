package dev.ishitori.plan;

/** Is told how far the work has come, from any thread. */
public interface Progress {
  Progress NONE = new Progress() {};

  /** Starts a task, of which {@code done} was finished by an earlier attempt. */
  default void begin(String task, long done, long total) {}

  default void advance(long amount) {}

  default void end() {}
}
