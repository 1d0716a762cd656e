package dev.ishitori.common.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Launch;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
  @Test
  void aShellReadsQuotedWordsBack() {
    List<String> words =
        List.of("plain", "", "a b", "it's", "$(touch x)", "`id`", "*", "~", "#c", "a\nb", "石");
    assertThat(
            Launch.of(Path.of("."), List.of("sh"))
                .type("printf '%s|' " + ShellWords.forShell(words))
                .finish()
                .ok()
                .out())
        .isEqualTo(String.join("|", words) + "|");
  }

  @Test
  void quotesGroupWordsAndNothingElseIsSpecial() {
    assertThat(ShellWords.split(" a 'b c'd \"it's\" C:\\x $y ''"))
        .containsExactly("a", "b cd", "it's", "C:\\x", "$y", "");
  }

  @Test
  void terminalsAndCiLogsGetOnlyText() {
    assertThat(Terminal.safe("\033[2Jx\r\n\u202e")).isEqualTo("\\u001b[2Jx\\u000d\\n\\u202e");
    assertThat(Terminal.safe("  ::error::x")).isEqualTo("  : :error::x");
    assertThat(Terminal.safe("a ##[group] ##vso[task]")).isEqualTo("a # #[group] # #vso[task]");
    assertThat(Terminal.safe("File::delete")).isEqualTo("File::delete");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, 石取り Zoë",
    "UTF-16, 石取り",
    "x-UTF-16LE-BOM, 石取り",
    "windows-31j, // のこりの石から、とるかずをきめます。①のばあい",
    "GBK, // 这是一个取石子的游戏，拿到最后一个的人就输了",
    "Big5, 電腦取石子，成功",
    "x-windows-949, // 돌 가져가기 게임",
    "windows-1251, int камни = число",
    "windows-1252, Zoë’s",
    "windows-1252, Müller",
    "windows-1252, Zoë Müller café"
  })
  void encodingsAreDetected(String charset, String text) {
    assertThat(Encoding.text(text.getBytes(Charset.forName(charset)))).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"windows-1250", "UTF-8", "UTF-16", "x-UTF-16LE-BOM"})
  void aStatedEncodingAppliesToWhatIsNotUnicode(String saved) {
    byte[] bytes = "Dvořák".getBytes(Charset.forName(saved));
    assertThat(Encoding.text(bytes, Charset.forName("windows-1250"))).isEqualTo("Dvořák");
  }
}
