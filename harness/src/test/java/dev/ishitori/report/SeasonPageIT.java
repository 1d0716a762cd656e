package dev.ishitori.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The season's page, as its readers use it. */
@Tag("slow")
class SeasonPageIT extends Browsing {
  private static final int PROJECTOR = 1600;

  @Test
  void oneBotOfAHundredCanBeFoundAndFollowed() throws IOException {
    for (int week : List.of(1, 2, 3, 4)) {
      String bots =
          IntStream.range(10, 109)
              .mapToObj(
                  bot -> "bot%d=noisy:0.%02d".formatted(bot, (bot - 9) / (bot % 3 == 0 ? week : 1)))
              .collect(joining(" "));
      String zed = week == 3 ? " zed=timid" : " zed=optimal";
      ishitori("run --exact -n 5..12 -m 2..3 --jobs 1 --out week-" + week + " " + bots + zed).ok();
    }
    ishitori("compare week-1 week-2 week-3 week-4 --out season").ok();

    for (int width : List.of(PROJECTOR, PHONE)) {
      open("season/report.html", width, "light");
      assertThat(number("document.querySelectorAll('#courses polyline').length")).isEqualTo(100);
      assertThat(find("#chosen").getText()).isEqualTo("zed");
      assertThat(texts("#story li").get(2)).startsWith("week-3: ").endsWith(" fell");
      find("#bots tr:nth-child(2) button").click();
      assertThat(find("#chosen").getText())
          .isEqualTo(find("#bots tr.chosen button").getText())
          .isNotEqualTo("zed");
      screenshot("season-" + width);
      search("BOT99");
      assertThat(texts("#bots tr:not([hidden]) button")).containsExactly("bot99");
      assertThat(find("#courses .chosen").getDomAttribute("data-bot")).isEqualTo("bot99");
      assertThat(texts("#story li").subList(1, 4)).allMatch(step -> step.endsWith(" rose"));
    }
  }
}
