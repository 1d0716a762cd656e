package dev.ishitori.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The final, as a room sees it. */
@Tag("slow")
class FinalPageIT extends Browsing {
  private static final int PROJECTOR = 1600;

  @Test
  void aProjectorShowsNothingBeforeItsKey() throws IOException {
    ishitori(
            "run heron=optimal otter=optimal lynx=noisy:0.05 wren=noisy:0.1 badger=noisy:0.3 greedy"
                + " timid random --exact --out league")
        .ok();
    ishitori("final league --out final").ok();
    List<String> winners = rows("final/final.csv", "winner");
    open("final/report.html", PROJECTOR, "light");
    assertThat(browser.getTitle()).isEqualTo("Ishitori: The final");
    assertThat(texts(".tie span")).hasSize(8).doesNotHaveDuplicates();
    assertThat(texts(".won, .out, .tie b")).isEmpty();
    String opening = find("body").getText();
    Object layout = layout();

    press(Keys.SPACE);
    assertThat(find("#heading").getText()).contains(" 0–0 ");
    assertThat(find("#news").getText()).startsWith("Game 1 of 6 in the quarter-final: ");
    browser.executeAsyncScript(
        "new MutationObserver(() => arguments[0]()).observe(document.querySelector('.said'),"
            + " {childList: true})");
    assertThat(find(".said").getText()).startsWith("Move ");
    assertThat(find(".pile i").getSize().getWidth()).isGreaterThan(60);
    press(Keys.HOME, Keys.SPACE, Keys.SPACE, Keys.SPACE, Keys.SPACE);
    assertThat(find(".said").getText()).endsWith(" wins.");
    assertAllIsInView();
    screenshot("final-game");

    for (int tie = 0; tie < 7; tie++) {
      assertThat(find("#heading").getText()).doesNotContain("winner");
      press("s");
      assertThat(texts(".won span")).isEqualTo(winners.subList(0, tie + 1));
      assertThat(layout()).isEqualTo(layout);
    }
    assertThat(find("#heading").getText()).isEqualTo("The winner is " + winners.get(6));
    assertThat(find("#news").getText()).contains("draw 3-3", "wins by lot");
    assertAllIsInView();
    screenshot("final");

    // The score that the page counts from the games is the table's.
    press(Keys.ARROW_LEFT, "s", Keys.HOME, "s", Keys.ARROW_LEFT);
    Map<String, String> first = csv("final/final.csv").get(0);
    assertThat(find("#heading").getText())
        .endsWith(
            "%s %s–%s %s"
                .formatted(
                    first.get("first"),
                    first.get("first_wins"),
                    first.get("second_wins"),
                    first.get("second")));
    browser.navigate().refresh();
    assertThat(find("body").getText()).isEqualTo(opening);
  }

  @Test
  void aPhoneGoesOnByTapsAndNamesStayText() throws IOException {
    String name = "</script><img src/onerror>{{lead}}-and-a-name-that-is-too-long-for-a-phone";
    ishitori("run '" + name + "=optimal' greedy timid random wren=noisy:0.1 --out league").ok();
    ishitori("final league --out final").ok();
    open("final/report.html", PHONE, "dark");
    assertThat(texts(".tie span")).hasSize(5).contains(name);
    assertThat(browser.findElements(By.tagName("img"))).isEmpty();
    assertAllIsInView();
    screenshot("final-phone");
    find("main").click();
    assertThat(find("#news").getText()).startsWith("Game 1 of 6 in the quarter-final: ");
    find("#next").click();
    assertAllIsInView();
    screenshot("final-phone-game");
    find("#back").click();
    assertThat(find("#news").getText()).endsWith("to begin.");
    for (int tie = 0; tie < 4; tie++) {
      find("#skip").click();
    }
    assertThat(find("#heading").getText()).isEqualTo("The winner is " + name);
  }

  private void press(CharSequence... keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  private Object layout() {
    return browser.executeScript(
        "return [...document.querySelectorAll('.tie')].map(box => [box.offsetLeft,"
            + " box.offsetWidth]).join(' ')");
  }

  private void assertAllIsInView() {
    assertNothingScrolls();
    assertThat(number("document.querySelector('main').scrollHeight"))
        .isEqualTo(number("document.querySelector('main').clientHeight"));
    assertThat(number("document.querySelector('main').scrollWidth"))
        .isEqualTo(number("document.querySelector('main').clientWidth"));
  }
}
