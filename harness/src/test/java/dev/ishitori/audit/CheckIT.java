package dev.ishitori.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CheckIT extends Workspace {
  private static final String CHECK = "check bot.jar --baseline base.json";

  private void bot(String firstLine) {
    jar("bot", Jars.bot(firstLine + Jars.PERFECT));
  }

  @Test
  void theBuiltInsKeepToTheProjectsBaseline() {
    ishitori(
            "check random greedy optimal timid finisher noisy:0.1 --baseline '"
                + ROOT.resolve("results/baseline.json")
                + "' --out o")
        .ok();
    assertThat(csv("o/changes.csv")).isEmpty();
  }

  @Test
  void aPositionThatWasRightMustStayRight() {
    bot("if (s == 4 && m == 3) return 1;");
    ishitori(CHECK + " -n 1..40 -m 2..5 --update").ok();
    assertThat(read("base.json"))
        .contains("{\"m\":3,\"right\":\"1..3,5..40\",\"blunders\":\"4\",\"faults\":\"\"}");
    ishitori(CHECK + " --seed 5").ok();

    bot("if (s == 33 && m == 4 || s == 36 && m == 3) return 1;");
    assertThat(ishitori(CHECK + " --out worse").exits(1).out())
        .contains(
            "2 positions got worse",
            "33 stones, take up to 4: you took 1; taking 2 leaves 31",
            "1 position went from wrong to right");
    assertThat(read("worse/junit.xml")).contains("failures=\"1\"");
    assertThat(names(dir.resolve("worse")))
        .contains("audit.csv", "results.json", "summary.md", "report.html");

    bot("if (s == 4 && m == 3) return 0;");
    assertThat(ishitori(CHECK).exits(1).out()).contains("new kind of fault, illegal");

    bot("");
    assertThat(ishitori(CHECK).ok().out()).contains("Better: 1 position went from wrong to right");
  }

  @Test
  void aBugThatShowsOnlyInWholeGamesIsCaught() {
    bot("");
    ishitori(CHECK + " -n 1..25 -m 2..3 --update").ok();
    jar("bot", Jars.bot("int moves;", "if (++moves == 4) return 1;" + Jars.PERFECT));
    assertThat(ishitori(CHECK).exits(1).out())
        .contains("mistakes in whole games, and made none", "wins against optimal dropped");
  }

  @Test
  void aBotWhoseAnswersVaryIsTestedOnItsErrorRate() {
    ishitori("check x=noisy:0.1 --baseline base.json -n 1..40 -m 2..5 --update").ok();
    ishitori("check x=noisy:0.1 --baseline base.json --seed 1").ok();
    assertThat(ishitori("check x=noisy:0.2 --baseline base.json --seed 1").exits(1).out())
        .contains("error rate rose");
  }

  @Test
  void aGateThatCannotCompareNeverPasses() {
    ishitori("check timid --baseline base.json").isRefused("there is no baseline");
    ishitori("check timid greedy --baseline base.json -n 1..9 --update").ok();
    assertThat(ishitori("check timid --baseline base.json").exits(1).out())
        .contains("greedy: absent");
    ishitori("check timid optimal --baseline base.json")
        .isRefused("does not know the bot 'optimal'");
    ishitori("check timid greedy --baseline base.json -n 1..5").isRefused("made with -n 1..9");
    String sound = read("base.json");
    for (String damaged :
        List.of(
            "",
            "{}",
            "null",
            sound + "x",
            sound.substring(0, 300),
            sound.replace("\"right\":\"1..9\"", "\"right\":\"1..8\""),
            sound.replace("\"scores\"", "\"other\""),
            sound.replaceAll("\"wins\":\\d+", "\"wins\":-1"))) {
      write("base.json", damaged);
      ishitori("check timid greedy --baseline base.json").isRefused("is damaged");
    }
    ishitori("check timid --baseline base.json --update").ok();
  }

  @Test
  void anUpdateOverwritesOnlyABaselineOfAKnownFormat() {
    String later = "{\"formatVersion\": 99, \"format\": \"ishitori-baseline\", \"bots\": {}}";
    Map.of(
            later,
            "has format 99",
            later.substring(0, 55),
            "is not a baseline",
            "<project/>",
            "is not a baseline",
            "Our notes on the ishitori-baseline",
            "is not a baseline",
            "{\"format\": \"ishitori-run\", \"formatVersion\": 1}",
            "is not a baseline")
        .forEach(
            (text, cause) -> {
              write("base.json", text);
              ishitori("check timid --baseline base.json --update").isRefused(cause);
              assertThat(read("base.json")).isEqualTo(text);
            });
  }

  @Test
  void lotsInLostPositionsExcuseNoBlunderInAnyLanguage() {
    Needs.program("python3");
    Needs.program("gcc");
    String check = "check bot.jar snake.py sea.c --baseline base.json -n 1..12 -m 2 --samples 8";
    for (int lots : List.of(0, 12)) {
      String lost = "(s - 1) % (m + 1) == 0";
      bot(RANDOM_WHEN_LOST + "if (s == " + lots + ") return 1 + new Random().nextInt(2);");
      write(
          "snake.py",
          "import random\ndef take(s, m): return random.randint(1, min(s, m)) if "
              + (lost + " or s == " + lots + " else (s - 1) % (m + 1)\n"));
      write(
          "sea.c",
          "#include <stdlib.h>\nint take(int s, int m) { return "
              + (lost
                  + " || s == "
                  + lots
                  + " ? 1 + rand() % (s < m ? s : m) : (s - 1) % (m + 1); }"));
      ishitori(check + (lots == 0 ? " --update" : " --out o")).exits(lots == 0 ? 0 : 1);
    }
    assertThat(read("o/changes.csv").lines().filter(line -> line.contains("1 position got worse")))
        .hasSize(3);
  }

  private static final String RANDOM_WHEN_LOST =
      "if ((s - 1) % (m + 1) == 0) return 1 + new Random().nextInt(Math.min(s, m));";

  @Test
  void harmlessRandomnessHidesNoPosition() {
    bot(RANDOM_WHEN_LOST + "if (s > 88) return 1;");
    ishitori(CHECK + " -n 48..52,86..92 -m 2..5 --update").ok();
    ishitori(CHECK + " --seed 9").ok();
    // As many positions are mended as are broken, so the error rate says nothing.
    bot(RANDOM_WHEN_LOST + "if (s > 89 || s == 50) return 1;");
    assertThat(ishitori(CHECK + " --gate correctness").exits(1).out())
        .contains("got worse. The smallest: 50 stones, take up to 4", "-n 50 -m 4")
        .doesNotContain("--gate");
  }

  @Test
  void anOldBlunderHidesNoNewBugInWholeGames() {
    bot(RANDOM_WHEN_LOST + "if (s == 90) return 1;");
    ishitori(CHECK + " -n 1..25,90 -m 2..3 --update --gate correctness").ok();
    jar(
        "bot",
        Jars.bot(
            "int moves;",
            RANDOM_WHEN_LOST + "if (s == 90 || ++moves == 4) return 1;" + Jars.PERFECT));
    assertThat(ishitori(CHECK).exits(1).out())
        .contains("errs in a position that it gets right as an opening")
        .doesNotContain("dropped");
  }

  @Test
  void theGateCanLeaveScoresOut() {
    // Both are perfect. Taking 1 from a lost pile makes the game longer, and random errs more.
    bot("");
    ishitori(CHECK + " -n 1..30 -m 2..5 --update").ok();
    bot("if ((s - 1) % (m + 1) == 0) return Math.min(s, m);");
    assertThat(ishitori(CHECK).exits(1).out()).contains("dropped");
    ishitori(CHECK + " --gate correctness").ok();
    ishitori(CHECK + " --gate speed").isRefused("give all or correctness");
  }

  @Test
  void aSlowdownFailsFromItsFactorOn() {
    bot("for (int i = 0; i < 1000; i++) {}");
    ishitori(CHECK + " -n 1..20 -m 2 --samples 2 --update --max-slowdown 2").ok();
    bot("for (int i = 0; i < 3000; i++) {}");
    assertThat(ishitori(CHECK).exits(1).out()).contains("steps a move grew 3.00-fold");
    ishitori(CHECK + " --max-slowdown 3.1").ok();
    ishitori("check bot=optimal --baseline base.json").isRefused("only for Java bots");
    write("base.json", read("base.json").replace("\"steps\"", "\"other\""));
    ishitori(CHECK).isRefused("holds no steps");
  }

  @Test
  void aBaselineThatNoCheckCouldPassIsNotWritten() {
    ishitori("check optimal -n 5 --baseline none.json --update --max-slowdown 2")
        .isRefused("only for Java bots under the guard");
    assertThat(dir.resolve("none.json")).doesNotExist();
  }

  @Test
  void aBotIsHeldToAnEarlierOneWithoutABaseline() {
    jar("old", Jars.bot("if (s == 4 && m == 3) return 1;" + Jars.PERFECT));
    bot("if (s == 7 && m == 3) return 1;");
    String grid = " -n 1..12 -m 3 --samples 2";
    assertThat(ishitori("check bot.jar --against old.jar --out o" + grid).exits(1).out())
        .contains("1 position got worse. The smallest: 7 stones", "1 position went from wrong");
    assertThat(read("o/report.html")).contains("--against old.jar").doesNotContain("--baseline");
    assertThat(ishitori("report o").ok().out()).contains("bot got worse");
    ishitori("check optimal --against before=old.jar" + grid).ok();
    ishitori("check bot.jar --against gone.jar")
        .isRefused("--against gone.jar (entered as bot): 'gone.jar' is neither");
    ishitori("check bot.jar").isRefused("either --baseline FILE or --against BOT");
    ishitori(CHECK + " --against old.jar").isRefused("either --baseline FILE or --against BOT");
    ishitori("check bot.jar --against old.jar --update").isRefused("--against uses none");
    ishitori("check bot.jar timid --against old.jar").isRefused("one BOT");
  }

  @Test
  void aBotThatNeverMovedIsNoStandard() {
    String grid = " -n 1..4 -m 2 --samples 2";
    ishitori("check bot=optimal --baseline base.json --update" + grid).ok();
    String sound = read("base.json");
    jar("bot", Jars.bot("throw new IllegalStateException();"));
    ishitori(CHECK + " --update").isRefused("bot never moved (its faults: exception)");
    assertThat(read("base.json")).isEqualTo(sound);
    ishitori("check timid --against bot.jar" + grid)
        .isRefused("--against bot.jar (entered as timid): timid never moved");
    write(
        "base.json",
        sound
            .replace("\"right\":\"1..4\"", "\"right\":\"\"")
            .replaceAll("\"wrongAnswers\": ?0", "\"wrongAnswers\":8")
            .replace("\"faults\":\"\"", "\"faults\":\"1..4\""));
    ishitori(CHECK).isRefused("in the baseline base.json, bot never moved");
  }

  @Test
  void aBaselineRemembersWhomToTrust() {
    bot("new java.io.File(\"notes\").exists();");
    ishitori(CHECK + " --update --trust bot --sandbox off -n 1..6 -m 2 --samples 2").ok();
    assertThat(ishitori(CHECK + " --sandbox off").ok().err()).contains("baseline has --trust bot");
    ishitori("check other=timid --baseline base.json --update").ok();
    assertThat(read("base.json")).doesNotContain("\"bot\"");
  }
}
