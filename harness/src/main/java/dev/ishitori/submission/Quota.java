package dev.ishitori.submission;

import dev.ishitori.failure.BadInput;
import java.util.List;
import java.util.Locale;

/**
 * Holds one submission to the stated limits, going by sizes as they are declared, before anything
 * is unpacked.
 */
public final class Quota {
  static final int MAX_ENTRIES = 50_000;

  /** Enough for the strongest presets of xz and 7-Zip that use a 64 MB dictionary. */
  static final int MAX_UNPACKING_KB = 100 << 10;

  private final int maxEntries;
  private final long maxMegabytes;
  private final String fix;
  private long bytes;
  private long entries;

  Quota() {
    this(MAX_ENTRIES, 200, "leave out everything but the bot");
  }

  private Quota(int maxEntries, long maxMegabytes, String fix) {
    this.maxEntries = maxEntries;
    this.maxMegabytes = maxMegabytes;
    this.fix = fix;
  }

  /** Returns the limits on a class's download that must be unpacked to be listed. */
  static Quota ofStreamedDownload() {
    return new Quota(1_000_000, 2_000, "give --submissions a zip or a folder");
  }

  void add(List<SubmittedFile> items, int count) {
    add(count, 0);
    items.forEach(item -> add(0, item.size()));
  }

  void add(int count, long size) {
    requireRoomFor(count);
    entries += count;
    if (size < 0 || size > (maxMegabytes << 20) - bytes) {
      throw new BadInput(
          String.format(Locale.ROOT, "it unpacks to over %,d MB; %s", maxMegabytes, fix));
    }
    bytes += size;
  }

  /** Gives an archive's own size back, as its contents count in its place. */
  void unpacking(SubmittedFile archive) {
    bytes -= archive.size();
  }

  void requireRoomFor(int count) {
    if (entries + count > maxEntries) {
      throw new BadInput(
          String.format(Locale.ROOT, "it has over %,d entries; %s", maxEntries, fix));
    }
  }

  /** Checks the limits on the files as they were handed in. */
  public static void requireWithinLimits(List<SubmittedFile> items) {
    new Quota().add(items, items.size());
  }
}
