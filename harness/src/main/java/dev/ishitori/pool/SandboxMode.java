package dev.ishitori.pool;

/** The values of {@code --sandbox}. */
public enum SandboxMode {
  AUTO,
  REQUIRED,
  OFF
}
