package dev.ishitori.submission;

import dev.ishitori.failure.BadInput;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * An archive that can only be read from its start. Each entry counts against the quota before it is
 * unpacked. Contents stay in memory while there is room, and are otherwise read again.
 */
final class Streamed {
  private static final long MAX_KEPT = Math.min(Runtime.getRuntime().maxMemory() / 16, 1 << 28);

  /** One pass over the entries. */
  interface Pass extends Closeable {
    /** Returns the next entry, or null at the end. */
    @Nullable Entry next() throws IOException;

    /** Returns the contents of the entry that {@link #next} gave. Closing them ends the pass. */
    InputStream contents();

    /** Returns what turns the entries' names into text, given all of them. */
    default UnaryOperator<String> spelling(Collection<String> names) {
      return name -> name;
    }
  }

  /**
   * An entry's header.
   *
   * @param sameAs the earlier entry whose contents it shares, or null
   */
  record Entry(String name, long size, boolean isFile, @Nullable String sameAs) {}

  private Streamed() {}

  static Archive open(SubmittedFile source, IOSupplier<Pass> start, Quota quota) {
    Map<String, SubmittedFile> byName = new LinkedHashMap<>();
    List<SubmittedFile> files = new ArrayList<>();
    try (Pass pass = start.get()) {
      int index = 0;
      for (Entry entry = pass.next(); entry != null; entry = pass.next(), index++) {
        SubmittedFile shared = byName.get(entry.sameAs);
        quota.add(1, entry.size);
        quota.add(0, shared == null ? 0 : shared.size());
        SubmittedFile item =
            shared == null ? read(entry, pass, start, index) : shared.at(entry.name);
        byName.put(entry.name, item);
        if (entry.isFile || shared != null) {
          files.add(item);
        }
      }
      if (byName.isEmpty()) {
        throw new IOException("no entries");
      }
      UnaryOperator<String> spelling = pass.spelling(byName.keySet());
      return new Archive(
          files.stream()
              .flatMap(file -> Archive.pathOf(spelling.apply(file.path())).map(file::at).stream())
              .toList(),
          null);
    } catch (BadInput e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      throw new BadInput(
          source.name()
              + " is damaged, cut short, locked or packed in a way that cannot be read; give a"
              + " zip with no password");
    }
  }

  private static SubmittedFile read(Entry entry, Pass pass, IOSupplier<Pass> start, int index)
      throws IOException {
    byte[] bytes = null;
    if (entry.size <= MAX_KEPT) {
      bytes = new byte[(int) entry.size];
      IOUtils.readFully(pass.contents(), bytes);
    }
    SoftReference<byte[]> kept = new SoftReference<>(bytes);
    return new SubmittedFile(
        entry.name,
        entry.size,
        () -> {
          byte[] known = kept.get();
          return known == null ? readAgain(start.get(), index) : new ByteArrayInputStream(known);
        },
        null);
  }

  private static InputStream readAgain(Pass pass, int index) throws IOException {
    try {
      for (int i = 0; i <= index; i++) {
        pass.next();
      }
      return pass.contents();
    } catch (IOException e) {
      pass.close();
      throw e;
    }
  }
}
