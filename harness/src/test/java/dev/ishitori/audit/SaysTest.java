package dev.ishitori.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ishitori.bot.Console;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.match.Player;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaysTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "I take (?<take>\\d+)",
        "(?<take>\\d+) left",
        "(?i)i TAKE\\s*(?<take>\\d+)$",
        "^(?<take>\\d+)",
        "(?<take>\\d){1,2}",
        "I take (?<take>\\d+)|left",
        "(.|\\n)*I take (?<take>\\d+)",
        "\\b(?<take>\\d)\\b.*?left"
      })
  void readsTheLastMatchAsJavasOwnPatternsDo(String pattern) {
    List<String> words = List.of("I take ", " left", "\n", " ", "1", "23", "。");
    Says says = new Says(pattern);
    Random random = new Random(1);
    int moves = 0;
    for (int round = 0; round < 500; round++) {
      String output =
          String.join("", random.ints(8, 0, words.size()).mapToObj(words::get).toList());
      long expected = Player.NO_ANSWER;
      for (Matcher all = Pattern.compile(pattern, Pattern.MULTILINE).matcher(output);
          all.find(); ) {
        expected = all.group("take") == null ? expected : Long.parseLong(all.group("take"));
      }
      moves += expected == Player.NO_ANSWER ? 0 : 1;
      assertThat(says.read(output).take()).as(output).isEqualTo(expected);
    }
    assertThat(moves).isGreaterThan(10);
  }

  @Test
  void theLastPileCounts() {
    assertThat(new Says("(?<left>\\d+) left").read("20 left\n17 left").left()).isEqualTo(17);
  }

  /** With backtracking the first overflows the stack, and the second never ends. */
  @ParameterizedTest
  @ValueSource(strings = {"(.|\\n)*(?<take>\\d)", "(.*1){20}x|(?<take>\\d)", "(?<take>\\d)(.*x)?"})
  void readsTheLongestOutput(String pattern) {
    assertThat(new Says(pattern).read("1".repeat(ConsoleSession.MAX_OUTPUT) + "2").take())
        .isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(?<=take )(?<take>\\d)",
        "(?<take>\\d)(?! left)",
        "(?<take>\\d) \\1",
        "a)(?<take>b"
      })
  void refusesWhatRe2CannotDoThoughAStoredRunMayHoldIt(String pattern) {
    Console stored = new Console("", pattern, true);
    assertThatThrownBy(() -> new Says(stored.says()))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("--says", "look-ahead, look-behind or back-references");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\\d+", "(?<take>(.{0,100}){100})"})
  void refusesAPatternWithoutOneMoveOrOfGreatSize(String pattern) {
    assertThatThrownBy(() -> new Says(pattern))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("--says");
  }
}
