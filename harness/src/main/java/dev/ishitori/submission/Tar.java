package dev.ishitori.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** One pass over a tar file, plain or compressed with gzip, xz or bzip2. */
final class Tar implements Streamed.Pass {
  static final int SIGNATURE_BYTES = 262;

  /** How gzip, xz and bzip2 begin. */
  private static final List<String> COMPRESSED = List.of("\037\213", "\3757zXZ", "BZh");

  /**
   * Long names and other headers state no size that the quota sees, so they have their own limit.
   */
  private static final int HEADER_BYTES = 4 << 10;

  private final InputStream unpacked;
  private final TarArchiveInputStream tar;
  private final @Nullable Charset names;
  private long allowance = 1 << 20;

  Tar(SubmittedFile source, String start, @Nullable Charset names) throws IOException {
    this.names = names;
    InputStream packed = new BufferedInputStream(source.opener().get());
    try {
      unpacked =
          new ProxyInputStream(
              isPlain(start)
                  ? packed
                  : new CompressorStreamFactory(true, Quota.MAX_UNPACKING_KB)
                      .createCompressorInputStream(packed)) {
            @Override
            protected void afterRead(int count) throws IOException {
              allowance -= Math.max(0, count);
              if (allowance < 0) {
                throw new IOException("its headers are too long");
              }
            }
          };
    } catch (IOException e) {
      packed.close();
      throw e;
    }
    tar = new TarArchiveInputStream(unpacked, ISO_8859_1.name());
  }

  static boolean begins(String start) {
    return isPlain(start) || COMPRESSED.stream().anyMatch(start::startsWith);
  }

  private static boolean isPlain(String start) {
    return start.startsWith("ustar", 257);
  }

  @Override
  public Streamed.@Nullable Entry next() throws IOException {
    IOUtils.consume(tar.getCurrentEntry() == null ? InputStream.nullInputStream() : tar);
    allowance = Math.min(allowance + HEADER_BYTES, 1 << 20);
    TarArchiveEntry entry = tar.getNextEntry();
    if (entry == null) {
      // The compression's checksum comes last.
      IOUtils.consume(unpacked);
      return null;
    }
    if (!entry.isCheckSumOK()) {
      throw new IOException("a header is damaged");
    }
    allowance += entry.getSize();
    return new Streamed.Entry(
        entry.getName(),
        Math.max(entry.getSize(), entry.getRealSize()),
        entry.isFile() && !entry.isSymbolicLink() && !entry.isLink(),
        entry.isLink() ? entry.getLinkName() : null);
  }

  /** A name from a plain header arrives byte by byte; one from an extended header is decoded. */
  @Override
  public UnaryOperator<String> spelling(Collection<String> all) {
    Predicate<String> isRaw = ISO_8859_1.newEncoder()::canEncode;
    EntryNames raw =
        new EntryNames(
            all.stream().filter(isRaw).map(name -> name.getBytes(ISO_8859_1)), names, ISO_8859_1);
    return name -> isRaw.test(name) ? raw.read(name.getBytes(ISO_8859_1)) : name;
  }

  @Override
  public InputStream contents() {
    return tar;
  }

  @Override
  public void close() throws IOException {
    tar.close();
  }
}
