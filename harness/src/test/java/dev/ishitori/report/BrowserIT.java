package dev.ishitori.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** The report and the feedback, as their readers use them. */
@Tag("slow")
class BrowserIT extends Browsing {
  @Test
  void aRunCanBeSortedSearchedAndSteppedThroughByKeyboard() throws IOException {
    ishitori("run optimal greedy timid --out o").ok();
    open("o/report.html", DESKTOP, "light");
    unfold();
    assertThat(shownBots()).containsExactly("optimal", "greedy", "timid");
    find("th:nth-child(4) button").sendKeys(Keys.ENTER);
    assertThat(shownBots()).containsExactly("timid", "greedy", "optimal");
    find("#search").sendKeys("GRE");
    assertThat(shownBots()).containsExactly("greedy");

    find("tbody tr:not([hidden]) button").sendKeys(Keys.ENTER);
    browser.switchTo().activeElement().sendKeys(Keys.TAB);
    browser.switchTo().activeElement().sendKeys(Keys.ARROW_DOWN);
    // From 5 stones with m=3 the second player wins, and greedy does so from either seat against
    // timid alone.
    assertThat(find("#map-readout").getText())
        .startsWith("5 stones, take up to 3: won ")
        .endsWith("Whoever moves first is lost.");
    find("#matrix").sendKeys(Keys.ARROW_RIGHT);
    Map<String, String> firstWins = new HashMap<>();
    csv("o/matches.csv")
        .forEach(
            match ->
                firstWins.put(
                    match.get("first") + " " + match.get("second"), match.get("first_wins")));
    assertThat(find("#matrix-readout").getText())
        .isEqualTo(
            "optimal won 81.8%% against greedy: %s of 864 games moving first, and %d of 864 moving second."
                .formatted(
                    firstWins.get("optimal greedy"),
                    864 - Integer.parseInt(firstWins.get("greedy optimal"))));
    find("#game .next").sendKeys(Keys.SPACE);
    assertThat(find("#game .said").getText()).startsWith("Move 1: ");
    find("#game .jump").sendKeys(Keys.ENTER);
    assertThat(find("#game .said").getText())
        .containsPattern(
            "greedy takes \\d+ and leaves \\d+. A blunder: taking \\d+ leaves \\d+ and wins.");
    assertThat(find("#command").getText())
        .isEqualTo("ishitori run optimal greedy timid -n 5..100 -m 2..10");

    ishitori(
            "run optimal noisy:0.1 greedy random mirror="
                + example("03-mirror")
                + " slip="
                + example("04-slip")
                + " -m 1..10 --rounds 20 --out shown")
        .ok();
    open("shown/report.html", DESKTOP, "light");
    find("#game .jump").click();
    screenshot("run");
    open("shown/report.html", PHONE, "dark");
    assertThat(find("body").getCssValue("background-color")).isEqualTo("rgba(21, 24, 28, 1)");
    screenshot("run-phone-dark");
  }

  @ParameterizedTest
  @EnumSource
  void namesAndMessagesStayText(Engine engine) throws IOException {
    use(engine);
    String name = "</script><script>document.title+1</script><img src/onerror>{{title}}";
    jar(
        "bot",
        Jars.bot(
            "if (s % 9 == 0) throw new Error(\"<img src=x onerror=alert(1)><!--\"); return"
                + " Math.max(1, (s - 1) % m);"));
    ishitori("audit '" + name + "=bot.jar' 石取り=greedy optimal --out o").exits(1);
    open("o/report.html", DESKTOP, "dark");
    assertThat(shownBots()).containsExactly(name, "石取り", "optimal");
    assertThat(find("#problems").getText()).contains("<img src=x onerror=alert(1)><!--");
    assertThat(browser.findElements(By.tagName("img"))).isEmpty();

    assertThat(find("#map-readout").getText())
        .isEqualTo("3 stones, take up to 2: blunder. Taking 2 wins.");
    screenshot("audit-dark");

    write("class/<u>Ann.jar", bytes(dir.resolve("bot.jar")));
    write("canvas/leeann_101_1_MyBot.java", Jars.bot("return 1;"));
    write(
        "grades.csv",
        """
        Student,ID,SIS Login ID,Section,Stone game (7)
        Points Possible,,,,20.00
        "Lee, ""<img>",101,alee,A,
        """);
    ishitori("audit --submissions canvas --gradebook grades.csv --out canvas-marks").ok();
    open("canvas-marks/report.html", DESKTOP, "light");
    search("101");
    assertThat(shownBots()).containsExactly("Lee, \"<img>");
    assertThat(browser.findElements(By.tagName("img"))).isEmpty();
    ishitori("audit --submissions class --out marks").ok();
    open("marks/feedback/_u_Ann.html", PHONE, "light");
    assertThat(find("h1").getText()).isEqualTo("<u>Ann");
  }

