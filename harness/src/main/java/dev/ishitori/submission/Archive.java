package dev.ishitori.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ishitori.failure.BadInput;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * An archive of any format that we read. Nothing is extracted, so no entry can land anywhere.
 *
 * @param items its files, less links and clutter. They can be read until it is closed.
 */
record Archive(List<SubmittedFile> items, @Nullable Closeable source) implements AutoCloseable {

  /**
   * Opens an archive by its first bytes, whatever it is called.
   *
   * @param names the encoding of names that are not marked as UTF-8, or null to guess
   * @param quota what its entries count against, or null for a class's download
   */
  static Archive open(SubmittedFile source, @Nullable Charset names, @Nullable Quota quota) {
    if (source.size() == 0) {
      throw new BadInput(source.name() + " is empty; build it again");
    }
    String start = new String(source.start(Tar.SIGNATURE_BYTES), ISO_8859_1);
    if (start.startsWith("Rar!")) {
      throw new BadInput(
          source.name() + " is a RAR archive; give a real JAR or zip, or the source file");
    }
    Quota streamed = quota == null ? Quota.ofStreamedDownload() : quota;
    if (start.startsWith("7z")) {
      return Streamed.open(source, () -> new SevenZip(source), streamed);
    }
    if (!start.startsWith("PK\3\4") && Tar.begins(start)) {
      return Streamed.open(source, () -> new Tar(source, start, names), streamed);
    }
    if (Formats.isPacked(source) && !Formats.isArchive(source) && !start.startsWith("PK")) {
      throw new BadInput(source.name() + " is in a format that cannot be read; give a zip");
    }
    return Zip.open(source, names, quota);
  }

  static boolean looksLikeOne(SubmittedFile item) {
    String start = new String(item.start(Tar.SIGNATURE_BYTES), ISO_8859_1);
    return start.startsWith("PK\3\4") || start.startsWith("7z\274\257") || Tar.begins(start);
  }

  /** Returns an entry's name as a relative path, unless it is a folder or clutter. */
  static Optional<String> pathOf(String name) {
    String path = name.replace('\\', '/');
    List<String> parts =
        Arrays.stream(path.split("/", -1))
            .filter(part -> !Set.of("", ".", "..").contains(part))
            .toList();
    return path.endsWith("/")
            || parts.isEmpty()
            || parts.stream().anyMatch(SubmittedFile::isClutter)
        ? Optional.empty()
        : Optional.of(String.join("/", parts));
  }

  static SeekableByteChannel channel(SubmittedFile source) throws IOException {
    Path file = source.file();
    return file == null
        ? new SeekableInMemoryByteChannel(source.read())
        : Files.newByteChannel(file);
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(source);
  }
}
