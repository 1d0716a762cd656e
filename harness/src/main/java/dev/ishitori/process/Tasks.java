package dev.ishitori.process;

import dev.ishitori.failure.HarnessFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Does work on other threads, and waits for it. */
public final class Tasks {
  private Tasks() {}

  /**
   * Returns what some work gives for each item, in their order. After a failure no more items are
   * begun, and the failure of the earliest item is thrown, as a plain loop would.
   */
  public static <T, R> List<R> map(List<T> items, int threads, Function<T, R> work) {
    if (Math.min(threads, items.size()) < 2) {
      return items.stream().map(work).toList();
    }
    AtomicInteger firstFailed = new AtomicInteger(items.size());
    ExecutorService pool = Executors.newFixedThreadPool(threads, task -> daemon("task", task));
    List<Callable<R>> tasks = new ArrayList<>();
    for (T item : items) {
      int place = tasks.size();
      tasks.add(
          () -> {
            if (place > firstFailed.get()) {
              throw new CancellationException();
            }
            try {
              return work.apply(item);
            } catch (RuntimeException | Error e) {
              firstFailed.accumulateAndGet(place, Math::min);
              throw e;
            }
          });
    }
    try {
      return pool.invokeAll(tasks).stream().map(Tasks::result).toList();
    } catch (InterruptedException e) {
      throw interrupted();
    } finally {
      pool.shutdown();
    }
  }

  /** Returns the task's result, or throws what it threw. */
  public static <T> T result(Future<T> task) {
    try {
      return task.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  /** Returns what to throw for an interrupt, which it leaves standing for the callers. */
  static HarnessFailure interrupted() {
    Thread.currentThread().interrupt();
    return new HarnessFailure("interrupted");
  }

  /** Returns a thread, not yet started, that does not keep the JVM alive. */
  public static Thread daemon(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    return thread;
  }

  /**
   * Waits a few seconds at most for each of some threads that are ending, even if this one has been
   * interrupted.
   */
  public static void join(List<Thread> threads) {
    boolean interrupted = Thread.interrupted();
    for (Thread thread : threads) {
      try {
        thread.join(5_000);
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
