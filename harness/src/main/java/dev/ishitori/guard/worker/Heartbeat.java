package dev.ishitori.guard.worker;

import dev.ishitori.guard.runtime.Meter;
import java.util.concurrent.locks.LockSupport;

/**
 * Tells the parent that moves are being made, without a message for each. A beat that cannot be
 * sent ends the worker, even in the middle of an endless move.
 */
public final class Heartbeat extends Thread {
  public static final long PERIOD_MILLIS = 25;

  private static final int IDLE_PERIODS = 8;

  /** Set while only built-ins play: they pass the meter by. */
  static volatile boolean unmetered;

  private final Outbox outbox;

  Heartbeat(Outbox outbox) {
    super("heartbeat");
    this.outbox = outbox;
    setDaemon(true);
  }

  @Override
  public void run() {
    long seen = 0;
    for (long beat = 0; ; beat++) {
      LockSupport.parkNanos(PERIOD_MILLIS * 1_000_000);
      long calls = Meter.calls;
      outbox.output(Meter.state());
      if (calls != seen || unmetered) {
        outbox.send(Message.Type.PROGRESS);
      } else if (beat % IDLE_PERIODS == 0) {
        outbox.send(Message.Type.ALIVE);
      }
      outbox.flush();
      seen = calls;
    }
  }
}
