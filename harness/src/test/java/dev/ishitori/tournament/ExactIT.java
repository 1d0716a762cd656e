package dev.ishitori.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ishitori.support.Induction;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Launch;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A league without luck. */
class ExactIT extends Workspace {
  private static final String GRID = " -n 5..24 -m 2..4 ";
  private static final String LOST = "if ((s - 1) % (m + 1) == 0) ";

  @Test
  void theReferenceTable() {
    ishitori("run random greedy optimal --exact --out o").ok();
    assertThat(rows("o/standings.csv", "bot,wins,method,exploitability"))
        .containsExactly(
            "optimal,3131.4444,exact,0.000000",
            "greedy,1726.8605,exact,0.473958",
            "random,325.6951,exact,0.494470");
    assertThat(ishitori("replay o --first random --second optimal -n 21 -m 3").ok().err())
        .contains("drawn from the seed");
    shell("mkdir copy; cp o/run.json o/journal copy").ok();
    ishitori("report copy").ok();
    assertSameReports("o", "copy");
  }

  @Test
  void aMatchIsWhatInductionGives() {
    ishitori("run a=noisy:0.1 b=noisy:0.25 --exact -n 21 -m 3 --rounds 1000 --out o").ok();
    assertThat(Double.parseDouble(rows("o/matches.csv", "first_wins").get(0)))
        .isCloseTo(1000 * Induction.firstWins(21, 3, 0.1, 0.25), within(0.0001));
  }

  private String field() {
    return jars(
        Map.of(
            "field",
                Jars.bot(
                    "static final Random R = new Random();",
                    "return 1 + R.nextInt(Math.min(s, m));"),
            "local", Jars.bot("return ThreadLocalRandom.current().nextInt(1, Math.min(s, m) + 1);"),
            "shuffler",
                Jars.bot(
                    "List<Integer> all = new ArrayList<>(); for (int t = 1; t <= Math.min(s, m);"
                        + " t++) all.add(t); Collections.shuffle(all); return all.get(0);"),
            "math", Jars.bot("return 1 + (int) (Math.random() * Math.min(s, m));"),
            "retry",
                Jars.bot("int t; do { t = 1 + new Random().nextInt(m); } while (t > s); return t;"),
            "thrower", Jars.bot(LOST + "return 1 / new Random().nextInt(2);" + Jars.PERFECT),
            "memory", Jars.bot("int moves;", "if (++moves == 3) return 1;" + Jars.PERFECT),
            "seat",
                Jars.bot(
                    "boolean first; public void newGame(Game g) { first = g.movesFirst(); }",
                    "if (!first) return 1;" + Jars.PERFECT),
            "mood",
                Jars.bot(
                    "boolean lazy = new Random().nextBoolean();",
                    "if (lazy) return 1;" + Jars.PERFECT)));
  }

