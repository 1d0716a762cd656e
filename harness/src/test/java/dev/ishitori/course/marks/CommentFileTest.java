package dev.ishitori.course.marks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommentFileTest {
  private static Map<String, String> read(String text) {
    return CommentFile.read(text.getBytes(UTF_8), null);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "other-ending,\"Read it, then retry\"\n",
        "kind,comment\nother-ending,Read it, then retry\npass,\n",
        "Week 3;\n\nComment;Kind\nRead it, then retry;Other ending\n"
      })
  void isReadAsPeopleTypeIt(String text) {
    assertThat(read(text)).isEqualTo(Map.of("other-ending", "Read it, then retry"));
  }

  @Test
  void whatWouldLoseACommentIsRefused() {
    assertThatThrownBy(() -> read("kind,comment\nmodulo,See week 3\n"))
        .hasMessageContainingAll("--comments: row 2", "'modulo'", "modulus, ", "unexplained");
    assertThatThrownBy(() -> read("pass,One\npass,Two\n")).hasMessageContaining("two comments");
    assertThatThrownBy(() -> read("pass," + "a".repeat(2001))).hasMessageContaining("shorten");
    assertThatThrownBy(() -> read("kind,comment\n")).hasMessageContaining("no row");
  }
}
