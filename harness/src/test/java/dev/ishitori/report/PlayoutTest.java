package dev.ishitori.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.audit.Mistake;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.FaultKind;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayoutTest {
  private static final Ruleset MISERE = Rulesets.named("misere");
  private static final Pattern MOVE = Pattern.compile("takes? (\\d+), which leaves (\\d+)");

  private static List<String> lines(Ruleset rules, Mistake mistake) {
    return Playout.of(rules, mistake).stream().map(Playout.Step::line).toList();
  }

  @Test
  void aBlunderIsPlayedToTheLastStone() {
    assertThat(lines(MISERE, new Mistake(7, 3, 1L, null, "")))
        .containsExactly(
            "It is your move, with 7 stones. You may take 1 to 3.  ●●●●● ●●",
            "You take 1, which leaves 6. This is the mistake.  ●●●●● ●○",
            "Your opponent takes 1, which leaves 5.  ●●●●● ○",
            "No take saves you now. Say you take 3, which leaves 2.  ●●○○○",
            "Your opponent takes 1, which leaves 1.  ●○",
            "You must take 1, which leaves 0.  ○",
            "You took the last stone. Whoever takes the last stone loses. You lose.");
  }

  @Test
  void aLongGameLosesItsMiddle() {
    // From 1,001 down to 1 there are 250 rounds, of which the first and one move more are shown.
    assertThat(lines(MISERE, new Mistake(1003, 3, 1L, null, "")))
        .hasSize(10)
        .contains("The game goes on like this for 496 moves.")
        .endsWith("You took the last stone. Whoever takes the last stone loses. You lose.");
  }

  @Test
  void aFaultEndsTheGame() {
    assertThat(lines(MISERE, new Mistake(5, 3, 0L, FaultKind.ILLEGAL, "")))
        .endsWith("You take 0, which is not allowed. An illegal take loses the game at once.");
    assertThat(lines(MISERE, new Mistake(5, 3, null, FaultKind.EXCEPTION, "")))
        .hasSize(2)
        .endsWith("Your program makes no legal move here, which loses the game at once.");
    assertThat(lines(MISERE, new Mistake(0, 3, null, FaultKind.EXIT, ""))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"misere", "normal", "leave-one"})
  void everyBlunderIsALegalGameThatTheStudentLoses(String ending) {
    int games = 0;
    for (String takes : List.of("", " 1,3,4", " 2,5", " fibonacci", " half")) {
      Ruleset rules = Rulesets.named(ending + takes);
      for (int stones = 1; stones <= 8; stones++) {
        Position start = new Position(stones, 5);
        for (int take : rules.takesAt(start).filter(t -> !rules.isRight(start, t)).toArray()) {
          requireLost(rules, start, lines(rules, new Mistake(stones, 5, (long) take, null, "")));
          games++;
        }
      }
    }
    assertThat(games).isGreaterThan(20);
  }

  private static void requireLost(Ruleset rules, Position start, List<String> lines) {
    Position at = start;
    boolean yours = true;
    for (String line : lines.subList(1, lines.size() - 1)) {
      Matcher move = MOVE.matcher(line);
      assertThat(move.find()).as(line).isTrue();
      assertThat(line.startsWith("Your opponent")).isNotEqualTo(yours);
      int take = Integer.parseInt(move.group(1));
      assertThat(rules.allows(at, take)).as(line).isTrue();
      at = at.after(rules, take);
      assertThat(move.group(2)).isEqualTo("" + at.stones());
      yours = !yours;
    }
    assertThat(rules.isOver(at)).isTrue();
    assertThat(yours).as("the student is stuck").isNotEqualTo(rules.stuckPlayerWins());
    assertThat(lines.get(lines.size() - 1))
        .startsWith(yours == (at.stones() == 0) ? "Your opponent " : "You ");
  }
}
