package dev.ishitori.course.sheet;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.failure.BadInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** The zip that an .xlsx file is, on its way to POI and back. */
final class WorkbookZip {
  private static final int MAX_MEGABYTES = 32;
  private static final int MAX_PARTS = 1_000;

  /** An element takes POI far more memory than its few bytes. A cell with a value has two. */
  private static final int MAX_ELEMENTS = 1_100_000;

  private static final String SMALLER = "; copy the sheet with the students into a new workbook";

  /** The time of every part, so that the same marks give the same bytes. */
  private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private WorkbookZip() {}

  /**
   * Refuses what is too large or no workbook. The result is not compressed, since POI takes a sheet
   * that compresses well for a zip bomb.
   */
  static byte[] checked(byte[] file) throws IOException {
    Map<String, byte[]> parts = parts(file, MAX_MEGABYTES << 20);
    if (parts.containsKey("mimetype") && parts.containsKey("content.xml")) {
      throw Workbook.otherFormat("an OpenDocument file (.ods)");
    }
    if (!parts.containsKey("[Content_Types].xml")) {
      throw Workbook.notOne();
    }
    if (parts.values().stream().mapToLong(WorkbookZip::elements).sum() > MAX_ELEMENTS) {
      throw new BadInput("it has too many cells" + SMALLER);
    }
    return zip(parts, Deflater.NO_COMPRESSION);
  }

  /** Returns what POI wrote, without the time at which it did so. */
  static byte[] repeatable(byte[] written) throws IOException {
    return zip(parts(written, Integer.MAX_VALUE - 1), Deflater.DEFAULT_COMPRESSION);
  }

  private static long elements(byte[] xml) {
    return IntStream.range(1, xml.length)
        .filter(at -> xml[at - 1] == '<' && xml[at] != '/')
        .count();
  }

  private static Map<String, byte[]> parts(byte[] file, int maxBytes) throws IOException {
    Map<String, byte[]> parts = new LinkedHashMap<>();
    int room = maxBytes;
    try (ZipFile zip =
        ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(file)).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
          throw Workbook.locked();
        }
        if (entry.getMethod() != ZipEntry.STORED && entry.getMethod() != ZipEntry.DEFLATED) {
          throw Workbook.notOne();
        }
        try (InputStream in = zip.getInputStream(entry)) {
          byte[] bytes = in.readNBytes(room + 1);
          room -= bytes.length;
          if (parts.put(entry.getName(), bytes) != null) {
            throw new IOException(entry.getName() + " is in it twice");
          }
        }
        if (room < 0 || parts.size() > MAX_PARTS) {
          throw new BadInput(
              "it unpacks to over %s MB or %s parts%s"
                  .formatted(MAX_MEGABYTES, Amounts.grouped(MAX_PARTS), SMALLER));
        }
      }
    }
    return parts;
  }

  private static byte[] zip(Map<String, byte[]> parts, int level) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      zip.setLevel(level);
      for (Map.Entry<String, byte[]> part : parts.entrySet()) {
        ZipEntry entry = new ZipEntry(part.getKey());
        entry.setTimeLocal(TIME);
        zip.putNextEntry(entry);
        zip.write(part.getValue());
      }
    }
    return out.toByteArray();
  }
}
