package dev.ishitori.process;

import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.failure.Shutdown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The child processes of one job. None outlives {@link #close}, or this JVM.
 *
 * <p>Its threads and its shutdown hook are made when the first process starts, so a job that starts
 * none pays nothing.
 */
public final class Processes implements AutoCloseable {

  private final Set<ChildProcess> live = ConcurrentHashMap.newKeySet();
  private final List<Thread> threads = new CopyOnWriteArrayList<>();
  private final Thread hook = new Thread(this::close, "end processes");

  /**
   * bubblewrap ends a sandbox when the thread that started it ends, so one lasting thread starts
   * all.
   */
  private final ExecutorService starter =
      Executors.newSingleThreadExecutor(task -> ownThread("starter", task));

  /** Begins the mark of each of its processes, and of no other job's. */
  private final String markPrefix =
      ProcessHandle.current().pid() + "-" + ThreadLocalRandom.current().nextLong() + "-";

  private long started;
  private @Nullable Thread watchdog;
  private @Nullable Reaper reaper;
  private volatile boolean closed;
  private @Nullable Path scratch;

  /**
   * Starts a process.
   *
   * @param unconfined whether it can start processes of its own, or would not notice this JVM's
   *     death
   * @param maxResidentBytes the memory over which the watchdog kills it; 0 if it has its own limit
   * @param errors receives its standard error, on another thread
   * @throws HarnessFailure if this has been closed
   */
  public ChildProcess start(
      ProcessBuilder builder, boolean unconfined, long maxResidentBytes, Consumer<byte[]> errors)
      throws IOException {
    try {
      return starter.submit(() -> startNow(builder, unconfined, maxResidentBytes, errors)).get();
    } catch (RejectedExecutionException e) {
      throw interrupted();
    } catch (ExecutionException e) {
      requireOpen();
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    }
  }

  private synchronized ChildProcess startNow(
      ProcessBuilder builder, boolean unconfined, long maxResidentBytes, Consumer<byte[]> errors)
      throws IOException {
    requireOpen();
    if (watchdog == null) {
      Runtime.getRuntime().addShutdownHook(hook);
      watchdog = ownThread("watchdog", new Watchdog(live));
      watchdog.start();
    }
    if (unconfined && reaper == null) {
      reaper = Reaper.start(markPrefix);
    }
    String mark = markPrefix + started++ + ".";
    builder.environment().put(ProcessKiller.MARK, mark);
    ChildProcess child =
        new ChildProcess(this, builder.start(), mark, unconfined, maxResidentBytes, errors);
    live.add(child);
    if (unconfined && reaper != null) {
      reaper.watch(child.process());
    }
    return child;
  }

  /** Makes an empty private folder, which is deleted with the job. */
  public synchronized Path newFolder() {
    try {
      // Unlike the folder around it, it is open to other users, so its name must not be guessed.
      return Files.createDirectory(scratch().resolve("bot" + UUID.randomUUID()));
    } catch (IOException e) {
      throw new HarnessFailure("make a temporary folder", e);
    }
  }

  /** Returns the folder around those of {@link #newFolder}. */
  synchronized Path scratch() {
    requireOpen();
    try {
      scratch = scratch == null ? Files.createTempDirectory("ishitori") : scratch;
      return scratch;
    } catch (IOException e) {
      throw new HarnessFailure("make a temporary folder", e);
    }
  }

  /** Runs a task that ends once its processes do. {@link #close} waits for it. */
  public void inBackground(String name, Runnable task) {
    ownThread(name, task).start();
  }

  private Thread ownThread(String name, Runnable task) {
    Thread thread = Tasks.daemon(name, task);
    threads.add(thread);
    return thread;
  }

  void forget(ChildProcess child) {
    live.remove(child);
  }

  /** Throws if the job or the JVM is being stopped. What fails from then on is no bot's fault. */
  public void requireOpen() {
    if (closed || Shutdown.underway()) {
      throw interrupted();
    }
  }

  private static HarnessFailure interrupted() {
    return new HarnessFailure("interrupted");
  }

  /** Ends every process and thread, and starts no more. Any thread may call it, more than once. */
  @Override
  public void close() {
    closed = true;
    boolean wasInterrupted = Thread.interrupted();
    try {
      endProcesses();
      Tasks.join(threads);
    } finally {
      if (wasInterrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private synchronized void endProcesses() {
    live.forEach(ChildProcess::close);
    if (reaper != null) {
      reaper.dismiss();
      reaper = null;
    }
    if (scratch != null) {
      FileUtils.deleteQuietly(scratch.toFile());
    }
    starter.shutdown();
    if (watchdog != null) {
      watchdog.interrupt();
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException e) {
        // The JVM is stopping, and the hook is already running.
      }
    }
  }
}
