package dev.ishitori.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A league's page, as a room sees it. */
@Tag("slow")
class LeaguePageIT extends Browsing {
  private static final int PROJECTOR = 1920;

  /** Chooses each game, clicks through it, and gives its takes and its winner, or "replay". */
  private static final String WATCH =
      """
      const part = (name) => document.querySelector(`#watched .${name}`);
      return arguments[0].map((game) => {
        for (const name of ["first", "second", "n", "m"]) {
          const choice = document.getElementById(`watch-${name}`);
          choice.value = game[name];
          choice.dispatchEvent(new Event("change"));
        }
        if (!part("said").offsetParent) return "replay";
        const takes = [];
        while (part("next").ariaDisabled === "false") {
          part("next").click();
          takes.push(part("said").textContent.match(/takes (\\d+)/)[1]);
        }
        const end = part("said").textContent.match(/(\\S+) (wins\\.|(?:then )?forfeits \\(.*)$/);
        const loser = end[2] !== "wins.";
        return `${takes.join(" ")}: ${!loser ? end[1] : end[1] === game.first ? game.second : game.first}`;
      }).join("\\n");\
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {"", "--takes fibonacci --rules normal", "--takes 1,3,4 --rules leave-one"})
  void thePagesGamesAreThoseOfTheRun(String rules) throws IOException {
    String run = "run random greedy optimal timid -n 4..9 -m 3..4 " + rules;
    ishitori(run + " --games --rounds 2 --out stored").ok();
    ishitori(run + " --out played").ok();
    ishitori(run + " --exact --out exact").ok();
    List<Map<String, String>> games =
        csv("stored/games.csv").stream().filter(game -> game.get("round").equals("1")).toList();
    assertThat(games).hasSize(4 * 3 * 6 * 2);
    assertThat(watch("stored", games)).isEqualTo(games.stream().map(LeaguePageIT::told).toList());

    List<Map<String, String>> fixed =
        games.stream().filter(game -> !game.containsValue("random")).toList();
    List<Map<String, String>> drawn =
        games.stream().filter(game -> game.get("first").equals("random")).toList();
    for (String folder : List.of("played", "exact")) {
      assertThat(watch(folder, fixed)).isEqualTo(fixed.stream().map(LeaguePageIT::told).toList());
      assertThat(watch(folder, drawn)).containsOnly("replay");
    }
  }

  @Test
  void aGameIsPlayedOutOrLeftToReplayUnderPseudonyms() throws IOException {
    write("class/annlee.java", Jars.bot("return s == 7 ? 3 : 1;"));
    write("class/bowu.java", Jars.bot("return Math.random() < 0.5 || s < 2 ? 1 : 2;"));
    ishitori("run --submissions class optimal -n 7 -m 3 --exact --anonymize --out o").ok();
    assertThat(read("o/public/report.html")).doesNotContain("annlee", "bowu");
    String ann = pseudonym("annlee");
    watch("o/public", List.of(Map.of("first", ann, "second", "optimal", "n", "7", "m", "3")));
    find("#watched .play").click();
    find("#watched .play").click();
    find("#watched .next").click();
    assertThat(find("#watched .said").getText())
        .isEqualTo(
            "Move 1: " + ann + " takes 3 and leaves 4. A blunder: taking 2 leaves 5 and wins.");
    assertThat(texts("#watched .moved")).containsExactly(ann + " 1 blunder");
    assertThat(texts("#watched i.wrong")).hasSize(3);
    assertThat(texts("#watched i:not([class])")).hasSize(4);
    screenshot("league-projector");

    String bo = pseudonym("bowu");
    watch("o/public", List.of(Map.of("first", bo, "second", ann, "n", "7", "m", "3")));
    String command = find("#watch-command").getText();
    assertThat(command).startsWith("ishitori replay . ");
    assertThat(ishitori(command.replace("ishitori replay .", "replay o")).ok().out())
        .contains("1. " + bo + " takes");
  }

  @Test
  void itOpensOnTheWinnerAndShowsEqualBotsAsOneGroup() throws IOException {
    write(
        "bots.txt",
        IntStream.range(0, 30)
            .mapToObj(bot -> "bot-" + bot + (bot < 20 ? "=optimal" : "=greedy"))
            .collect(joining("\n")));
    ishitori("run @bots.txt random --exact --out o").ok();
    for (int width : List.of(PROJECTOR, PHONE)) {
      open("o/report.html", width, "light");
      screenshot("league-" + width);
      assertThat(find("h1").getText()).isEqualTo("20 bots share first place");
      assertThat(texts(".place b")).containsExactly("1", "21", "31");
      assertThat(texts(".place li")).hasSize(20 + 1);
      assertThat(texts("#standings, #matrix")).isEmpty();
      find(".place summary").click();
      assertThat(texts(".place:nth-child(2) li")).hasSize(10).contains("bot-20");
      find("#figures summary").click();
      find("#meetings summary").click();
      assertThat(texts("#standings th")).contains("Rating", "Exploitability");
      assertThat(find("#matrix").isDisplayed()).isTrue();
      assertThat(find("body").getText()).doesNotContainPattern(Pattern.compile(",\\d{3}\\.\\d"));
      assertNothingScrolls();
    }
  }

  @Test
  void aSampleBlunderCostsTheGameAndIsNotAgainstABotThatCrashes() throws IOException {
    // Timid's shortest game with a blunder is the one that the crash ends after a move.
    jar("crash", Jars.bot("if (s == 3) throw new Error(); return 1;"));
    ishitori("run timid crash.jar optimal -n 4..12 -m 3 --out o").ok();
    open("o/report.html", DESKTOP, "light");
    search("timid");
    assertThat(find("#game-about").getText())
        .isEqualTo("Against optimal, from 4 stones, taking up to 3.");
    find("#game .jump").click();
    assertThat(find("#game .said").getText())
        .isEqualTo("Move 1: timid takes 1 and leaves 3. A blunder: taking 3 leaves 1 and wins.");
  }

  private List<String> watch(String folder, List<Map<String, String>> games) {
    open(folder + "/report.html", PROJECTOR, "light");
    return browser.executeScript(WATCH, games).toString().lines().toList();
  }

  private static String told(Map<String, String> game) {
    return game.get("moves") + ": " + game.get("winner");
  }

  private String pseudonym(String name) throws IOException {
    return csv("o/anonymize-key.csv").stream()
        .filter(row -> row.containsValue(name))
        .findFirst()
        .orElseThrow()
        .get("pseudonym");
  }
}
