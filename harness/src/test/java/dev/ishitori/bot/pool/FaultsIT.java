package dev.ishitori.bot.pool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Fixtures;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A bot that misbehaves loses its own games, and nobody else's. */
class FaultsIT extends Workspace {
  private static final String LIMITS = " --memory 64m --move-time 400ms ";

  @Test
  void eachFaultForfeitsUnderItsKind() {
    Map<String, Fixtures.Misbehaving> all = new HashMap<>(Fixtures.CHEAP);
    all.putAll(Fixtures.COSTLY);
    ishitori(
            "run optimal "
                + jars(Fixtures.part(all, Fixtures.Misbehaving::source))
                + " --gauntlet optimal -n 9 -m 3 --max-faults 0 --games --sandbox off --out o"
                + LIMITS)
        .ok();
    assertThat(byBot("o/faults.csv", "kind,count"))
        .isEqualTo(Fixtures.part(all, bot -> bot.kind() + ",2"));
    assertThat(rows("o/games.csv", "winner")).hasSize(24).containsOnly("optimal");
    assertThat(byBot("o/faults.csv", "detail").get("thrower"))
        .contains("IllegalStateException: no move", "MyBot.java:2");
    assertThat(json("o/results.json").get("notes").toString())
        .contains("hang, hoarder hit the clock or the heap");
  }

  @Test
  void misbehavingBotsChangeNoMatchBetweenTheOthers() {
    String honest =
        "run random greedy "
            + example("05-gambler")
            + " "
            + example("02-table")
            + " -n 8..12 -m 2..3 --games --max-faults 2"
            + LIMITS;
    ishitori(honest + "--out alone").ok();
    // These pass the trial, since random seldom leaves the pile that sets them off in two games.
    String late = "static int calls; public void newGame(Game game) { calls++; }";
    ishitori(
            honest
                + jars(Fixtures.part(Fixtures.CHEAP, Fixtures.Misbehaving::source))
                + " "
                + jars(Fixtures.part(Fixtures.COSTLY, Fixtures.Misbehaving::source))
                + " "
                + jars(
                    Map.of(
                        "once",
                        Jars.bot(
                            late + "boolean done;",
                            "if (calls == 7 && !done) { done = true; while (true) {} } return 1;"),
                        "noisy",
                        Jars.bot("System.out.println(\"2\".repeat(9999)); return 1;")))
                + " --sandbox off --out crowd")
        .ok();
    assertThat(read("crowd/games.csv").lines())
        .containsAll(read("alone/games.csv").lines().toList());
    assertThat(byBot("crowd/faults.csv", "kind"))
        .doesNotContainKeys("random", "greedy", "05-gambler", "02-table", "noisy")
        .containsEntry("once", "steps");
    assertThat(dir.resolve("crowd/logs/noisy.txt")).hasSize(16 * 1024);
    Map<String, String> entrants = byBot("crowd/entrants.csv", "status,reason");
    Fixtures.COSTLY.forEach(
        (name, bot) ->
            assertThat(entrants.get(name))
                .startsWith("benched," + bot.kind())
                .contains("--max-faults 0"));
    assertThat(byBot("crowd/standings.csv", "wins")).doesNotContainKeys("loop", "hang", "hoarder");
  }

  @Test
  void aFullHeapIsChargedToTheBotThatFilledIt() {
    // In a shared heap the modest bot's allocation is the one that would fail.
    jar(
        "keeper",
        Jars.bot(
            "static final List<byte[]> KEPT = new ArrayList<>();",
            "if (KEPT.size() < 80) KEPT.add(new byte[1 << 20]); return 1;"));
    jar("modest", Jars.bot("return new byte[24 << 20].length > 0 ? 1 : 0;"));
    ishitori("run keeper.jar modest.jar -n 200 -m 2 --memory 64m --max-faults 0 --out o").ok();
    assertThat(byBot("o/faults.csv", "kind")).isEqualTo(Map.of("keeper", "memory"));
  }

  @Test
  void maxFaultsForfeitsTheRestOfAMatchHoweverItIsCut() {
    // Against timid it faces 90 stones in the games from n=90 and n=92, but random seldom leaves
    // them from that far.
    jar(
        "stuck",
        Jars.bot(
                "int start; public void newGame(Game game) { start = game.stones(); } int last;",
                "if (last - s == 2 && ++twos > 40) while (true) {} last = s; return 1;")
            .replace("int last;", "int last, twos;"));
    String run = "run stuck.jar timid -n 60..159 -m 9 --games --max-steps 1000 ";
    ishitori(run + "--max-faults 3 --jobs 1 --out one").ok();
    ishitori(run + "--max-faults 3 --jobs 4 --out four").ok();
    assertSameReports("one", "four");
    // Moving first it makes its 42nd move from n=83 on. So it loops in three games, and the 74
    // after them are not played.
    List<String> first =
        rows("one/games.csv", "first,n,ending,moves").stream()
            .filter(row -> row.startsWith("stuck"))
            .toList();
    assertThat(first.subList(0, 23)).allMatch(row -> row.contains("last-stone"));
    assertThat(first.subList(23, 26)).allMatch(row -> row.contains("steps,1 1"));
    assertThat(first.subList(26, 100)).allMatch(row -> row.endsWith("steps,"));
    assertThat(rows("one/faults.csv", "bot,kind,count"))
        .containsExactly("stuck,steps," + (77 + 76));
    assertThat(byBot("one/standings.csv", "wins,forfeits"))
        .containsEntry("stuck", (12 + 12) + ",153");
    assertThat(ishitori("replay one --first stuck --second timid -n 100 -m 9").ok().err())
        .contains("was not played");
  }

  @Test
  void anAuditSparesABotThatKeepsDyingAndSaysSo() {
    jar("hoarder", Jars.bot("if (s > 2) { " + Fixtures.HOARD + " } return 1;"));
    Ended audit = ishitori("audit hoarder.jar -n 1..30 -m 2 --memory 32m --out o").exits(1);
    assertThat(rows("o/audit.csv", "positions,correct,faults"))
        .containsExactly("30,2,17"); // 5 in a row, and 12 scattered.
    assertThat(audit.out()).contains("11 positions were not asked");
  }

  @Test
  void messagesHoldNoAddress() {
    jar("lambda", Jars.bot("Runnable task = () -> {}; throw new Error(\"\" + task);"));
    ishitori("run -n 9 -m 2 --out o lambda.jar timid").ok();
    assertThat(byBot("o/faults.csv", "kind,detail"))
        .containsEntry("lambda", "exception,java.lang.Error: MyBot$$Lambda@1 at MyBot.java:2");
  }

  @Test
  void strictFailsOnAFault() {
    jar("zero", Jars.bot("return 0;"));
    ishitori("run zero.jar timid --out o").ok();
    assertThat(ishitori("run zero.jar timid --out o --strict").exits(1).out())
        .contains("illegal fault");
    ishitori("run greedy timid --strict").ok();
  }

  @Test
  void aRunWithTooFewBotsLeftAfterTheTrialSaysSo() {
    jar("loop", Jars.bot("while (true) {}"));
    assertThat(ishitori("run loop.jar timid --max-steps 999 --out o").exits(2).err())
        .contains("no game was played", "loop: steps", "raise --max-steps");
    assertThat(rows("o/entrants.csv", "bot,status"))
        .containsExactly("loop,benched", "timid,accepted");
  }
}
