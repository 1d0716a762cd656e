package dev.ishitori.submission;

import dev.ishitori.failure.BadInput;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.FilterInputStream;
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
import org.jspecify.annotations.Nullable;

/**
 * An archive that can only be read from its start. Each entry counts against the quota before it is
 * unpacked. Contents stay in memory while there is room, and are otherwise read again.
 */
final class Streamed implements Archive {
  private static final long MAX_KEPT = Math.min(Runtime.getRuntime().maxMemory() / 16, 1 << 28);

  /** One pass over the entries. */
  interface Pass extends Closeable {
    /** Returns the next entry, or null at the end. */
    @Nullable Entry next() throws IOException;

    /** Returns the contents of the entry that {@link #next} gave. */
    InputStream contents() throws IOException;

    /** Returns what turns the entries' names into text, given all of them. */
    default UnaryOperator<String> spelling(Collection<String> names) {
      return name -> name;
    }
  }

  interface Start {
    Pass open() throws IOException;
  }

  /**
   * An entry's header.
   *
   * @param sameAs the earlier entry whose contents it shares, or null
   */
  record Entry(String name, long size, boolean isFile, @Nullable String sameAs) {}

  private final Start start;
  private final List<SubmittedFile> items = new ArrayList<>();

  Streamed(SubmittedFile source, Start start, Quota quota) {
    this.start = start;
    Map<String, SubmittedFile> byName = new LinkedHashMap<>();
    List<Map.Entry<String, SubmittedFile>> files = new ArrayList<>();
    try (Pass pass = start.open()) {
      for (int index = 0; ; index++) {
        Entry entry = pass.next();
        if (entry == null) {
          break;
        }
        SubmittedFile shared = entry.sameAs == null ? null : byName.get(entry.sameAs);
        quota.add(1, entry.size);
        quota.add(0, shared == null ? 0 : shared.size());
        SubmittedFile item = shared == null ? read(entry, pass, index) : shared;
        byName.put(entry.name, item);
        if (entry.isFile || shared != null) {
          files.add(Map.entry(entry.name, item));
        }
      }
      if (byName.isEmpty()) {
        throw new IOException("no entries");
      }
      UnaryOperator<String> spelling = pass.spelling(byName.keySet());
      for (Map.Entry<String, SubmittedFile> file : files) {
        Archive.pathOf(spelling.apply(file.getKey()))
            .ifPresent(path -> items.add(file.getValue().at(path)));
      }
    } catch (BadInput e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      throw new BadInput(
          source.name()
              + " is damaged, cut short, locked or packed in a way that cannot be read; hand in a"
              + " zip with no password");
    }
  }

  private SubmittedFile read(Entry entry, Pass pass, int index) throws IOException {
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
          return known == null ? readAgain(index) : new ByteArrayInputStream(known);
        },
        null);
  }

  private InputStream readAgain(int index) throws IOException {
    Pass pass = start.open();
    try {
      for (int i = 0; i <= index; i++) {
        pass.next();
      }
      return new FilterInputStream(pass.contents()) {
        @Override
        public void close() throws IOException {
          pass.close();
        }
      };
    } catch (IOException e) {
      pass.close();
      throw e;
    }
  }

  @Override
  public List<SubmittedFile> items() {
    return items;
  }

  @Override
  public void close() {
    items.clear();
  }
}
