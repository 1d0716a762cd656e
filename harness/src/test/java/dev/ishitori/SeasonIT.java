package dev.ishitori;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code compare} says of runs. */
class SeasonIT extends Workspace {
  private void run(String arguments) {
    ishitori("run -n 5..30 -m 2..4 --jobs 1 " + arguments).ok();
  }

  private Map<String, String> changes(String folders) {
    write("changes.csv", ishitori("compare --csv " + folders).ok().out());
    return byBot("changes.csv", "change");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --exact"})
  void onlyABotsOwnPlayMakesItRiseOrFall(String how) {
    run("random still=noisy:0.3 up=timid down=optimal gone=greedy --out one" + how);
    run(
        "random still=noisy:0.3 up=optimal down=timid a=optimal b=optimal --seed 5 --out two"
            + how);
    assertThat(byBot("two/standings.csv", "rank")).containsEntry("still", "4");
    assertThat(byBot("one/standings.csv", "rank")).containsEntry("still", "2");
    assertThat(changes("one two"))
        .isEqualTo(
            Map.of(
                "random", "same", "still", "same", "up", "rose", "down", "fell", "gone", "left",
                "a", "came", "b", "came"));
  }

  @Test
  void aBotThatImprovesRisesThoughOthersPassIt() {
    run("random x=noisy:0.5 y=timid --exact --out one");
    run("random x=noisy:0.4 y=optimal --exact --out two");
    assertThat(ishitori("compare one two").ok().out()).containsPattern("x +rose +1 +2");
  }

  @Test
  void luckMovesNobody() {
    run("random x=noisy:0.5 --out one");
    run("random x=noisy:0.501 --seed 1 --out two");
    assertThat(changes("one two")).containsEntry("x", "changed");
    assertThat(ishitori("compare one two").err()).contains("Luck could account", ": x.");
  }

  @Test
  void withoutAnUnchangedOpponentOnlyTheBestReplyTells() {
    for (String how : List.of("played", "exact --exact")) {
      run("x=optimal y=timid --out one-" + how);
      run("x=greedy y=optimal --out two-" + how);
    }
    assertThat(changes("one-exact two-exact")).isEqualTo(Map.of("x", "fell", "y", "rose"));
    assertThat(changes("one-played two-played").values()).containsOnly("changed");
    assertThat(ishitori("compare one-played two-played").err()).contains("no unchanged opponent");
    run("x=greedy y=timid --rules leave-one --out other");
    assertThat(changes("one-played other")).isEqualTo(Map.of("x", "changed", "y", "same"));
  }

  @Test
  void theSeasonHasEachRunsStandingsAndLosesNoFile() {
    run("random x=timid y=greedy --out w1");
    run("random x=optimal --out w2");
    run("random x=greedy y=optimal --out w3");
    assertThat(ishitori("compare w1 w2 w3 --out season").ok().out())
        .containsPattern("\nx .* rose .* fell")
        .containsPattern("\ny .* left .* rose");
    assertThat(rows("season/season.csv", "run,bot,rank,win_rate"))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of("w1", "w2", "w3")
                .flatMap(
                    week ->
                        rows(week + "/standings.csv", "bot,rank,win_rate").stream()
                            .map(row -> week + "," + row))
                .toList());

    ishitori("compare w2 --out season").isRefused("different season", "--overwrite");
    try (Ishitori ishitori = new Ishitori()) {
      CompareRequest request = new CompareRequest(List.of(dir.resolve("w2")));
      assertThat(ishitori.compare(request.out(dir.resolve("season")).overwrite(true)).season())
          .extracting(CompareResult.Step::bot)
          .containsExactly("x", "random");
    }
    assertThat(rows("season/season.csv", "run")).containsOnly("w2");
    ishitori("compare w1 w2 --out w2 --overwrite").isRefused("not that of a season");
  }

  @Test
  void pseudonymsJoinOnlyTheSameBots() {
    run("random annika=timid --anonymize --out w1");
    run("random annika=timid bogdan=greedy --anonymize --from w1 --out w2");
    run("random annika=timid --anonymize --from w2 --out w3");
    run("random annika=timid cosima=optimal --anonymize --from w3 --out w4");
    var season = ishitori("compare w1 w2 w3 w4 --out season").ok();
    assertThat(season.out() + season.err() + read("season/report.html") + read("season/season.csv"))
        .doesNotContain("annika", "bogdan", "cosima");
    assertThat(byBot("season/season.csv", "run"))
        .containsEntry("player-1", "w1;w2;w3;w4")
        .containsEntry("player-2", "w2")
        .containsEntry("player-2 (from w4)", "w4");

    run("random bogdan=greedy --anonymize --out anew");
    ishitori("compare w2 anew").isRefused("different pseudonyms", "--from w2");
    run("random annika=timid --out named");
    ishitori("compare w1 w2 named").isRefused("give its pseudonyms away");
  }

  @Test
  void feedbackTellsEachStudentTheirOwnPseudonym() {
    byte[] bot = Jars.jar(Jars.bot(Jars.PERFECT));
    List.of("annika_771001_1", "bogdan_771002_2", "cosima_771003_3")
        .forEach(student -> write("class/" + student + "_Bot.jar", bot));
    run("--submissions class --anonymize --out league");
    dir.resolve("class/cosima_771003_3_Bot.jar").toFile().delete();
    write("class/cosima_771004_4_Bot.jar", bot);
    write("book.csv", "Name,ID,Mark,Comment\nAnnika,771001,,\nBogdan,771002,,\nCosima,771004,,\n");
    String audit = "audit --submissions class -n 5..9 -m 2 --jobs 1 --out marks --league ";
    var marked = ishitori(audit + "league --gradebook book.csv --column Mark --points 10").ok();
    assertThat(marked.out() + marked.err()).contains("told no pseudonym: cosima.");
    ishitori("report marks").ok();

    Map<String, String> key = byBot("league/anonymize-key.csv", "pseudonym");
    List<String> comments = rows("marks/gradebook.csv", "Comment");
    List<String> students = List.of("annika", "bogdan");
    for (String student : students) {
      String page = read("marks/feedback/" + student + ".html");
      assertThat(List.of(page, comments.get(students.indexOf(student))))
          .allSatisfy(
              text -> assertThat(text).contains(key.get(student)).containsOnlyOnce("player-"));
    }
    assertThat(shell("jar xf marks/feedback.zip; cat annika*").ok().out())
        .contains(key.get("annika"))
        .containsOnlyOnce("player-");
    assertThat(read("marks/feedback/cosima.html") + comments.get(2)).doesNotContain("player-");
    ishitori(audit + "marks").isRefused("has no pseudonyms");
  }
}
