package dev.ishitori.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ishitori.failure.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/** A zip or a JAR, read in place. */
final class Zip implements Archive {
  private static final int END_RECORD = 0x06054b50;
  private static final int END_RECORD_BYTES = 22;

  private final ZipFile zip;
  private final List<SubmittedFile> items = new ArrayList<>();

  Zip(SubmittedFile source, @Nullable Charset names, @Nullable Quota quota) {
    SeekableByteChannel channel = null;
    try {
      channel = Archive.channel(source);
      // Opening reads the whole index, so one that is too long is refused first.
      if (quota != null) {
        quota.requireRoomFor(statedEntries(channel));
      }
      zip = ZipFile.builder().setSeekableByteChannel(channel).setCharset(ISO_8859_1).get();
      channel = null;
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInput(source.name() + " is damaged or cut short; build it again");
    } finally {
      org.apache.commons.io.IOUtils.closeQuietly(channel);
    }
    List<ZipArchiveEntry> all = Collections.list(zip.getEntries());
    EntryNames unmarked =
        new EntryNames(
            all.stream().map(ZipArchiveEntry::getRawName), names, Charset.forName("IBM437"));
    for (ZipArchiveEntry entry : all) {
      if (!entry.isUnixSymlink()) {
        Archive.pathOf(
                entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
                    ? unmarked.read(entry.getRawName())
                    : entry.getName())
            .ifPresent(
                path ->
                    items.add(new SubmittedFile(path, entry.getSize(), () -> open(entry), null)));
      }
    }
    try {
      if (quota != null) {
        quota.add(items, all.size());
      }
    } catch (BadInput e) {
      ZipFile.closeQuietly(zip);
      throw e;
    }
  }

  @Override
  public List<SubmittedFile> items() {
    return items;
  }

  /** Reads the count in the end record (APPNOTE 4.3.16), which is 65,535 if there are more. */
  private static int statedEntries(SeekableByteChannel channel) throws IOException {
    ByteBuffer tail =
        ByteBuffer.allocate((int) Math.min(channel.size(), END_RECORD_BYTES + 0xffff))
            .order(ByteOrder.LITTLE_ENDIAN);
    org.apache.commons.io.IOUtils.readFully(
        channel.position(channel.size() - tail.capacity()), tail);
    for (int at = tail.capacity() - END_RECORD_BYTES; at >= 0; at--) {
      if (tail.getInt(at) == END_RECORD) {
        int count = Short.toUnsignedInt(tail.getShort(at + 10));
        // Some tools write that figure for any zip64 archive. Each entry takes at least 76 bytes.
        return (int) Math.min(count, channel.size() / 76);
      }
    }
    return 0;
  }

  /**
   * The stream gives no more than the size that was stated and counted, and checks the CRC at its
   * end.
   */
  private InputStream open(ZipArchiveEntry entry) throws IOException {
    InputStream bounded =
        BoundedInputStream.builder()
            .setInputStream(zip.getInputStream(entry))
            .setMaxCount(entry.getSize())
            .get();
    return new java.util.zip.CheckedInputStream(bounded, new CRC32()) {
      @Override
      public int read() throws IOException {
        return checked(super.read());
      }

      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        return checked(super.read(bytes, offset, length));
      }

      private int checked(int result) throws IOException {
        if (result < 0 && getChecksum().getValue() != entry.getCrc()) {
          throw new IOException("its checksum is wrong");
        }
        return result;
      }
    };
  }

  @Override
  public void close() {
    ZipFile.closeQuietly(zip);
  }
}
