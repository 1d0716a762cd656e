package dev.ishitori.guard.runtime;

import java.io.Flushable;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The writers and streams that a whole program has made, which may hold back what it printed. */
public final class Buffers {
  private static final List<Flushable> MADE = new CopyOnWriteArrayList<>();
  private static final int MAX_KEPT = 1_000;

  private Buffers() {}

  /** Called with each new one. */
  public static void add(Flushable buffer) {
    if (MADE.size() < MAX_KEPT) {
      MADE.add(buffer);
    }
  }

  public static void flush() {
    for (Flushable buffer : MADE) {
      try {
        buffer.flush();
      } catch (IOException | RuntimeException | FaultError e) {
        // It is closed, or the program has been stopped, which the meter remembers.
      }
    }
  }

  public static void forget() {
    MADE.clear();
  }
}
