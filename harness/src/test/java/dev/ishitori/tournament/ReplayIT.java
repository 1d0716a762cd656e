package dev.ishitori.tournament;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ReplayIT extends Workspace {
  @Test
  void eachMoveIsShownAndEachBlunderWithTheBetterTake() {
    ishitori("run greedy optimal -n 5 -m 2 --out o").ok();
    assertThat(ishitori("replay o --first greedy --second optimal -n 5 -m 2").ok().out())
        .isEqualToNormalizingNewlines(
            """
            greedy moves first against optimal: 5 stones, take up to 2, misere rules
            ○○○○○ (5 stones)
              1. greedy takes 2: a blunder; taking 1 leaves 4 and wins
            ○○○ (3 stones)
              2. optimal takes 2
            ○ (1 stone)
              3. greedy takes 1
            optimal wins.
            """);
    ishitori("replay o --first greedy --second optimal -n 6 -m 2").isRefused("is not in this run");
    ishitori("replay o --first greedy --second optimal -n 5 -m 2 --round 2")
        .isRefused("has 1 round");
    ishitori("replay o --first greedy --second timid -n 5 -m 2")
        .isRefused("its bots are: greedy, optimal");
  }

  @Test
  void withoutStoredGamesItShowsTheGameThatWasPlayed() {
    jar(
        "counter",
        Jars.bot(
            "static int calls;",
            "if (s == 2) throw new Error(\"two\"); return 1 + (calls++ + (int) (2 * Math.random()))"
                + " % Math.min(s, m);"));
    String run =
        "run counter.jar random " + example("05-gambler") + " -n 20..30 -m 3..4 --rounds 3 ";
    ishitori(run + "--games --out stored").ok();
    ishitori(run + "--out bare").ok();
    List<Map<String, String>> games = csv("stored/games.csv");
    for (int i = 20; i < games.size(); i += 61) {
      Map<String, String> game = games.get(i);
      String which =
          " --first %s --second %s -n %s -m %s --round %s"
              .formatted(
                  game.get("first"),
                  game.get("second"),
                  game.get("n"),
                  game.get("m"),
                  game.get("round"));
      String shown = ishitori("replay bare" + which).ok().out();
      assertThat(
              Pattern.compile("takes (\\d+)")
                  .matcher(shown)
                  .results()
                  .map(take -> take.group(1))
                  .collect(joining(" ")))
          .isEqualTo(game.get("moves"));
      assertThat(shown)
          .contains(game.get("winner") + " wins.")
          .isEqualTo(ishitori("replay stored" + which).ok().out());
      assertThat(shown.contains("Error: two at MyBot.java:2"))
          .isEqualTo(game.get("ending").equals("exception"));
    }
    jar("counter", Jars.bot("return 1;"));
    ishitori("replay stored --first random --second counter -n 20 -m 3")
        .isRefused("counter has changed");
    shell("rm counter.jar").ok();
    ishitori("replay bare --first random --second counter -n 20 -m 3")
        .isRefused("counter has changed or gone");
    ishitori("replay bare --first random --second 05-gambler -n 20 -m 3").ok();
  }

  /** The bot takes what a file says, which no hash of the run covers. */
  @Test
  void aGameThatWouldGoAnotherWayIsRefusedUnlessItWasStored() {
    jar(
        "Moody",
        """
        class Moody {
          int take(int s, int m) throws Exception {
            return Math.min(s, (int) java.nio.file.Files.size(java.nio.file.Path.of("%s")));
          }
        }\
        """
            .formatted(dir.resolve("mood").toString().replace('\\', '/')));
    write("mood", "x");
    String run = "run Moody.jar timid --trust Moody --sandbox off -n 7 -m 2 ";
    ishitori(run + "--out bare").ok();
    ishitori(run + "--games --out stored").ok();
    String game = " --first Moody --second timid -n 7 -m 2 --sandbox off";
    String counted = ishitori("replay bare" + game).ok().out();
    assertThat(counted).contains("7. Moody takes 1", "timid wins");

    // Timid still wins, but in fewer moves.
    write("mood", "xx");
    ishitori("replay bare" + game).isRefused("another way", "--games");
    assertThat(ishitori("replay stored" + game).ok().out()).isEqualTo(counted);
    write(
        "bare/run.json", read("bare/run.json").replace("\"playVersion\": 3", "\"playVersion\": 2"));
    ishitori("replay bare" + game).isRefused("version of play 2");
    write("mood", "x");
    assertThat(ishitori("replay bare" + game).ok().out()).isEqualTo(counted);
  }

  @Test
  void ofALongMatchTheRightPartIsPlayed() {
    String run = "run random noisy:0.5 -n 9..10 -m 3 --rounds ";
    ishitori(run + "60000 --out long").ok();
    ishitori(run + "3000 --out short").ok();
    String game = " --first random --second noisy:0.5 -n 10 -m 3 --round 2999";
    assertThat(ishitori("replay long" + game).ok().out())
        .isEqualTo(ishitori("replay short" + game).ok().out());
  }
}