  @Test
  void threeHundredBotsMakeASmallPage() throws IOException {
    write(
        "bots.txt",
        IntStream.range(0, 300)
            .mapToObj(bot -> "student-" + bot + "=noisy:" + bot / 300.0)
            .collect(joining("\n")));
    ishitori("run @bots.txt --out o").ok();
    assertThat(Files.size(dir.resolve("o/report.html"))).isLessThan(2_000_000);
    open("o/report.html", DESKTOP, "light");
    search("299");
    assertThat(shownBots()).containsExactly("student-299");
    showAsPrinted();

    assertThat(
            number(
                "[...document.querySelectorAll('#standings tbody tr')].filter(row =>"
                    + " row.offsetHeight).length"))
        .isEqualTo(300);
    assertNothingScrolls();
  }

  @Test
  void headToHeadHasEachSeatAndRoundsNothingToAllOrNone() throws IOException {
    // The sloppy one wins one game, by moving first from 2 stones with m=2, and forfeits the rest.
    String longName = "A team with a name that is far too long for the margin";

    jar("sloppy", Jars.bot("return s == 2 && m == 2 ? 1 : 0;"));
    ishitori("run '" + longName + "=optimal' sloppy.jar -n 2..500 -m 2..5 --out o").ok();
    open("o/report.html", PHONE, "light");
    unfold();
    find("#matrix").sendKeys(Keys.ARROW_RIGHT);
    assertThat(find("#matrix-readout").getText())
        .endsWith(
            "won 99.9% against sloppy: 1,996 of 1,996 games moving first, and 1,995 of 1,996 moving"
                + " second.");
    List<String> drawn = drawnTexts();
    assertThat(drawn)
        .containsSubsequence("sloppy  2", "99", "1")
        .anyMatch(text -> text.matches("A team.*…  1"));
    search("sloppy");
    assertThat(texts("#rivals td"))
        .containsExactly("1", longName, "1 of 1,996", "0 of 1,996", "0.1%");
    screenshot("head-to-head-phone");

    // From 3 stones with m=2, random wins only by taking 2 at once, or after timid takes 1 by
    // taking 1.
    ishitori("run random timid -n 3 -m 2 --rounds 1000000 --exact --out exact").ok();
    open("exact/report.html", DESKTOP, "light");
    unfold();
    search("random");
    assertThat(texts("#rivals td")).containsExactly("2", "timid", "50.0%", "50.0%", "50.0%");
    showAsPrinted();
    assertNothingScrolls();
  }

