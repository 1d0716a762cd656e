package dev.ishitori.store;

import dev.ishitori.plan.Plan;
import java.nio.ByteBuffer;

/**
 * What a record is about.
 *
 * @param first a bot's number in {@link Plan#accepted}, or {@link #NO_BOT}; likewise {@code second}
 * @param from the first game of a slice, and else 0
 */
record Address(RecordKind kind, int first, int second, long from) {
  static final int NO_BOT = -1;

  /** The key that stands for {@link #NO_BOT}. */
  static final long NO_KEY = 0;

  /** How much of a record's body the address takes. */
  static final int BYTES = 3 * Long.BYTES;

  static Address of(RecordKind kind, int... bots) {
    return new Address(
        kind, bots.length > 0 ? bots[0] : NO_BOT, bots.length > 1 ? bots[1] : NO_BOT, 0);
  }

  static Address ofSlice(int first, int second, long from) {
    return new Address(RecordKind.SLICE, first, second, from);
  }

  /** Returns a record with this address. In it each bot has its key in place of its number. */
  Journal.Entry entry(long[] keys, byte[] content) {
    return new Journal.Entry(
        kind.tag,
        ByteBuffer.allocate(BYTES + content.length)
            .putLong(first == NO_BOT ? NO_KEY : keys[first])
            .putLong(second == NO_BOT ? NO_KEY : keys[second])
            .putLong(from)
            .put(content)
            .array());
  }
}
