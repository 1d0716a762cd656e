package dev.ishitori.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Launch;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the reports and messages claim about a run is so. */
class TruthIT extends Workspace {
  @Test
  void aPseudonymHidesWhatItsBotAnswers() {
    jar("bot", Jars.bot("return 26001234;"));
    write("talker.sh", "while read line; do echo AnnLee; done\n");
    assertThat(
            ishitori("run bot.jar 'exec:sh talker.sh' -n 5 -m 2 --anonymize --games --out o")
                .ok()
                .out())
        .contains("illegal")
        .doesNotContain("26001234", "AnnLee");
    assertThat(
            List.of(
                "faults.csv",
                "results.json",
                "report.html",
                "summary.md",
                "junit.xml",
                "games.csv"))
        .allSatisfy(
            name -> assertThat(read("o/public/" + name)).doesNotContain("26001234", "AnnLee"));
  }

  @Test
  void aGauntletRanksByRate() {
    ishitori("run greedy optimal random timid --gauntlet greedy --out o").ok();
    assertThat(rows("o/standings.csv", "rank,bot")).startsWith("1,optimal", "2,greedy");
    assertThat(Integer.parseInt(byBot("o/standings.csv", "wins").get("greedy")))
        .isGreaterThan(Integer.parseInt(byBot("o/standings.csv", "wins").get("optimal")));
  }

  @Test
  void fullAccuracyIsNotShownAloneForABotThatForfeits() {
    jar("zero", Jars.bot("return (s - 1) % (m + 1);"));
    assertThat(
            ishitori("run zero.jar optimal -n 5..12 -m 3")
                .ok()
                .out()
                .lines()
                .filter(line -> line.contains("100.00% + faults")))
        .singleElement()
        .asString()
        .contains("zero");
  }

  @Test
  void anExecBotThatChangedOutOfSightIsPlayedAgain() {
    write("bot.sh", "while read line; do cat answer; done\n");
    write("answer", "1\n");
    String audit = "audit 'exec:sh bot.sh' -n 2 -m 2 --samples 1 --out o";
    ishitori(audit).ok();
    write("answer", "2\n");
    assertThat(ishitori(audit).exits(1).out())
        .contains("again, since an exec: bot may have changed");
  }

  @Test
  void aRunClaimsTheSandboxOnlyIfAllOfItHadOne() {
    Needs.bubblewrap();
    String run = "run random greedy " + example("05-gambler") + " --out o --sandbox ";
    ishitori(run + "off").ok();
    byte[] journal = bytes(dir.resolve("o/journal"));
    write("o/journal", Arrays.copyOf(journal, journal.length / 2));
    assertThat(ishitori(run + "required").ok().out())
        .contains("Resuming", "no sandbox (--sandbox off)");
    assertThat(json("o/run.json").at("/layers/sandbox").asBoolean(true)).isFalse();
  }

  @Test
  void aRequiredSandboxWarnsBeforeAnExecBotStarts() {
    Needs.bubblewrap();
    write("bot.sh", "touch started; exec sleep 600\n");
    Launch run = start("audit 'exec:sh bot.sh' --sandbox required --move-time 1h");
    Launch.await("the bot", () -> Files.exists(dir.resolve("started")));
    run.process().destroyForcibly();
    assertThat(run.finish().err()).contains("runs outside the sandbox");
  }

  @Test
  void anInterruptedDuelPromisesNothing() {
    write("bot.sh", "touch started; exec sleep 600\n");
    Launch duel = start("duel 'exec:sh bot.sh' random --move-time 1h");
    Launch.await("the bot", () -> Files.exists(dir.resolve("started")));
    duel.signalAll("TERM");
    assertThat(duel.finish().err()).contains("A duel keeps no games").doesNotContain("is kept");
  }
}
