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
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** A zip or a JAR, read in place. */
final class Zip {
  private static final int END_RECORD = 0x06054b50;
  private static final int END_RECORD_BYTES = 22;

  private Zip() {}

  static Archive open(SubmittedFile source, @Nullable Charset names, @Nullable Quota quota) {
    SeekableByteChannel channel = null;
    try {
      channel = Archive.channel(source);
      // Opening reads the whole index, so one that is too long is refused first.
      if (quota != null) {
        quota.requireRoomFor(statedEntries(channel));
      }
      ZipFile zip = ZipFile.builder().setSeekableByteChannel(channel).setCharset(ISO_8859_1).get();
      List<ZipArchiveEntry> all = Collections.list(zip.getEntries());
      List<SubmittedFile> items = files(zip, all, names);
      if (quota != null) {
        quota.add(items, all.size());
      }
      channel = null;
      return new Archive(items, zip);
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInput(source.name() + " is damaged or cut short; build it again");
    } finally {
      IOUtils.closeQuietly(channel);
    }
  }

  private static List<SubmittedFile> files(
      ZipFile zip, List<ZipArchiveEntry> all, @Nullable Charset names) {
    EntryNames unmarked =
        new EntryNames(
            all.stream().map(ZipArchiveEntry::getRawName), names, Charset.forName("IBM437"));
    List<SubmittedFile> items = new ArrayList<>();
    for (ZipArchiveEntry entry : all) {
      boolean marked = entry.getNameSource() != ZipArchiveEntry.NameSource.NAME;
      Archive.pathOf(marked ? entry.getName() : unmarked.read(entry.getRawName()))
          .filter(path -> !entry.isUnixSymlink())
          .map(path -> new SubmittedFile(path, entry.getSize(), () -> contents(zip, entry), null))
          .ifPresent(items::add);
    }
    return items;
  }

  /** Reads the count in the end record (APPNOTE 4.3.16), which is 65,535 if there are more. */
  private static int statedEntries(SeekableByteChannel channel) throws IOException {
    ByteBuffer tail =
        ByteBuffer.allocate((int) Math.min(channel.size(), END_RECORD_BYTES + 0xffff))
            .order(ByteOrder.LITTLE_ENDIAN);
    IOUtils.readFully(channel.position(channel.size() - tail.capacity()), tail);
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
  private static InputStream contents(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    InputStream bounded =
        BoundedInputStream.builder()
            .setInputStream(zip.getInputStream(entry))
            .setMaxCount(entry.getSize())
            .get();
    CheckedInputStream summed = new CheckedInputStream(bounded, new CRC32());
    return new ProxyInputStream(summed) {
      @Override
      protected void afterRead(int count) throws IOException {
        if (count < 0 && summed.getChecksum().getValue() != entry.getCrc()) {
          throw new IOException("its checksum is wrong");
        }
      }
    };
  }
}
