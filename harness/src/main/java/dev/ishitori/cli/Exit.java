package dev.ishitori.cli;

/** The exit codes. The JVM itself gives 130 after Ctrl-C. */
final class Exit {
  static final int DONE = 0;
  static final int NO = 1;
  static final int BAD_INPUT = 2;
  static final int FAILED = 3;

  private Exit() {}
}
