package dev.ishitori.tournament;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ishitori.api.Rules;
import dev.ishitori.support.Ended;
import dev.ishitori.support.Induction;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Round-robins against values that were worked out by backward induction. */
class RunIT extends Workspace {
  @ParameterizedTest
  @CsvSource({
    "misere, 3141, 1753, 290, 718, 169, 144",
    "leave-one, 3141, 1753, 290, 718, 169, 144",
    "normal, 3146, 1744, 294, 716, 162, 146"
  })
  void theReferenceTournament(
      String rules,
      int optimal,
      int greedy,
      int timid,
      int optimalFirst,
      int greedyFirst,
      int timidFirst) {
    ishitori("run optimal greedy timid --out o --rules " + rules).ok();
    assertThat(rows("o/standings.csv", "rank,bot,games,wins"))
        .containsExactly(
            "1,optimal,3456," + optimal, "2,greedy,3456," + greedy, "3,timid,3456," + timid);
    assertThat(rows("o/matches.csv", "first,second,games,first_wins"))
        .hasSize(6)
        .contains(
            "optimal,greedy,864," + optimalFirst,
            "greedy,optimal,864," + greedyFirst,
            "timid,greedy,864," + timidFirst);
    assertThat(rows("o/standings.csv", "win_rate_low"))
        .isEqualTo(rows("o/standings.csv", "win_rate"))
        .isEqualTo(rows("o/standings.csv", "win_rate_high"));
  }

  @Test
  void playAgainstRandomAgreesWithTheExactChances() {
    ishitori(
            "run random optimal greedy timid --gauntlet random -n 21 -m 3 --rounds 1000000 --out o")
        .ok();
    Map<String, Double> exact =
        Map.of(
            "optimal,random",
            0.995885,
            "random,optimal",
            0.0,
            "greedy,random",
            0.722222,
            "random,greedy",
            1 - 0.794239,
            "timid,random",
            0.610628,
            "random,timid",
            1 - 0.611374);
    assertThat(csv("o/matches.csv"))
        .hasSize(6)
        .allSatisfy(
            match -> {
              double chance = exact.get(match.get("first") + "," + match.get("second"));
              assertThat(Double.parseDouble(match.get("first_wins")))
                  .isCloseTo(1e6 * chance, within(4 * Math.sqrt(1e6 * chance * (1 - chance))));
            });
  }

  @Test
  void withNoBotsItPlaysTheThreeBuiltInsIntoANewFolder() {
    Ended run = ishitori("run").ok();
    assertThat(
            run.out()
                .lines()
                .filter(line -> line.matches("Rank.*| +\\d  .*"))
                .map(String::length)
                .distinct())
        .as("aligned")
        .hasSize(1);
    String folder = "results/" + names(dir.resolve("results")).get(0);
    assertThat(run.out()).contains(folder);
    assertThat(rows(folder + "/standings.csv", "bot"))
        .containsExactly("optimal", "greedy", "random");
    assertThat(ishitori("run --quiet").ok().out()).isEmpty();
    assertThat(names(dir.resolve("results"))).hasSize(2);
  }

  @Test
  void jobsAndLocaleChangeNoByteAndAnotherBotChangesNoOtherMatch() {
    jar(
        "counter",
        Jars.bot(
            "static int calls; static final Random DICE = new Random();",
            "return 1 + (calls++ + DICE.nextInt(2)) % Math.min(s, m);"));
    String run =
        "run random noisy:0.25 counter.jar "
            + example("05-gambler")
            + " "
            + example("04-slip")
            + " -n 5..40 -m 1..6 --rounds 3 --seed 7 --games ";
    ishitori(run + "--jobs 1 --out one").ok();
    javaOptions.addAll(List.of("-Duser.language=de", "-Duser.country=DE"));
    environment.put("LC_ALL", "de_DE.UTF-8");
    ishitori(run + "--jobs 4 --out four").ok();
    assertSameReports("one", "four");
    ishitori(run.replace("run ", "run finisher ") + "--out more").ok();
    assertThat(
            new HashSet<>(read("more/games.csv").lines().toList())
                .containsAll(read("one/games.csv").lines().toList()))
        .isTrue();
  }

  @Test
  void everyTableFollowsFromTheGames() {
    ishitori(
            "run random greedy "
                + example("04-slip")
                + " -n 1..14 -m 1..4 --rounds 2 --games --out o")
        .ok();
    Map<String, Integer> counts = new HashMap<>();
    for (Map<String, String> game : csv("o/games.csv")) {
      tally(game, counts);
    }
    for (Map<String, String> line : csv("o/standings.csv")) {
      ToIntFunction<String> count = what -> counts.getOrDefault(line.get("bot") + " " + what, 0);
      for (String column : List.of("games", "wins", "forfeits", "wins_first", "wins_second")) {
        assertThat(line.get(column)).as(column).isEqualTo("" + count.applyAsInt(column));
      }
      for (String rate : List.of("accuracy", "converted", "stolen")) {
        assertThat(Double.parseDouble(line.get(rate)))
            .as(rate)
            .isCloseTo(
                (double) count.applyAsInt(rate) / count.applyAsInt(rate + " of"), within(1e-6));
      }
    }
    assertThat(csv("o/grid.csv"))
        .hasSize(3 * 56)
        .allSatisfy(
            cell ->
                assertThat(cell.get("games") + "," + cell.get("wins"))
                    .isEqualTo(
                        "8,"
                            + counts.getOrDefault(
                                cell.get("bot") + " " + cell.get("n") + "/" + cell.get("m"), 0)));
    assertThat(rows("o/games.csv", "round,m,n").subList(13, 15)).containsExactly("1,1,14", "1,2,1");
  }

