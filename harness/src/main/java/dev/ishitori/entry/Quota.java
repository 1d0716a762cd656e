package dev.ishitori.entry;

import dev.ishitori.failure.BadInput;
import java.util.List;

/**
 * Holds one submission to the stated limits, going by sizes as they are declared, before anything
 * is unpacked.
 */
final class Quota {
  static final int MOST_ENTRIES = 50_000;
  private static final long MOST_BYTES = 200L << 20;
  private static final int MOST_DEPTH = 3;

  private long bytes;
  private long entries;

  void add(List<Item> items, int count) {
    entries += count;
    requireEntries(entries);
    for (Item item : items) {
      bytes += item.size() < 0 ? MOST_BYTES + 1 : Math.min(item.size(), MOST_BYTES + 1);
      if (bytes > MOST_BYTES) {
        throw new BadInput("it unpacks to over 200 MB; leave out everything but the bot");
      }
    }
  }

  /** Gives an archive's own size back, as its contents count in its place. */
  void unpacking(Item archive) {
    bytes -= archive.size();
  }

  static void requireEntries(long count) {
    if (count > MOST_ENTRIES) {
      throw new BadInput("it has over 50,000 entries; leave out everything but the bot");
    }
  }

  static void requireDepth(int depth) {
    if (depth > MOST_DEPTH) {
      throw new BadInput("its archives are nested over 3 deep; hand in the innermost one");
    }
  }
}
