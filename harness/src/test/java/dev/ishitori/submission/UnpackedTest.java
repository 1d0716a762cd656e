package dev.ishitori.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.ishitori.failure.BadInput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnpackedTest {
  private static SubmittedFile file(String path, byte[] bytes) {
    return new SubmittedFile(path, bytes.length, () -> new ByteArrayInputStream(bytes), null);
  }

  private static byte[] zip(String name, byte[] bytes) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (java.util.zip.ZipOutputStream zip = new java.util.zip.ZipOutputStream(out)) {
      zip.putNextEntry(new java.util.zip.ZipEntry(name));
      zip.write(bytes);
    }
    return out.toByteArray();
  }

  @Test
  void eachFileHasItsPlaceAndLeftoversStayClosed() throws IOException {
    byte[] text = {'x'};
    try (Unpacked files =
        Unpacked.of(
            List.of(
                file("a.zip", zip("src/bot.py", text)),
                file("lib/b.jar", zip("B.class", text)),
                file("gradle-wrapper.jar", text)),
            null)) {
      assertThat(files.entries())
          .extracting(Unpacked.Entry::place, Unpacked.Entry::inJar, Unpacked.Entry::leftover)
          .containsExactly(
              tuple("a.zip/src/bot.py", false, false),
              tuple("lib/b.jar/B.class", true, false),
              tuple("gradle-wrapper.jar", false, true));
    }
  }

  @Test
  void aFourthArchiveInsideIsRefused() throws IOException {
    byte[] deep = zip("b.zip", zip("c.zip", zip("d.zip", zip("bot.py", new byte[1]))));
    assertThatThrownBy(() -> Unpacked.of(List.of(file("a.zip", deep)), null))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("nested over 3 deep");
  }

  @Test
  void aFileWhoseChecksumIsWrongIsNotRead() throws IOException {
    byte[] packed = zip("bot.py", new byte[] {'x'});
    // The index's entry has the checksum at its 16th byte (APPNOTE 4.3.12).
    packed[new String(packed, ISO_8859_1).indexOf("PK\1\2") + 16] ^= 1;
    try (Unpacked files = Unpacked.of(List.of(file("a.zip", packed)), null)) {
      assertThatThrownBy(files.entries().get(0).file()::read)
          .isInstanceOf(BadInput.class)
          .hasMessageContaining("its checksum is wrong");
    }
  }
}
