package dev.ishitori.submission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.nio.charset.Charset;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StatedEncodingIT extends Workspace {
  /** In CP1250 the letter is U+0151. In any other code page the method gives no legal take. */
  private static byte[] source(String name, String best) {
    return ("class "
            + name
            + " { static int take(int s, int m) { return '\u0151' == 0x151 ? "
            + best
            + " : 0; } }")
        .getBytes(Charset.forName("windows-1250"));
  }

  @Test
  void itReachesArchivesNamedBotsAndTheCoursesCodeAndKeysTheResults() {
    byte[] bot = source("MyBot", "Course.take(s, m)");
    write("Course.java", source("Course", "Math.max(1, (s - 1) % (m + 1))"));
    write("MyBot.java", bot);
    write("class/ann.zip", Jars.zip(Map.of("MyBot.java", bot)));
    String audit = "audit MyBot.java --submissions class --with Course.java -n 1..9 --out o";
    ishitori(audit + " --encoding CP1250").ok();
    assertThat(rows("o/marks.csv", "bot,mark"))
        .containsExactlyInAnyOrder("MyBot,100.00", "ann,100.00");
    assertThat(ishitori(audit).exits(2).err()).contains("--encoding");
    ishitori(audit + " --encoding nonesuch").isRefused("--encoding");
  }
}
