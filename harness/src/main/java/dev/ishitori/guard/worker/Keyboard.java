package dev.ishitori.guard.worker;

import dev.ishitori.guard.runtime.Meter;
import java.io.InputStream;

/**
 * A bot's standard input. A pause gets its Enter, and whatever wants more comes to the end. It
 * knows in which call of a bot it was last read.
 */
final class Keyboard extends InputStream {
  static final String ADVICE =
      "; it read the keyboard, but nobody types: a move must follow from its arguments";

  private static final int MAX_KEYS = 100;

  private static long lastRead = -1;
  private static int keys;

  static boolean wasReadInThisCall() {
    return lastRead == Meter.calls;
  }

  @Override
  public int read() {
    keys = wasReadInThisCall() ? Math.min(keys, MAX_KEYS) + 1 : 1;
    lastRead = Meter.calls;
    return keys > MAX_KEYS ? -1 : '\n';
  }

  @Override
  public int read(byte[] bytes, int offset, int length) {
    if (length == 0) {
      return 0;
    }
    int key = read();
    if (key < 0) {
      return -1;
    }
    bytes[offset] = (byte) key;
    return 1;
  }
}