  @ParameterizedTest
  @EnumSource
  void aBenchedBotIsFoundAndBackKeepsTheView(Engine engine) throws IOException {
    use(engine);
    jar("loop", Jars.bot("while (true) {}"));
    ishitori("run optimal greedy timid Zoë=loop.jar -n 5..20 -m 3 --out o").ok();
    open("o/report.html", DESKTOP, "light");
    unfold();
    find("th button").click();
    assertThat(shownBots()).containsExactly("optimal", "greedy", "timid", "Zoë");
    for (String text : List.of("zoe", "benched")) {
      search(text);
      assertThat(shownBots()).containsExactly("Zoë");
      assertThat(texts("#problems h3")).containsExactly("Zoë: benched");
      assertThat(find("#detail").isDisplayed()).isFalse();
    }
    screenshot("benched");
    search("timi");
    find("#map").sendKeys(Keys.ARROW_RIGHT);
    String cell = find("#map-readout").getText();
    browser.get("about:blank");
    browser.navigate().back();
    assertThat(find("#search").getDomProperty("value")).isEqualTo("timi");
    assertThat(shownBots()).containsExactly("timid");
    assertThat(selectedBot()).isEqualTo("timid");
    find("#map").sendKeys(Keys.ARROW_LEFT, Keys.ARROW_RIGHT);
    assertThat(find("#map-readout").getText())
        .isEqualTo(cell)
        .isEqualTo("6 stones, take up to 3: won 25% of its games. Taking 1 wins.");
    find("#bot option").click();
    assertThat(find("#search").getDomProperty("value")).isEmpty();
    assertThat(texts(".chosen .name")).containsExactly("optimal");
  }

  @Test
  void theClassTableIsTheGradebooksAndLeadsToEachFeedback() throws IOException {
    write(
        "class/Zoë Løvås_11_assignsubmission_file/MyBot.java",
        Jars.bot("if (s == 20) return 1;" + Jars.PERFECT));
    write(
        "class/髙橋 #1?_12_assignsubmission_file/MyBot.java",
        "class MyBot { int take(int s, int m) { return oops; } }");
    write(
        "class/Di Wu_13_assignsubmission_file/MyBot.java",
        "class MyBot { String play() { return null; } }");
    write("class/Owls_31_assignsubmission_file/MyBot.java", Jars.bot(Jars.PERFECT));
    write(
        "grades.csv",
        """
        Identifier,Full name,Status,Group,Grade,Maximum Grade
        Participant 11,Zoë Løvås,Submitted for grading - 2 hours late,,,20.00
        Participant 12,髙橋 #1?,Submitted for grading,,,20.00
        Participant 13,Di Wu,Submitted for grading,,,20.00
        Participant 32,Ann Lee,Submitted for grading,Owls,,20.00
        Participant 33,Bo Ng,Submitted for grading,Owls,,20.00
        Participant 34,Eli Voss,No submission,,,20.00
        """);
    write("changes.csv", "Bo Ng,-4,absent\n");
    ishitori(
            "audit --submissions class --gradebook grades.csv --adjust changes.csv -n 1..20 -m 3"
                + " --out o")
        .ok();
    open("o/report.html", DESKTOP, "light");
    assertThat(texts("#standings th"))
        .startsWith(
            "Student", "Mark", "Out of", "Held", "Verdict", "Feedback", "Id", "Late", "Note");
    find("summary").click();
    assertThat(find("details p").getText()).isEqualTo("Zoë Løvås");
    screenshot("class");
    Map.of(
            "lovas zoe",
            "Zoë Løvås",
            "late",
            "Zoë Løvås",
            "12",
            "髙橋 #1?",
            "unjudged",
            "Di Wu",
            "missing",
            "Eli Voss",
            "perfect bo",
            "Bo Ng",
            "imperfect",
            "Zoë Løvås")
        .forEach(
            (text, name) -> {
              search(text);
              assertThat(shownBots()).as(text).containsExactly(name);
            });
    search("perfect");
    assertThat(shownBots()).containsExactly("Owls", "Ann Lee", "Bo Ng");
    assertThat(selectedBot()).isEqualTo("Owls");
    search("zoe");
    // Over a floor of 10, 19 positions of 20 earn 18.
    assertThat(texts("#standings tbody td"))
        .startsWith("Zoë Løvås", "18.00", "20", "", "imperfect", "feedback", "11", "late", "");
    assertThat(find("#map-readout").getText()).startsWith("20 stones, take up to 3: blunder");
    search("rejected");
    assertThat(texts("td[data-title=Note]"))
        .singleElement()
        .asString()
        .contains("does not compile");
    assertThat(find("#problems pre").getText()).containsPattern("return oops.*\n +\\^");
    Map.of(
            "12",
            "No mark has been given yet: your instructor will decide it.",
            "ann",
            "Mark: 20.00 of 20.",
            "33",
            "Mark: 16.00 of 20.")
        .forEach(
            (text, mark) -> {
              search(text);
              find("#standings tr:not([hidden]) a").click();
              assertThat(find("#mark").getText()).isEqualTo(mark);
              browser.navigate().back();
              assertThat(find("#search").getDomProperty("value")).isEqualTo(text);
              assertThat(shownBots()).hasSize(1);
            });
    open("o/report.html", PHONE, "dark");
    screenshot("class-phone");
    showAsPrinted();
    screenshot("class-print");
    assertNothingScrolls();
  }

