package dev.ishitori.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.common.text.Encoding;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the names in an archive that does not say how they are encoded. One name is too short to
 * tell, so the encoding is that of all of them together.
 */
final class EntryNames {
  private final Charset charset;
  private final Charset western;

  /**
   * Finds the encoding of some names.
   *
   * @param western the format's Western code page. It has a character for each byte, so that names
   *     that cannot be read still differ.
   */
  EntryNames(Stream<byte[]> names, @Nullable Charset stated, Charset western) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    names
        .filter(name -> Encoding.strictly(name, UTF_8) == null)
        .forEach(
            name -> {
              all.writeBytes(name);
              all.write('\n');
            });
    Charset found = Encoding.of(all.toByteArray(), stated).charset();
    this.charset = stated == null && found.equals(Encoding.WESTERN) ? western : found;
    this.western = western;
  }

  String read(byte[] name) {
    return Stream.of(UTF_8, charset)
        .map(each -> Encoding.strictly(name, each))
        .filter(Objects::nonNull)
        .findFirst()
        .orElseGet(() -> new String(name, western));
  }
}
