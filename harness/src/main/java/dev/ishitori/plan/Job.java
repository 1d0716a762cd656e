package dev.ishitori.plan;

import java.util.Locale;

/** The commands that store a run. */
public enum Job {
  RUN,
  AUDIT,
  CHECK,
  DUEL;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