  @ParameterizedTest
  @EnumSource
  void aFailedCheckShowsTheRegressionAndNotTheOldBlunder(Engine engine) throws IOException {
    use(engine);
    String old = "if (s == 4 || s == 448) return 1;";
    jar("bot", Jars.bot(old + Jars.PERFECT));
    ishitori("check greedy bot.jar --baseline base.json -n 1..500 -m 3 --samples 2 --update").ok();
    jar("bot", Jars.bot(old + "if (s == 452) return 2;" + Jars.PERFECT));
    ishitori("check greedy bot.jar --baseline base.json --out o").exits(1);
    for (int width : List.of(DESKTOP, PHONE)) {
      open("o/report.html", width, "light");
      screenshot("check-" + width);
      assertThat(find("header").getText())
          .contains("The check failed: bot got worse.", "The smallest: 452 stones");
      assertThat(selectedBot()).isEqualTo("bot");
      assertThat(find("#map-readout").getText())
          .isEqualTo("452 stones, take up to 3: blunder. Taking 3 wins.");
      assertThat(number("document.querySelector('#map').parentNode.scrollLeft")).isPositive();
      assertThat(find("#game .said").getText())
          .isEqualTo(
              "Move 1: bot takes 2 and leaves 450. A blunder: taking 3 leaves 449 and wins.");
    }
    find("#map").sendKeys(Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.ARROW_LEFT);
    assertThat(find("#map-readout").getText())
        .startsWith("448 stones, take up to 3: wrong, but no regression");
    assertThat(find("#map-legend").getText()).contains("no regression").doesNotContain("not asked");
  }

  @Test
  void onAPhoneTheFeedbackLeadsWithTheMarkAndTheMistake() throws IOException {
    write("class/ann.java", Jars.bot("if (s > 110 && m > 13) return 1;" + Jars.PERFECT));
    write("changes.csv", "ann,-10%,a day late\n");
    ishitori(
            "audit --submissions class -n 1..150 -m 1..15 --samples 1 --adjust changes.csv --part"
                + " 'Small piles=5 -n 1..20' --part 'Large piles=15 -n 21..150' --out o")
        .ok();
    open("o/feedback/ann.html", DESKTOP, "dark");
    screenshot("feedback");
    chromium.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", true));
    try {
      open("o/feedback/ann.html", 320, "light");
    } finally {
      chromium.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", false));
    }
    assertThat(texts("button")).isEmpty();
    assertThat(find("body").getText())
        .containsPattern(
            "^ann\\sMark: [\\d.]+ of 20\\.\\sSmallest mistake: 111 stones, take up to 14");
    assertThat(number("document.querySelector('#mistake').getBoundingClientRect().bottom"))
        .isLessThan(300);
    // Of the 40 piles over 110, taking 1 is right or all is lost at 121, 122, 136 and 137 for m=14,
    // and at 113, 114, 129, 130, 145 and 146 for m=15.
    assertThat(String.join("", texts("mark"))).isEqualTo("x".repeat(36 + 34));
    assertThat(texts("#steps li")).hasSize(4).last().asString().contains("less 10% (a day late)");
    assertNothingScrolls();
    String command = find("#command").getText();
    assertThat(command).startsWith("ishitori audit ann.java -n 111 -m 14");
    find("#command").click();
    assertThat(browser.executeScript("return getSelection().toString().trim()")).isEqualTo(command);

    open("o/feedback/ann.html", PHONE, "light");
    screenshot("feedback-phone");
    find("#copy").click();
    browser.executeScript("document.body.prepend(document.createElement('textarea'))");
    find("textarea").sendKeys(Keys.chord(Keys.CONTROL, "v"));
    assertThat(find("textarea").getDomProperty("value").strip()).isEqualTo(command);
  }

