package dev.ishitori.process;

import dev.ishitori.game.match.FaultKind;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Charges a process for the time that it computes or sleeps, but not for the time that it waits for
 * a core or is suspended.
 *
 * <p>It looks at the process only once a call has lasted a whole tick, so quick calls cost nothing.
 */
final class Stopwatch {
  /**
   * Time that cannot be seen, such as that of short-lived children, is caught by the wall clock
   * after this many allowances.
   */
  private static final int BACKSTOP_FACTOR = 60;

  private static final long MIN_BACKSTOP_NANOS = 60_000_000_000L;

  private static final long BUSY_LOOK_NANOS = 200_000_000;
  private static final long IDLE_LOOK_NANOS = 2_000_000_000;

  private final ProcessHandle process;
  private final long maxResidentBytes;
  private volatile long allowanceMillis = Integer.MAX_VALUE;
  private final AtomicLong calls = new AtomicLong();

  private long callSeen = -1;
  private @Nullable Activity last;
  private long charged;
  private long collecting;
  private long wall;
  private long unseen;

  Stopwatch(ProcessHandle process, long maxResidentBytes) {
    this.process = process;
    this.maxResidentBytes = maxResidentBytes;
  }

  void restart(long millis) {
    calls.incrementAndGet();
    allowanceMillis = millis;
  }

  /**
   * Looks at its memory now and then, as it can also grow over many quick calls, or between them.
   */
  boolean hasOutgrown(long elapsedNanos, boolean busy) {
    unseen += elapsedNanos;
    if (maxResidentBytes == 0 || unseen < (busy ? BUSY_LOOK_NANOS : IDLE_LOOK_NANOS)) {
      return false;
    }
    unseen = 0;
    return Proc.holdMoreThan(Proc.tree(process), maxResidentBytes);
  }

  /** Returns the fault, if the process has now run over. */
  @Nullable FaultKind tick(long elapsedNanos) {
    long allowance = allowanceMillis * 1_000_000;
    long call = calls.get();
    if (call != callSeen) {
      callSeen = call;
      last = null;
      charged = 0;
      collecting = 0;
      wall = 0;
      return null;
    }
    Activity now = Activity.of(process);
    if (last != null) {
      long used = now.usedSince(last, elapsedNanos);
      charged += used;
      collecting += now.wasCollectingSince(last) ? used : 0;
      wall += now.suspended() ? 0 : elapsedNanos;
    }
    last = now;
    if (maxResidentBytes > 0 && Proc.holdMoreThan(now.tree(), maxResidentBytes)) {
      return FaultKind.MEMORY;
    }
    if (call != calls.get()
        || (charged <= allowance
            && wall <= Math.max(BACKSTOP_FACTOR * allowance, MIN_BACKSTOP_NANOS))) {
      return null;
    }
    // A heap that is all but full shows as time spent on collecting garbage.
    return collecting > charged * 3 / 4 ? FaultKind.MEMORY : FaultKind.TIMEOUT;
  }
}
