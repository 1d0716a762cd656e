package dev.ishitori.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryNamesTest {
  @ParameterizedTest
  @CsvSource({
    "windows-31j, , 表/a.c, 表/いしとりゲームのレポートです.txt",
    "IBM437, , José/a.c, Jürgen Müller/a.c",
    "windows-31j, windows-31j, 山田/a.c, 佐藤/a.c"
  })
  void namesAreReadInTheEncodingOfAllOfThem(String saved, String stated, String one, String other) {
    List<byte[]> raw =
        List.of(
            one.getBytes(Charset.forName(saved)),
            other.getBytes(Charset.forName(saved)),
            "Zoë/a.c".getBytes(UTF_8));
    EntryNames names =
        new EntryNames(
            raw.stream(),
            stated == null ? null : Charset.forName(stated),
            Charset.forName("IBM437"));
    assertThat(raw.stream().map(names::read)).containsExactly(one, other, "Zoë/a.c");
  }
}
