package dev.ishitori.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** With {@code --anonymize}, {@code public/} and all that is printed name nobody. */
class AnonymizeIT extends Workspace {
  private static final String RUN =
      "run --submissions class greedy --anonymize --games -n 5..9 -m 2 --with ForAnnika.java"
          + " --call 'new Cosima().pick(stones, maxTake)'"
          + " --call 'new Annika().take(stones, maxTake)' ";

  @Test
  void noCommandTiesAPseudonymToAName() {
    write("ForAnnika.java", "class ForAnnika {}");
    write(
        "class/annika_771001_50001_Annika.java",
        "class Annika { int take(int s, int m) { System.out.println(\"by Annika\");"
            + " if (s == 5) throw new Error(\"Annika's\"); return 1; } }");
    write("class/bogdan_771002_50002_Bogdan.java", "Bogdan's notes");
    write(
        "class/cosima_771003_50003_Cosima.java",
        "class Cosima { int pick(int s, int m) { return 1; } }");
    write("class/Dmitri's list.txt", "");
    List<Ended> commands = new ArrayList<>();
    commands.add(ishitori(RUN + "--out o").ok());
    Map<String, String> pseudonyms = byBot("o/anonymize-key.csv", "pseudonym");
    commands.add(ishitori("report o").ok());
    commands.add(ishitori(RUN + "--shard 1/1 --out part").ok());
    commands.add(ishitori("merge part --out joined").ok());
    commands.add(ishitori("compare o joined --csv").ok());
    String game = " --second greedy -n 5 -m 2";
    String replay = "replay o --first " + pseudonyms.get("annika") + game;
    commands.add(ishitori(replay).ok());
    assertThat(commands.get(5).out()).contains("forfeits (exception)");
    assertThat(ishitori("replay o --first annika" + game).ok().out())
        .contains("annika forfeits (exception)", "Annika's")
        .doesNotContain("player-");
    write("class/annika_771001_50001_Annika.java", "class Annika {}");
    commands.add(ishitori(replay).exits(2));

    List<String> published = new ArrayList<>();
    commands.forEach(each -> published.add(each.out() + each.err()));
    for (String folder : List.of("o", "joined")) {
      assertThat(names(dir.resolve(folder)))
          .containsExactly(
              "anonymize-key.csv", "ishitori-hashes", "journal", "logs", "public", "run.json");
      assertThat(names(dir.resolve(folder + "/public")))
          .contains("report.html", "games.csv", "standings.csv");
      names(dir.resolve(folder + "/public"))
          .forEach(name -> published.add(read(folder + "/public/" + name)));
    }
    List<String> secrets =
        new ArrayList<>(List.of("annika", "bogdan", "cosima", "dmitri", "77100"));
    secrets.add(byBot("o/anonymize-key.csv", "sha256").get("annika"));
    assertThat(published)
        .allSatisfy(
            text -> assertThat(text).doesNotContainIgnoringCase(secrets.toArray(String[]::new)));
    assertThat(commands.get(0).err())
        .contains("Publish " + dir.relativize(dir.resolve("o/public")));
  }

  @Test
  void noReportOfAnEarlierRunStaysOutside() {
    String run = "run ann=greedy bo=timid -n 5 -m 2 --out o";
    ishitori(run).ok();
    ishitori(run + " --anonymize --overwrite").ok();
    assertThat(names(dir.resolve("o")))
        .contains("public")
        .doesNotContain("report.html", "standings.csv");
    ishitori(run + " --overwrite").ok();
    assertThat(names(dir.resolve("o")))
        .contains("report.html")
        .doesNotContain("public", "anonymize-key.csv");
  }
}
