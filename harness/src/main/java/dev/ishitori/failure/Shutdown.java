package dev.ishitori.failure;

/** Knows whether the JVM has been told to stop. From then on nothing may be stored as a result. */
public final class Shutdown {
  private Shutdown() {}

  public static boolean underway() {
    try {
      Runtime.getRuntime().removeShutdownHook(Probe.THREAD);
      return false;
    } catch (IllegalStateException e) {
      return true;
    }
  }

  public static void requireNone() {
    if (underway()) {
      throw new HarnessFailure("interrupted");
    }
  }

  /** Never added as a hook: the JVM refuses to remove any hook once it is stopping. */
  private static final class Probe {
    static final Thread THREAD = new Thread("probe");
  }
}
