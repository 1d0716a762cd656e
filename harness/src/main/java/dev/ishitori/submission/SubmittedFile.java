package dev.ishitori.submission;

import dev.ishitori.common.text.Encoding;
import dev.ishitori.common.text.Sha256;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.Causes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A file in a folder or an archive, which is read only when it is needed.
 *
 * @param path its relative path, with forward slashes
 * @param file where it is on disk, if it is
 * @param encoding what {@code --encoding} states, if it was given
 */
public record SubmittedFile(
    String path,
    long size,
    IOSupplier<InputStream> opener,
    @Nullable Path file,
    @Nullable Charset encoding) {
  private static final Set<String> CLUTTER = Set.of("__MACOSX", "Thumbs.db", "desktop.ini");
  private static final Pattern SAVED_AS_TEXT = Pattern.compile("(?i)\\.java[-\\d ()]*\\.txt$");

  public SubmittedFile(
      String path, long size, IOSupplier<InputStream> opener, @Nullable Path file) {
    this(path, size, opener, file, null);
  }

  /** Returns whether a name is one that operating systems and tools leave behind. */
  static boolean isClutter(String name) {
    return CLUTTER.contains(name) || name.startsWith(".");
  }

  public String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Returns the extension in lower case, without its dot. Notepad's .java.txt is java. */
  public String extension() {
    if (SAVED_AS_TEXT.matcher(path).find()) {
      return "java";
    }
    int dot = name().lastIndexOf('.');
    return dot < 0 ? "" : name().substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /** Returns the first part of the path. */
  public String top() {
    return isNested() ? path.substring(0, path.indexOf('/')) : path;
  }

  public boolean isNested() {
    return path.contains("/");
  }

  public SubmittedFile at(String otherPath) {
    return new SubmittedFile(otherPath, size, opener, file, encoding);
  }

  /** Returns the same files, with the encoding that the user has stated, or with none. */
  public static List<SubmittedFile> encodedIn(@Nullable Charset stated, List<SubmittedFile> files) {
    return files.stream()
        .map(each -> new SubmittedFile(each.path, each.size, each.opener, each.file, stated))
        .toList();
  }

  /** Returns it with another first part of its path. */
  public SubmittedFile withTop(String name) {
    return at(name + path.substring(top().length()));
  }

  public SubmittedFile belowTop() {
    return at(path.substring(path.indexOf('/') + 1));
  }

  public byte[] read() {
    return readWith(this::allBytes);
  }

  private byte[] allBytes(InputStream in) throws IOException {
    byte[] bytes = new byte[Math.toIntExact(size)];
    if (in.readNBytes(bytes, 0, bytes.length) != size || in.read() >= 0) {
      throw new IOException("its size is not as stated");
    }
    return bytes;
  }

  /** Returns the whole file as text. */
  public String text() {
    return Encoding.text(read(), encoding);
  }

  /** Returns the file's first bytes as text. */
  public String text(int length) {
    return Encoding.text(start(length), encoding);
  }

  public byte[] start(int length) {
    return readWith(in -> in.readNBytes(length));
  }

  public String sha256() {
    return readWith(Sha256::of);
  }

  private <T> T readWith(IOFunction<InputStream, T> reader) {
    try (InputStream in = opener.get()) {
      return reader.apply(in);
    } catch (IOException e) {
      String fix = file == null ? "make the archive again, with no password" : "check the file";
      throw new BadInput(name() + " cannot be read (" + Causes.of(e) + "); " + fix);
    }
  }

  /**
   * Returns one file's plain hash, or a hash of the names and contents of a folder or of several
   * files.
   */
  public static String hashOf(List<SubmittedFile> items, boolean isFolder) {
    if (items.size() == 1 && !isFolder && !items.get(0).isNested()) {
      return items.get(0).sha256();
    }
    Sha256 hash = new Sha256();
    for (SubmittedFile item : items) {
      hash.add(item.path());
      hash.add(item.sha256());
    }
    return hash.hex();
  }
}
