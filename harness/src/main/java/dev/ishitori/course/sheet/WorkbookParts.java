package dev.ishitori.course.sheet;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;

/** The files in a workbook's zip, and the links between them. */
final class WorkbookParts {
  private static final int MAX_MEGABYTES = 32;
  private static final int MAX_PARTS = 10_000;

  /** Each tag that is read takes far more memory than its few bytes. */
  private static final int MAX_TAGS = 2_000_000;

  /** The time of every part, so that the same marks give the same bytes. */
  private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final Map<String, byte[]> parts = new LinkedHashMap<>();
  private final Set<String> counted = new HashSet<>();
  private long tags;

  /**
   * A link from one part to another. Its kind is the last word of its type, such as "worksheet".
   */
  record Link(String id, String kind, String part) {}

  WorkbookParts(byte[] file) {
    int room = MAX_MEGABYTES << 20;
    try (ZipFile zip =
        ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(file)).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
          throw locked();
        }
        if (entry.getMethod() != ZipEntry.STORED && entry.getMethod() != ZipEntry.DEFLATED) {
          throw notAWorkbook();
        }
        try (InputStream in = zip.getInputStream(entry)) {
          byte[] bytes = in.readNBytes(room + 1);
          room -= bytes.length;
          if (parts.put(entry.getName(), bytes) != null) {
            throw damaged(entry.getName() + " is in it twice");
          }
        }
        if (room < 0 || parts.size() > MAX_PARTS) {
          throw new BadInput(
              "it unpacks to over "
                  + MAX_MEGABYTES
                  + " MB or "
                  + Amounts.grouped(MAX_PARTS)
                  + " parts; copy the sheet with the students into a new workbook");
        }
      }
    } catch (IOException e) {
      throw damaged("its zip cannot be read");
    }
  }

  static BadInput locked() {
    return new BadInput("it is locked with a password; save a copy without one");
  }

  static BadInput notAWorkbook() {
    return new BadInput(
        "it is a zip, but no .xlsx workbook; give the gradebook itself, as .xlsx or CSV");
  }

  static BadInput damaged(String why) {
    return new BadInput(
        "the workbook is damaged ("
            + SafeText.clipped(why, 200)
            + "); download it again, or open it and save it as .xlsx");
  }

  boolean has(String name) {
    return parts.containsKey(name);
  }

  /** Returns a part's root, which is the caller's to change. */
  Element xml(String name) {
    byte[] bytes = parts.get(name);
    if (bytes == null) {
      throw damaged(name + " is missing");
    }
    if (!counted.contains(name)) {
      long all = tags + IntStream.range(0, bytes.length).filter(at -> bytes[at] == '<').count();
      if (all > MAX_TAGS) {
        throw new BadInput(
            "it has too many cells; copy the sheet with the students into a new workbook");
      }
      tags = all;
      counted.add(name);
    }
    try {
      return Xml.parse(bytes);
    } catch (IOException | SAXException e) {
      throw damaged(name + " is not plain XML: it is malformed, or declares entities");
    }
  }

  /** Returns the links from a part or, for an empty name, from the zip itself. */
  List<Link> links(String from) {
    int name = from.lastIndexOf('/') + 1;
    String list = from.substring(0, name) + "_rels/" + from.substring(name) + ".rels";
    return !has(list)
        ? List.of()
        : Xml.all(xml(list), "Relationship").stream()
            .filter(link -> !link.getAttribute("TargetMode").equals("External"))
            .map(
                link ->
                    new Link(
                        link.getAttribute("Id"),
                        link.getAttribute("Type")
                            .substring(link.getAttribute("Type").lastIndexOf('/') + 1),
                        resolve(from, link.getAttribute("Target"))))
            .toList();
  }

  private static String resolve(String from, String target) {
    try {
      return new URI(null, null, "/" + from, null)
          .resolve(new URI(null, null, target, null))
          .getPath()
          .replaceFirst("^/", "");
    } catch (URISyntaxException e) {
      throw damaged("it links to '" + target + "'");
    }
  }

  /** Returns the zip with some parts replaced. */
  byte[] with(Map<String, Element> changed) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      for (Map.Entry<String, byte[]> part : parts.entrySet()) {
        ZipEntry entry = new ZipEntry(part.getKey());
        entry.setTimeLocal(TIME);
        zip.putNextEntry(entry);
        Element root = changed.get(part.getKey());
        zip.write(root == null ? part.getValue() : Xml.bytes(root));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }
}