  @ParameterizedTest
  @EnumSource
  void theWholeClassIsShownSortedAndFoundOnAnyScreen(Engine engine) throws IOException {
    use(engine);
    String comment = "// <b>" + "long".repeat(40);
    write("class/obrienzoe_101_1_MyBot.java", comment + "\n" + Jars.bot(Jars.PERFECT));
    write("class/darcyjose_102_2_MyBot.java", Jars.bot("return oops;"));
    write("class/leeann_LATE_103_3_MyBot.java", Jars.bot("if (s == 20) return 1;" + Jars.PERFECT));
    write(
        "grades.csv",
        """
        Student,ID,SIS Login ID,Section,Stone game (7)
        Points Possible,,,,20.00
        "O’Brien, Zoë",101,zq17,A,
        "D'Arcy, José",102,jx42,A,
        "Lee, Ann",103,ak99,A,
        """
            + IntStream.range(200, 230)
                .mapToObj(id -> "Absent " + id + "," + id + ",,A,\n")
                .collect(joining()));
    write("changes.csv", "103,-4,a day late\n");
    ishitori(
            "audit --submissions class --gradebook grades.csv --adjust changes.csv -m 3 --samples 1"
                + " --out o")
        .ok();
    for (int width : List.of(DESKTOP, PHONE)) {
      open("o/report.html", width, "light");
      assertThat(find("#found").getText()).isEqualTo("33 rows");
      assertThat(find("#doubts").getText()).contains("D'Arcy, José (darcyjose) is held (rejected)");
      assertNothingScrolls();
      for (String text : List.of("o'brien zoe", "OBRIEN", "oʼbrien", "zq17")) {
        search(text);
        assertThat(shownBots()).as(text).containsExactly("O’Brien, Zoë");
      }
      assertThat(find("#found").getText()).isEqualTo("1 of 33 rows");
      find("tr:not([hidden]) a[href^='#']").click();
      assertThat(texts(".listing li")).startsWith(comment);
      assertNothingScrolls();
      search("d’arcy");
      assertThat(texts("tr:not([hidden]) td.text")).contains("darcyjose", "rejected: 0.00");
      search("ak99");
      assertThat(texts("tr:not([hidden]) td.note")).contains("less 4 (a day late)");

      search("");
      find("th:nth-child(2) button").click();
      screenshot("whole-class-" + width);
      find("#standings a").click();
      assertThat(find("#mark").getText()).isEqualTo("Mark: 20.00 of 20.");
      assertNothingScrolls();
      screenshot("own-page-" + width);
      browser.navigate().back();
      assertThat(texts("tr:nth-child(-n+2) td.name")).containsExactly("O’Brien, Zoë", "Lee, Ann");
      // A browser may keep the whole page for Back, but need not.
      browser.navigate().refresh();
      assertThat(texts("tr:nth-child(-n+2) td.name")).containsExactly("O’Brien, Zoë", "Lee, Ann");
    }
  }

  /** Opens a league's figures and its matrix. */
  private void unfold() {
    find("#figures summary").sendKeys(Keys.ENTER);
    find("#meetings summary").sendKeys(Keys.ENTER);
  }
}
