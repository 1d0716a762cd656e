package dev.ishitori.submission;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Objects;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.jspecify.annotations.Nullable;

/** One pass over a 7z file. */
final class SevenZip extends InputStream implements Streamed.Pass {
  /** A Unix mode, where there is one, is the upper half of the attributes. */
  private static final int KIND_SHIFT = 28;

  private static final int LINK = 0xa;

  private final SevenZFile file;

  SevenZip(SubmittedFile source) throws IOException {
    SeekableByteChannel channel = Archive.channel(source);
    try {
      file =
          SevenZFile.builder()
              .setSeekableByteChannel(channel)
              .setMaxMemoryLimitKiB(Quota.MAX_UNPACKING_KB)
              .get();
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  @Override
  public Streamed.@Nullable Entry next() throws IOException {
    SevenZArchiveEntry entry = file.getNextEntry();
    return entry == null
        ? null
        : new Streamed.Entry(
            Objects.requireNonNullElse(entry.getName(), "unnamed"),
            entry.getSize(),
            !entry.isDirectory() && entry.getWindowsAttributes() >>> KIND_SHIFT != LINK,
            null);
  }

  @Override
  public InputStream contents() {
    return this;
  }

  @Override
  public int read() throws IOException {
    return file.read();
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    return file.read(bytes, offset, length);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
