package dev.ishitori.course.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrightspaceTimeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Oct 5, 2026 926 PM | 2026-10-05T21:26
          Mar 29, 2026 1205 PM | 2026-03-29T12:05
          Mar 29, 2026 1205 AM | 2026-03-29T00:05
          Sept 3, 2026 9_05 AM | 2026-09-03T09:05
          5 October, 2026 926 PM | 2026-10-05T21:26
          05 October 2026 2026 | 2026-10-05T20:26
          5 mrt 2026 0905 | 2026-03-05T09:05
          5 ao\u00fbt 2026 21 h 26 | 2026-08-05T21:26
          5 juil. 2026 2126 | 2026-07-05T21:26
          5 de dic. de 2026 926 p. m. | 2026-12-05T21:26
          5. M\u00e4rz 2026 2126 | 2026-03-05T21:26
          2026-10-05 2126 | 2026-10-05T21:26
          2026\u5e7410\u67085\u65e5 \u5348\u5f8c026 | 2026-10-05T12:26
          2026\u5e7410\u67085\u65e5 \u5348\u5f8c926 | 2026-10-05T21:26
          """)
  void readsEachLanguagesForm(String text, LocalDateTime time) {
    assertThat(BrightspaceTime.parse(text)).contains(time);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "05-10-2026 2126",
        "5 jui 2026 2126",
        "5 lokakuuta 2026 2126",
        "5 okt 2026 926 em",
        "Feb 30, 2026 926 PM"
      })
  void doesNotGuess(String text) {
    assertThat(BrightspaceTime.looksLikeOne(text)).isTrue();
    assertThat(BrightspaceTime.parse(text)).isEmpty();
  }
}