  @Test
  void equalProgramsShareARankAndALongRunAgrees() {
    String bots = "random optimal " + field() + " math2=math.jar mood2=mood.jar";
    ishitori("run --exact --out exact " + bots + GRID).ok();
    Map<String, String> methods = byBot("exact/standings.csv", "method");
    assertThat(
            Stream.of(
                    "field",
                    "local",
                    "shuffler",
                    "thrower",
                    "math",
                    "retry",
                    "memory",
                    "seat",
                    "mood")
                .map(methods::get))
        .containsExactly(
            "exact", "exact", "exact", "exact", "sampled", "sampled", "played", "played", "played");
    Map<String, String> lines = byBot("exact/standings.csv", "rank,wins,rating,exploitability");
    assertThat(lines)
        .containsEntry("math2", lines.get("math"))
        .containsEntry("mood2", lines.get("mood"));

    String fixed = "random optimal field.jar local.jar shuffler.jar thrower.jar math.jar";
    ishitori("run --exact --out few " + fixed + GRID).ok();
    assertThat(byBot("few/standings.csv", "rank"))
        .extractingByKeys("random", "field", "local", "shuffler")
        .containsOnly(byBot("few/standings.csv", "rank").get("random"));
    assertThat(ishitori("run --rounds 400 --out long " + fixed + GRID).ok().out())
        .contains("Another seed could swap the ranks marked *", "--exact")
        .containsPattern("\\d\\*  field");
    Map<String, String> played =
        byBot("long/standings.csv", "win_rate_low,win_rate_high,accuracy,forfeits");
    byBot("few/standings.csv", "win_rate_low,win_rate_high,accuracy,forfeits")
        .forEach(
            (bot, figures) -> {
              double[] computed =
                  Stream.of(figures.split(",", -1)).mapToDouble(Double::parseDouble).toArray();
              double[] seen =
                  Stream.of(played.get(bot).split(",", -1))
                      .mapToDouble(Double::parseDouble)
                      .toArray();
              assertThat(computed[0]).as(bot).isLessThanOrEqualTo(seen[1]);
              assertThat(computed[1]).as(bot).isGreaterThanOrEqualTo(seen[0]);
              assertThat(computed[2]).as(bot).isCloseTo(seen[2], within(0.005));
              assertThat(computed[3]).as(bot).isCloseTo(seen[3] / 400, within(2.0));
            });
  }

  @Test
  void noNameEntersAndOtherRulesAndOptionsWork() {
    field();
    String options = " --exact --takes fibonacci --rules normal" + GRID;
    ishitori("run a=math.jar b=mood.jar c=greedy --out one" + options).ok();
    ishitori("run z=greedy y=mood.jar x=math.jar --anonymize --out two" + options).ok();
    assertThat(rows("two/public/standings.csv", "wins,method"))
        .isEqualTo(rows("one/standings.csv", "wins,method"));
    ishitori("run a=math.jar b=mood.jar c=greedy --gauntlet a --out three" + options).ok();
    assertThat(byBot("three/standings.csv", "wins").get("a"))
        .isEqualTo(byBot("one/standings.csv", "wins").get("a"));
    // Built-ins that draw nothing play their expectation.
    ishitori("run optimal greedy timid --exact --takes 2,5,7 --out sets").ok();
    assertThat(rows("sets/standings.csv", "wins"))
        .containsExactly("368.0000", "142.0000", "66.0000");
  }

  @Test
  void aBotThatChangesLateInAMatchIsPlayed() {
    Needs.program("python3");
    Needs.program("gcc");
    // A match has 20 * 3 * 50 games. Only against timid does it have 20,000 moves of each side.
    jar(
        "late",
        Jars.bot("static int games; { games++; }", "if (games < 2990) return 1;" + Jars.PERFECT));
    jar("table", Jars.bot("static int[] seen = new int[99];", "seen[s]++;" + Jars.PERFECT));
    write(
        "tired.py",
        """
        moves = 0
        def take(s, m):
          global moves
          moves += 1
          return min(s, 1 + moves // 20000)
        """);
    write(
        "worn.c", "int moves; int take(int s, int m) { return ++moves > 20000 && s > 1 ? 2 : 1; }");
    ishitori(
            "run --exact --rounds 50 late.jar table.jar tired.py worn.c --gauntlet table --out o"
                + GRID)
        .ok();
    assertThat(byBot("o/standings.csv", "method"))
        .isEqualTo(Map.of("late", "played", "table", "exact", "tired", "played", "worn", "played"));
  }

  @Test
  void samplesMarkTheRanksThatTheyCouldSwap() {
    // All that differs is how they lose, and real's chances are only estimated.
    jar(
        "real",
        Jars.bot(LOST + "return 1 + (int) (Math.random() * Math.min(s, m));" + Jars.PERFECT));
    jar(
        "whole",
        Jars.bot(LOST + "return 1 + new Random().nextInt(Math.min(s, m));" + Jars.PERFECT));
    assertThat(
            ishitori("run --exact real.jar whole.jar a=timid b=timid greedy --out o" + GRID)
                .ok()
                .out())
        .contains("marked *, since some bots were sampled")
        .containsPattern("\\d\\*  real")
        .containsPattern("\\d\\*  whole")
        .containsPattern("\\d +a ")
        .containsPattern("\\d +b ");
  }

