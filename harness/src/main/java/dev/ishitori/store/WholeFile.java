package dev.ishitori.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ishitori.common.text.DeviceNames;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.failure.Shutdown;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.IOConsumer;

/** Writes a file so that it appears whole or not at all. */
public final class WholeFile {
  /** Writes a file's text. */
  public interface Text {
    void writeTo(Writer out) throws IOException;
  }

  private WholeFile() {}

  public static void write(Path file, Text text) {
    write(file, encoded(text), draft -> {});
  }

  public static void write(Path file, byte[] bytes) {
    write(file, out -> out.write(bytes), draft -> {});
  }

  static IOConsumer<OutputStream> encoded(Text text) {
    return stream -> {
      Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 16);
      text.writeTo(out);
      out.flush();
    };
  }

  /** Refuses, before any work is done, a file that could not be written afterwards. */
  public static void requireWritable(Path file, String option) {
    DeviceNames.requireNone(file);
    Path folder = requireNonNullElse(file.toAbsolutePath().getParent(), file);
    while (!Files.exists(folder)) {
      folder = requireNonNull(folder.getParent());
    }
    boolean fits = Files.exists(file) ? Files.isRegularFile(file) : Files.isDirectory(folder);
    if (!fits || !Files.isWritable(folder)) {
      throw new BadInput(
          option + ": cannot write " + file + "; name a file in a folder that you may write to");
    }
  }

  /** {@code last} is given the finished draft, just before that takes the file's place. */
  static void write(Path file, IOConsumer<OutputStream> bytes, IOConsumer<Path> last) {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    // One name for each file, so that a resumed run takes over what a killed one left.
    Path draft =
        folder.resolve(
            ".ishitori-"
                + Integer.toHexString(String.valueOf(file.getFileName()).hashCode())
                + ".tmp");
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      try {
        try (OutputStream out = Files.newOutputStream(draft)) {
          bytes.accept(out);
        }
        Shutdown.requireNone();
        last.accept(draft);
        OpenFiles.change("replace", file, () -> Files.move(draft, file, ATOMIC_MOVE));
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new HarnessFailure("write " + file, e);
    }
  }
}
