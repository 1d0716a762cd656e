package dev.ishitori.guard.runtime;

import dev.ishitori.game.match.FaultKind;
import java.io.Console;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code System} and {@code Runtime}, and shows every bot the same machine. */
@SuppressWarnings({"UnusedVariable", "DoNotCallSuggester"}) // The signatures are the JDK's.
public final class FixedSystem {
  private static int exitStatus;

  private FixedSystem() {}

  /** Returns the status with which a bot last tried to exit. */
  public static int exitStatus() {
    return exitStatus;
  }

  private static FaultError exiting(String method, int status) {
    exitStatus = status;
    return Meter.stop(FaultKind.EXIT, "called " + method + "(" + status + ")", "");
  }

  public static void exit(int status) {
    throw exiting("System.exit", status);
  }

  public static void exit(Runtime runtime, int status) {
    throw exiting("Runtime.exit", status);
  }

  public static void halt(Runtime runtime, int status) {
    throw exiting("Runtime.halt", status);
  }

  public static @Nullable Console console() {
    return null;
  }

  /** Kotlin's library looks for Android's classes before it draws a random number. */
  public static Class<?> forName(String name) throws ClassNotFoundException {
    if (!name.startsWith("android.")) {
      Meter.forbid("called java.lang.Class.forName (reflection)");
    }
    throw new ClassNotFoundException(name);
  }

  public static void gc() {}

  public static void gc(Runtime runtime) {}

  public static int availableProcessors(Runtime runtime) {
    return 1;
  }

  public static long maxMemory(Runtime runtime) {
    return (long) Meter.limits.memoryMegabytes() << 20;
  }

  public static long totalMemory(Runtime runtime) {
    return maxMemory(runtime);
  }

  public static long freeMemory(Runtime runtime) {
    return maxMemory(runtime) / 2;
  }

  public static @Nullable String getenv(String name) {
    return null;
  }

  public static Map<String, String> getenv() {
    return Map.of();
  }

  public static @Nullable String getProperty(String name) {
    return getProperty(name, null);
  }

  public static @Nullable String getProperty(String name, @Nullable String fallback) {
    return switch (name) {
      case "line.separator" -> "\n";
      case "file.separator" -> "/";
      case "user.dir", "user.home", "java.io.tmpdir" -> ".";
      default -> fallback;
    };
  }
}
