package dev.ishitori.pool;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import dev.ishitori.failure.HarnessFailure;
/** Waits for work on another thread. */
public final class Tasks {
  private Tasks() {}

  /** Returns the task's result, or throws what it threw. */
  public static <T> T result(Future<T> task) {
    try {
      return task.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) { throw error; }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new HarnessFailure("interrupted");
    }
  }
}