  @Test
  void ofEqualWinRatesFewerForfeitsGoFirst() {
    // The last stone loses whether it is taken or not.
    jar("sore", Jars.bot("if (s == 1) return 2;" + Jars.PERFECT));
    for (String how : List.of("played", "exact --exact")) {
      ishitori("run a=sore.jar b=optimal c=optimal" + GRID + "--out " + how).ok();
      assertThat(rows(how.split(" ", -1)[0] + "/standings.csv", "rank,bot,win_rate"))
          .containsExactly("1,b,0.500000", "1,c,0.500000", "3,a,0.500000");
    }
  }

  @Test
  void whatItCannotDoIsRefusedWithAReason() {
    ishitori("run --exact --games").isRefused("plays no games");
    ishitori("run --exact --shard 1/2").isRefused("nothing to share out");
    ishitori("run --exact -n 1000000").isRefused("give a smaller -n");
  }

  @Test
  void aLongLeaguePointsToItBeforeItStarts() {
    Launch run = start("run --rounds 100000000 --out o");
    Launch.await("the first games", () -> dir.resolve("o/journal").toFile().length() > 1_000);
    run.process().destroyForcibly();
    assertThat(run.finish().err()).contains("minutes. --exact asks each bot once");
  }

  @Test
  void pythonsBoundedDrawsAreFollowedAndCsAreSampled() {
    Needs.program("python3");
    Needs.program("gcc");
    write(
        "pick.py",
        "import random\ndef take(s, m): return random.choice(range(1, min(s, m) + 1))\n");
    write(
        "real.py", "import random\ndef take(s, m): return 1 + int(random.random() * min(s, m))\n");
    write(
        "count.py",
        """
        moves = 0
        def take(s, m):
          global moves
          moves += 1
          return min(s, 1 + moves % 2)
        """);
    write("dice.c", "int take(int s, int m) { return 1 + rand() % (s < m ? s : m); }");
    write("one.c", "int take(int s, int m) { return 1; }");
    ishitori("run --exact random timid pick.py real.py dice.c one.c -n 5..12 -m 3 --out o").ok();
    assertThat(byBot("o/standings.csv", "method"))
        .containsAllEntriesOf(
            Map.of("pick", "exact", "real", "sampled", "dice", "sampled", "one", "exact"));
    Map<String, String> lines = byBot("o/standings.csv", "rank,wins,exploitability");
    assertThat(lines)
        .containsEntry("pick", lines.get("random"))
        .containsEntry("one", lines.get("timid"));
    Map<String, String> rates = byBot("o/standings.csv", "win_rate");
    for (String sampled : List.of("real", "dice")) {
      assertThat(Double.parseDouble(rates.get(sampled)))
          .isCloseTo(Double.parseDouble(rates.get("random")), within(0.03));
    }
    ishitori("run --exact timid count.py -n 5..12 -m 3 --out p").ok();
    assertThat(byBot("p/standings.csv", "method")).containsEntry("count", "played");
  }

  @Test
  void aRunThatWasCutAnywhereResumesToTheSameBytes() {
    field();
    String run = "run --exact random math.jar thrower.jar memory.jar" + GRID + "--out ";
    ishitori(run + "whole").ok();
    byte[] journal = bytes(dir.resolve("whole/journal"));
    for (int fifths = 1; fifths <= 5; fifths++) {
      String cut = "cut" + fifths;
      write(cut + "/run.json", read("whole/run.json"));
      write(cut + "/journal", Arrays.copyOf(journal, journal.length * fifths / 5 - 1));
      assertThat(ishitori(run + cut).ok().out()).contains("Resuming");
      assertSameReports("whole", cut);
    }
  }
}
