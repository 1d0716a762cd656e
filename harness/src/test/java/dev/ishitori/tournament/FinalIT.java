package dev.ishitori.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.FinalRequest;
import dev.ishitori.FinalResult;
import dev.ishitori.Ishitori;
import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FinalIT extends Workspace {
  private static final String ALL = "stage,first,second,first_wins,second_wins,winner,decided_by";

  @Test
  void theBestMeetsTheWorstAndHasAByeWhereOneIsNeeded() {
    ishitori(
            "run a=optimal b=noisy:0.02 c=noisy:0.05 d=noisy:0.1 e=noisy:0.2 f=noisy:0.4"
                + " g=noisy:0.6 h=noisy:0.8 i=random -n 5..30 -m 2..4 --exact --out league")
        .ok();
    ishitori("final league --out eight").ok();
    assertThat(read("eight/final.csv")).startsWith(ALL + "\r\n");
    List<String> winners = rows("eight/final.csv", "winner");
    assertThat(rows("eight/final.csv", "stage,first,second"))
        .containsExactly(
            "quarter-final,a,h",
            "quarter-final,d,e",
            "quarter-final,b,g",
            "quarter-final,c,f",
            "semi-final,a," + winners.get(1),
            "semi-final," + winners.get(2) + "," + winners.get(3),
            "final,a," + winners.get(5));

    ishitori("final league --top 5 --out five").ok();
    assertThat(rows("five/final.csv", ALL))
        .hasSize(7)
        .contains(
            "quarter-final,a,,0,0,a,bye",
            "quarter-final,b,,0,0,b,bye",
            "quarter-final,c,,0,0,c,bye");

    try (Ishitori ishitori = new Ishitori()) {
      FinalResult again =
          ishitori.playFinal(new FinalRequest(dir.resolve("league")).out(dir.resolve("again")));
      assertThat(again.winner()).isEqualTo("a");
    }
    assertThat(read("again/report.html")).isEqualTo(read("eight/report.html"));
  }

  @Test
  void skillWinsTheGamesAndADrawSaysWhatDecided() {
    jar("quick", Jars.bot(Jars.PERFECT));
    jar("slow", Jars.bot("for (int i = 0; i < 50; i++) { if (i == -s) return 0; }" + Jars.PERFECT));
    jar("flawed", Jars.bot("if (s == 70) return 2;" + Jars.PERFECT));
    String grid = " -n 10..20,70 -m 3 ";
    ishitori("run slow.jar quick.jar flawed.jar timid" + grid + "--out league").ok();
    String out = ishitori("final league --out final").ok().out();
    assertThat(rows("final/final.csv", "first_wins,second_wins,decided_by"))
        .containsExactly("6,0,games", "3,3,rank", "3,3,steps");
    assertThat(out)
        .contains("wins by its rank in the league, 1 against 3.", "quick wins by fewer steps");

    // A built-in has no steps to count.
    ishitori("run quick.jar optimal" + grid + "--out pair").ok();
    assertThat(ishitori("final pair --out lot").ok().out()).contains("wins by lot.");
  }

  @Test
  void lotDecidesOpenlyAtTheCutAndFollowsTheSeed() {
    ishitori("run a=optimal b=optimal c=optimal timid -n 5..30 -m 3 --exact --out league").ok();
    Set<String> winners = new HashSet<>();
    for (int seed = 0; seed < 12; seed++) {
      Ended ended = ishitori("final league --top 2 --overwrite --out f --seed " + seed).ok();
      String out = "abc".replaceAll("[" + rows("f/final.csv", "first,second").get(0) + "]", "");
      assertThat(List.of(ended.err(), read("f/report.html")))
          .allMatch(text -> text.contains("and lot gave 2 of them a place. It left out " + out));
      winners.addAll(rows("f/final.csv", "winner"));
    }
    assertThat(winners).containsExactlyInAnyOrder("a", "b", "c");
  }

  @Test
  void aClassKeepsItsPseudonymsAndOnlyThoseWhoPlayedTakePart() {
    write("class/ngbo/MyBot.java", Jars.bot(Jars.PERFECT));
    write(
        "class/quixote/MyBot.java",
        Jars.bot(
            "System.out.println(\"quixote\"); if (s == 9) throw new Error(\"quixote\"); return"
                + " 1;"));
    write("class/loops/MyBot.java", Jars.bot("while (true) {}"));
    write("class/broken/MyBot.java", "class MyBot {");
    ishitori("run --submissions class random -n 5..20 -m 3 --anonymize --out league").ok();
    Ended ended = ishitori("final league --out final").ok();
    assertThat(names(dir.resolve("final"))).containsExactly("final.csv", "report.html");
    assertThat(ended.out()).startsWith("The best 3 bots");
    assertThat(ended.out() + ended.err() + read("final/final.csv") + read("final/report.html"))
        .doesNotContain("ngbo", "quixote", "MyBot");
    String best = rows("league/public/standings.csv", "bot").get(0);
    assertThat(rows("final/final.csv", "stage,winner")).endsWith("final," + best);

    write("class/ngbo/MyBot.java", Jars.bot("return 1;"));
    Ended refused = ishitori("final league --out changed");
    refused.isRefused("the file of " + best + " has changed");
    assertThat(refused.err()).doesNotContain("ngbo");
    assertThat(dir.resolve("changed")).doesNotExist();
  }

  @Test
  void nothingElseIsOverwritten() {
    ishitori("run optimal greedy timid -n 5..30 -m 3 --out league").ok();
    String page = read("league/report.html");
    ishitori("final league --out league --overwrite").isRefused("is not that of a final");
    assertThat(read("league/report.html")).isEqualTo(page);
    assertThat(dir.resolve("league/final.csv")).doesNotExist();
    ishitori("final league --out final").ok();
    ishitori("final league --out final").ok();
    ishitori("final league --top 2 --out final").isRefused("a different final", "--overwrite");
    ishitori("final league --top 1").isRefused("--top");
    ishitori("audit optimal -n 5 -m 3 --out audit").ok();
    ishitori("final audit").isRefused("was made by 'audit'");
  }
}
