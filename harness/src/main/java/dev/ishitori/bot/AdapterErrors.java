package dev.ishitori.bot;

import java.util.List;

/** An adapter may hold the answer, and a compiler's message may quote any of it. */
public final class AdapterErrors {
  private AdapterErrors() {}

  /** Returns what a student may be told of an adapter that does not compile with their work. */
  public static List<String> withoutText(int line) {
    return List.of(
        "at " + CourseFiles.ADAPTER + ":" + line,
        "The instructor sees the compiler's message by naming this work as the only bot of an"
            + " audit.");
  }
}