  /** Referees a game of games.csv again, and counts what each bot did in it. */
  private static void tally(Map<String, String> game, Map<String, Integer> counts) {
    int stones = Integer.parseInt(game.get("n"));
    int m = Integer.parseInt(game.get("m"));
    boolean[] wins = Induction.wins(Rules.MISERE, stones, m);
    List<String> bots = List.of(game.get("first"), game.get("second"));
    BiConsumer<Integer, String> count =
        (seat, what) -> counts.merge(bots.get(seat) + " " + what, 1, Integer::sum);
    int favourite = wins[stones] ? 0 : 1;
    int seat = 0;
    for (String move :
        game.get("moves").isEmpty() ? new String[0] : game.get("moves").split(" ", -1)) {
      int take = Integer.parseInt(move);
      assertThat(Induction.isLegal(Rules.MISERE, stones, m, take)).isTrue();
      if (wins[stones]) {
        count.accept(seat, "accuracy of");
      }
      if (!wins[stones - take]) {
        count.accept(seat, "accuracy");
      }
      stones -= take;
      seat = 1 - seat;
    }
    assertThat(game.get("ending").equals("last-stone")).isEqualTo(stones == 0);
    if (stones > 0) {
      count.accept(seat, "forfeits");
    }
    if (stones > 0 && wins[stones]) {
      count.accept(seat, "accuracy of");
    }
    int winner = stones == 0 ? seat : 1 - seat;
    assertThat(game.get("winner")).isEqualTo(bots.get(winner));
    for (String what : List.of("games", "converted of")) {
      count.accept(favourite, what);
    }
    for (String what : List.of("games", "stolen of")) {
      count.accept(1 - favourite, what);
    }
    for (String what :
        List.of(
            "wins",
            winner == 0 ? "wins_first" : "wins_second",
            winner == favourite ? "converted" : "stolen",
            game.get("n") + "/" + m)) {
      count.accept(winner, what);
    }
  }

  @Test
  void equalNamesStayApartAndTiesShareARank() {
    write("a/bot.jar", Jars.jar(Jars.bot(Jars.PERFECT)));
    write("b/bot.jar", Jars.jar(Jars.bot("return 1;")));
    ishitori("run a/bot.jar b/bot.jar same=optimal --out o").ok();
    assertThat(rows("o/standings.csv", "rank,bot,wins"))
        .containsExactly("1,bot,2592", "1,same,2592", "3,bot-2,0");
    assertThat(byBot("o/entrants.csv", "sha256").get("bot"))
        .isEqualTo(shell("sha256sum a/bot.jar").ok().out().substring(0, 64));
  }

  @Test
  void aGauntletPlaysOnlyOneBotsMatchesAndPlaysThemAlike() {
    ishitori("run random greedy timid finisher --out all").ok();
    ishitori("run random greedy timid finisher --gauntlet timid --out one").ok();
    assertThat(read("one/matches.csv").lines().skip(1))
        .hasSize(6)
        .containsExactlyInAnyOrderElementsOf(
            read("all/matches.csv").lines().filter(row -> row.contains("timid")).toList());
  }

  @Test
  void theLargestPileCanBePlayed() {
    ishitori("run timid " + example("01-formula") + " -n 1000000 -m 1,1000000 --out o").ok();
    // With m=1 the second player takes the millionth stone. With m=1000000 the formula wins from
    // either seat.
    assertThat(rows("o/matches.csv", "first,first_wins"))
        .containsExactly("timid,1", "01-formula,2");
  }

  @Test
  void optionsCanComeFromAFile() {
    write(
        "args.txt",
        "\ufeff# a comment\r\noptimal \"my bot=timid\"\r\n-n 21 -m 3 --rounds 2\r\n"
            .getBytes(UTF_16LE));
    ishitori("run @args.txt --rounds 5 --out o").ok();
    assertThat(rows("o/standings.csv", "bot,games")).containsExactly("optimal,10", "my bot,10");
  }

  /** Beside a JAR they play in a worker, and without one in the parent. */
  @Test
  void builtInsPlayAndAreJudgedAlikeInEitherProcess() {
    String bots = " random noisy:0.3 optimal -n 5..20 -m 2..4 --seed 11 --out ";
    for (String command : List.of("run --games", "audit")) {
      ishitori(command + bots + "alone --overwrite");
      ishitori(command + " " + example("01-formula") + bots + "beside --overwrite");
      String table = command.equals("audit") ? "/positions.csv" : "/games.csv";
      assertThat(read("alone" + table).lines())
          .hasSizeGreaterThan(100)
          .isEqualTo(
              read("beside" + table).lines().filter(row -> !row.contains("formula")).toList());
    }
  }
}
