package dev.ishitori.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A bot hears each game's result, wherever it runs. */
class GameOverIT extends Workspace {
  /** Against timid at n=3, m=2 it loses from the first seat until it has heard of three losses. */
  private static final String LEARNER =
      Jars.bot(
          "static int lost; public void gameOver(boolean won) { if (!won) lost++; }",
          "if (lost < 3) return 1; " + Jars.PERFECT);

  @Test
  void aLearnerIsToldInPlayedAndExactLeaguesAndInAJvmOfItsOwn() {
    jar("learner", LEARNER);
    String run = "run learner.jar timid -n 3 -m 2 --rounds 10 ";
    // It wins the last 7 of 10 from the first seat, and all 10 from the second.
    Map.of("played", "", "trusted", "--trust learner ", "exact", "--exact ")
        .forEach(
            (out, option) -> {
              ishitori(run + option + "--out " + out).ok();
              assertThat(Double.valueOf(byBot(out + "/standings.csv", "wins").get("learner")))
                  .as(out)
                  .isEqualTo(17);
            });
  }

  @Test
  void anAuditTellsOfItsWholeGamesAlone() {
    jar(
        "told",
        Jars.bot(
            "public void gameOver(boolean won) { System.out.print(won ? 'W' : 'L'); }",
            Jars.PERFECT));
    // Whoever moves first at one stone loses, and it meets five built-ins from both seats.
    ishitori("audit told.jar -n 1 -m 2 --out o");
    assertThat(read("o/logs/told.txt").strip()).isEqualTo("LW".repeat(5));
  }

  @Test
  void aFaultInItForfeitsTheNextGame() {
    String fails = "public void gameOver(boolean won) { %s }";
    jar("throws", Jars.bot(fails.formatted("throw new IllegalStateException();"), Jars.PERFECT));
    jar("exits", Jars.bot(fails.formatted("System.exit(1);"), Jars.PERFECT));
    String options = " -n 3 -m 2 --rounds 2 --max-faults 0 --out ";

    ishitori("run timid throws.jar" + options + "guarded").ok();
    ishitori("run timid exits.jar --trust exits" + options + "trusted").ok();

    assertThat(byBot("guarded/standings.csv", "wins")).containsEntry("throws", "2");
    assertThat(byBot("guarded/faults.csv", "kind")).isEqualTo(Map.of("throws", "exception"));
    assertThat(byBot("trusted/standings.csv", "wins")).containsEntry("exits", "2");
    assertThat(byBot("trusted/faults.csv", "kind")).isEqualTo(Map.of("exits", "exit"));
  }
}
