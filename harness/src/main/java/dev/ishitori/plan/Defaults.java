package dev.ishitori.plan;

import dev.ishitori.match.Limits;

/** What holds where no option says otherwise. */
public final class Defaults {
  public static final String RUN_N = "5..100";
  public static final String RUN_M = "2..10";
  public static final String AUDIT_N = "1..100";
  public static final String AUDIT_M = "1..10";
  public static final int SAMPLES = 20;
  public static final String METHOD = "take";
  public static final Limits LIMITS = new Limits(1_000, 1_000_000, 5, 256);

  private Defaults() {}
}
