package dev.ishitori.bot.starter;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.Yaml;

class StarterIT extends Workspace {
  @Override
  protected boolean needsFolderOutsideProject() {
    return true;
  }

  @Tag("slow")
  @Test
  void theStarterBuildsAndItsSourceCanBeAuditedAsItIs() {
    Needs.program("mvn");
    ishitori("new 'my bot'").ok();
    assertThat(
            shell("cd 'my bot' && mvn --batch-mode package -Dmaven.test.failure.ignore").ok().out())
        .contains("Tests run: 3, Failures: 1", "took 1 of 3, up to 2, but another take wins");
    ishitori("audit 'my bot/target/my-bot.jar' 'my bot/src/main/java/MyBot.java' 'my bot' --out o")
        .exits(1);
    assertThat(rows("o/audit.csv", "correct")).containsExactly("409", "409", "409");
    write("my bot/src/main/java/MyBot.java", Jars.bot(Jars.PERFECT));
    assertThat(shell("cd 'my bot' && mvn --batch-mode test").ok().out())
        .contains("Tests run: 3, Failures: 0");
    ishitori("new 'my bot'").isRefused("is not empty");
  }

  @Test
  void theStartersSourceNeedsNothingButJavac() {
    ishitori("new mine").ok();
    shell(
            ShellWords.forShell(
                List.of(jdk.resolve("bin/javac").toString(), "mine/src/main/java/MyBot.java")))
        .ok();
    assertThat(dir.resolve("mine/src/main/java/MyBot.class")).exists();
  }

  @Tag("slow")
  @Test
  void theWorkflowPassesABetterBotAndFailsAWorseOne() {
    Needs.program("mvn");
    ishitori("new 'my bot' --ci").ok();
    assertThat(shell("cd 'my bot'\n" + workflowsCheck("my bot")).ok().out()).contains("mine");
    write("my bot/src/main/java/MyBot.java", Jars.bot(Jars.PERFECT));
    shell("cd 'my bot'; rm -r results\n" + workflowsCheck("my bot")).ok();
    write("my bot/src/main/java/MyBot.java", Jars.bot("return Math.min(s, m);"));
    shell("cd 'my bot'; rm -r results\n" + workflowsCheck("my bot")).exits(1);
    assertThat(read("my bot/results/check/summary.md")).contains("got worse");
  }

  @Test
  void theBaselineIsOfTheStartersGame() {
    Needs.program("python3");
    ishitori("new mine --ci --language python --takes 1,3 --rules normal -n 1..6").ok();
    shell("cd mine\n" + workflowsCheck("mine")).ok();
    assertThat(rows("mine/results/check/audit.csv", "bot,correct,positions"))
        .containsExactly("mine,6,6");
    write("mine/bot.py", "def take(s, m): return 2\n");
    shell("cd mine; rm -r results\n" + workflowsCheck("mine")).exits(1);
    // The copy of the program is no part of the bot.
    ishitori("audit mine @mine/game.txt --out o").exits(1);
    assertThat(rows("o/entrants.csv", "language")).containsExactly("python");
  }

  /** Returns the commands of the workflow's step that runs the check. */
  private String workflowsCheck(String project) {
    Object workflow = new Yaml().load(read(project + "/.github/workflows/check.yml"));
    return new ObjectMapper()
        .valueToTree(workflow).at("/jobs/bot/steps").findValuesAsText("run").stream()
            .filter(commands -> commands.contains("--baseline"))
            .findFirst()
            .orElseThrow();
  }

  @Test
  void aBotCompilesAgainstThePackagedJar() {
    write(
        "MyBot.java",
        Jars.bot(
            "int spare = 1; class Inner { int take(int s, int m) { return Math.max(1, (s - spare) %"
                + " (m + 1)); } }",
            "return new Inner().take(s, m);"));
    shell(
            ShellWords.forShell(
                List.of(jdk.resolve("bin/javac").toString(), "-cp", JAR.toString(), "MyBot.java")))
        .ok();
    ishitori("audit MyBot.class --out o").ok();
    assertThat(rows("o/audit.csv", "bot,verdict")).containsExactly("MyBot,perfect");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "python | bot.py | python3 | python3 -B -m unittest | def take(s, m): return max(1, (s - 1)"
            + " % (m + 1))",
        "c | bot.c | make | make test | int take(int s, int m) { int t = (s - 1) % (m + 1); return"
            + " t ? t : 1; }"
      })
  void anotherLanguagesStarterFailsItsTestUntilItsBotIsRight(
      String language, String bot, String tool, String test, String perfect) {
    Needs.program(tool);
    assertThat(ishitori("new mine --language " + language).ok().out())
        .contains("ishitori audit mine/" + bot);
    Ended failed = shell("cd mine && " + test + " 2>&1");
    assertThat(failed.exit()).isNotZero();
    assertThat(failed.out()).contains("took 1 of 3, up to 2, but another take wins");
    ishitori("audit mine mine/" + bot + " timid -n 1..20 --out o").exits(1);
    assertThat(Set.copyOf(rows("o/audit.csv", "correct,positions"))).hasSize(1);
    write("mine/" + bot, perfect + "\n");
    shell("cd mine && " + test).ok();
  }

  @Test
  void aLanguageWithoutAStarterIsRefused() {
    ishitori("new mine --language cobol").isRefused("cobol", "java, python or c");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "python | bot.py | python3 | python3 -B -m unittest | --takes 2,5,7 --rules normal -n 1..7"
            + " | took 2 of 5, up to 7 | def take(s, m): return 2 if s < 5 else 5 if s < 7 else 7",
        "c | bot.c | make | make test | --takes half --rules leave-one | took 1 of 5, up to 2 | int"
            + " take(int s, int m) { int p = 1; while (2 * p + 1 <= s) p = 2 * p + 1; return s > p"
            + " ? s - p : 1; }",
        "python | bot.py | python3 | python3 -B -m unittest | --takes fibonacci --rules normal -m"
            + " 1..3 -n 1..4 | took 1 of 2, up to 2 | def take(s, m): return s if s <= m else 1"
      })
  void aStarterForAnotherGameTestsThatGame(
      String language,
      String bot,
      String tool,
      String test,
      String game,
      String mistake,
      String perfect) {
    Needs.program(tool);
    assertThat(ishitori("new mine --language " + language + " " + game).ok().out())
        .contains("@mine/game.txt");
    assertThat(shell("cd mine && " + test + " 2>&1").out())
        .contains(mistake + ", but another take wins");
    write("mine/" + bot, perfect + "\n");
    shell("cd mine && " + test).ok();
    ishitori("audit mine @mine/game.txt --out o").ok();
  }

  @Tag("slow")
  @Test
  void theJavaStarterForAnotherGameTellsItsBotTheLegalTakes() {
    Needs.program("mvn");
    ishitori("new mine --takes 1,3,4 --rules normal").ok();
    assertThat(shell("cd mine && mvn --batch-mode test").out())
        .contains("took 1 of 4, up to 4, but another take wins");
    write(
        "mine/src/main/java/MyBot.java",
        Jars.bot(
            "Game game; public void newGame(Game g) { game = g; }",
            "for (int t = 1; t <= m; t++) if (game.allows(s, m, t) && ((s - t) % 7 == 0 || (s - t)"
                + " % 7 == 2)) return t; return 1;"));
    shell("cd mine && mvn --batch-mode test").ok();
  }

  @Test
  void aGameWithoutATakeGetsNoStarter() {
    ishitori("new mine --takes 50,60 -n 1..9").isRefused("no position has a legal take");
  }
}
