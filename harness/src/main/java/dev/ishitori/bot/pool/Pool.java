package dev.ishitori.bot.pool;

import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Slice;
import dev.ishitori.process.Processes;
import dev.ishitori.process.Tasks;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutorCompletionService;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** Shares work among {@code --jobs} slots. */
public final class Pool implements AutoCloseable {
  /**
   * A batch grows until it takes this long, so that short matches do not each pay for a round trip.
   */
  private static final long BATCH_NANOS = 40_000_000;

  private static final int MAX_BATCH = 128;

  private final List<WorkerSlot> slots = new ArrayList<>();
  private final Processes processes;
  private volatile boolean failed;

  public Pool(SharedWorker.Source host, int jobs, List<Program> programs, Logs logs) {
    processes = host.processes();
    for (int i = 0; i < jobs; i++) {
      slots.add(new WorkerSlot(host, programs, logs));
    }
  }

  /** Returns as many jobs as the cores and the memory allow. */
  public static int defaultJobs(int memoryMegabytes) {
    // A JVM's default heap is a quarter of the machine's memory, or of its container's.
    long spareMegabytes = 3 * (Runtime.getRuntime().maxMemory() >> 20) - 256;
    return (int)
        Math.max(
            1,
            Math.min(
                Runtime.getRuntime().availableProcessors(),
                spareMegabytes / (memoryMegabytes + 128)));
  }

  /**
   * Plays all the slices. The iterator is used by one thread at a time, and {@code recordings} by
   * several.
   */
  public void play(
      MatchSettings settings, Iterator<Slice> slices, Function<Slice, Recording> recordings) {
    onEverySlot(
        slot -> {
          int size = 1;
          for (List<Slice> batch = next(slices, size);
              !batch.isEmpty();
              batch = next(slices, size)) {
            long start = System.nanoTime();
            slot.play(settings, batch, recordings);
            size =
                System.nanoTime() - start < BATCH_NANOS
                    ? Math.min(2 * size, MAX_BATCH)
                    : Math.max(1, size / 2);
          }
        });
  }

  /** Does one job for each item, on whichever slot is free. */
  public <T> void forEach(List<T> items, BiConsumer<WorkerSlot, T> job) {
    Iterator<T> left = items.iterator();
    onEverySlot(
        slot -> {
          for (List<T> one = next(left, 1); !one.isEmpty(); one = next(left, 1)) {
            job.accept(slot, one.get(0));
          }
        });
  }

  private synchronized <T> List<T> next(Iterator<T> items, int most) {
    processes.requireOpen();
    List<T> batch = new ArrayList<>();
    while (!failed && batch.size() < most && items.hasNext()) {
      batch.add(items.next());
    }
    return batch;
  }

  /** The first failure ends the job's processes, so that the other slots stop at once. */
  private void onEverySlot(Consumer<WorkerSlot> work) {
    List<Thread> threads = new ArrayList<>();
    ExecutorCompletionService<Boolean> done =
        new ExecutorCompletionService<>(
            task -> {
              Thread thread = Tasks.daemon("slot", task);
              threads.add(thread);
              thread.start();
            });
    for (WorkerSlot slot : slots) {
      var unused = done.submit(() -> work.accept(slot), true);
    }
    boolean finished = false;
    try {
      for (int left = slots.size(); left > 0; left--) {
        Tasks.result(done.take());
      }
      processes.requireOpen();
      finished = true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new HarnessFailure("interrupted");
    } finally {
      if (!finished) {
        failed = true;
        processes.close();
      }
      Tasks.join(threads);
    }
  }

  @Override
  public void close() {
    if (!failed) {
      slots.forEach(WorkerSlot::close);
    }
  }
}
