package dev.ishitori.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.match.FaultKind;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A child process and its clock. */
public final class ChildProcess implements AutoCloseable, Watchdog.Watched {
  private final Processes owner;
  private final Process process;
  private final String mark;
  private final boolean unconfined;
  private final Stopwatch stopwatch;
  private final Thread errorReader;

  /** Set while the parent waits for this process. At other times any delay is the parent's own. */
  private volatile boolean awaited;

  private volatile @Nullable FaultKind overrun;
  private volatile boolean closed;

  /**
   * Wraps a started process, whose standard error goes to {@code errors} so that it never blocks.
   */
  ChildProcess(
      Processes owner,
      Process process,
      String mark,
      boolean unconfined,
      long maxResidentBytes,
      Consumer<byte[]> errors) {
    this.owner = owner;
    this.process = process;
    this.mark = mark;
    this.unconfined = unconfined;
    this.stopwatch = new Stopwatch(process.toHandle(), maxResidentBytes);
    errorReader = Tasks.daemon("standard error", () -> passOn(process.getErrorStream(), errors));
    errorReader.start();
  }

  private static void passOn(InputStream errors, Consumer<byte[]> log) {
    byte[] buffer = new byte[8192];
    try (errors) {
      for (int length = errors.read(buffer); length >= 0; length = errors.read(buffer)) {
        log.accept(Arrays.copyOf(buffer, length));
      }
    } catch (IOException e) {
      // The process is gone, and its log ends here.
    }
  }

  public Process process() {
    return process;
  }

  /** Returns the memory that it and its descendants hold, or 0 if that cannot be seen. */
  public long memoryBytes() {
    return Proc.memoryOf(Proc.tree(process.toHandle()));
  }

  /** Gives the process this long, from now, for what it is asked next. */
  public void allow(long millis) {
    stopwatch.restart(millis);
  }

  public void setAwaited(boolean value) {
    awaited = value;
  }

  /** Returns why the watchdog killed the process, if it did. */
  public synchronized @Nullable FaultKind overrun() {
    return overrun;
  }

  @Override
  public synchronized void tick(long elapsedNanos) {
    if (overrun == null && stopwatch.hasOutgrown(elapsedNanos, awaited)) {
      overrun = FaultKind.MEMORY;
      kill();
    }
    if (!awaited) {
      return;
    }
    if (overrun != null || !process.isAlive()) {
      // An earlier kill may have failed, or its own children may be holding its output open.
      // So does a sandbox whose outer process was killed while it was being set up.
      ProcessKiller.killTree(process.toHandle());
      ProcessKiller.killMarked(mark);
      return;
    }
    FaultKind verdict = stopwatch.tick(elapsedNanos);
    if (verdict != null && awaited) {
      overrun = verdict;
      kill();
    }
  }

  /** Throws if the process ended because the harness is stopping, which is no bot's fault. */
  public void requireOwnDeath(@Nullable Integer status) {
    // Ctrl-C reaches the children too, and they can die of it before this JVM has noticed.
    if (status != null && Set.of(129, 130, 137, 143).contains(status)) {
      LockSupport.parkNanos(300_000_000);
    }
    owner.requireOpen();
    if (closed) {
      throw new HarnessFailure("interrupted");
    }
  }

  /** Returns the exit status, after waiting a little for one; null if the process lives on. */
  public @Nullable Integer exitStatus(long waitMillis) {
    try {
      if (!process.waitFor(waitMillis, TimeUnit.MILLISECONDS)) {
        return null;
      }
      errorReader.join(100);
      return process.exitValue();
    } catch (InterruptedException e) {
      throw Tasks.interrupted();
    }
  }

  /** Only an unconfined process can have children that have left its tree. */
  private void kill() {
    ProcessKiller.killTree(process.toHandle());
    if (unconfined) {
      ProcessKiller.killMarked(mark);
    }
  }

  @Override
  public void close() {
    closed = true;
    kill();
    exitStatus(2_000);
    // This closes the pipes.
    process.destroyForcibly();
    owner.forget(this);
  }

  /**
   * Waits for a line of its output, and cuts one that is too long.
   *
   * @throws IOException if the process ends first, or runs over the given time
   */
  public String readLine(long millis, int maxBytes) throws IOException {
    allow(millis);
    return readNextLine(maxBytes);
  }

  /** Waits for a further line, in what is left of the time that was last allowed. */
  public String readNextLine(int maxBytes) throws IOException {
    return await(() -> lineOf(process.getInputStream(), maxBytes));
  }

  private static String lineOf(InputStream in, int maxBytes) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        throw new EOFException();
      }
      if (line.size() < maxBytes) {
        line.write(next);
      }
    }
    return line.toString(UTF_8);
  }

  /** Reads its answer with its clock running, and throws if that came too late. */
  public <T> T await(IOSupplier<T> reading) throws IOException {
    T answer;
    awaited = true;
    try {
      answer = reading.get();
    } finally {
      awaited = false;
    }
    if (overrun() != null) {
      throw new IOException("the answer came too late");
    }
    return answer;
  }
}
