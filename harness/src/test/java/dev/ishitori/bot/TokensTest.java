package dev.ishitori.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TokensTest {
  private static List<String> tokens(String path, String text) {
    return Tokens.of(new OwnSources.File(path, text));
  }

  @Test
  void aCommentsMarkInsideALiteralIsText() {
    assertThat(tokens("A.java", "f(\"a // \\\" b\", '\"') /* it's */ ;// x\nint/**/n1"))
        .containsExactly("f", "(", "\"a // \\\" b\"", ",", "'\"'", ")", ";", "int", "n1");
  }

  @Test
  void pythonLosesItsDocstringsAndKeepsItsDivision() {
    assertThat(tokens("a.py", "def f(): # it's\n  '''Doc\n  #'''\n  s = \"\"\"a\n#b\"\"\"\n  n//2"))
        .containsExactly(
            "def", "f", "(", ")", ":", "s", "=", "\"\"\"a\n#b\"\"\"", "n", "/", "/", "2");
  }

  @Test
  void rubyHasCommentsOfSeveralLines() {
    assertThat(tokens("a.rb", "=begin\nit's\n=end\nputs 1 # one\n")).containsExactly("puts", "1");
  }

  @Test
  void whatIsNeverClosedEnds() {
    assertThat(tokens("a.c", "'a\nb /* c")).containsExactly("'a", "b");
    assertThat(tokens("a.c", "\"\\")).containsExactly("\"\\");
  }
}
