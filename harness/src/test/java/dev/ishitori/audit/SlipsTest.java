package dev.ishitori.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.Player;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

class SlipsTest {
  private static final Grid USUAL = Grid.parse("1..100", "1..10");
  private static final List<Grid> SMALL =
      List.of(
          Grid.parse("1..12", "2..3"),
          Grid.parse("1..21", "3"),
          Grid.parse("1..30", "2"),
          Grid.parse("1..30", "1..5"));

  @Test
  void fourInFiveAreNamedAndNoneWrongly() {
    assertNamed(new WrongPrograms().firstClass());
    assertNamed(new WrongPrograms().secondClass());
  }

  private static void assertNamed(List<WrongPrograms.Wrong> programs) {
    int named = 0;
    for (WrongPrograms.Wrong program : programs) {
      Optional<Slip> slip = find(Rules.MISERE, USUAL, 3, program.take());
      slip.ifPresent(found -> assertThat(found.kind()).as(program.name()).isIn(program.kinds()));
      named += slip.isPresent() ? 1 : 0;
    }
    assertThat(5 * named).isGreaterThanOrEqualTo(4 * programs.size());
  }

  @Test
  void aHintShowsTheFormulaThatFitsButNotTheRightOne() {
    assertThat(hint(Rules.MISERE, USUAL, (s, m) -> Math.min(s, (s - 1) % m + 1)))
        .contains("answers are those of (stones - 1) % maxTake + 1", "parentheses")
        .doesNotContain("% (maxTake + 1)");
    assertThat(hint(Rules.NORMAL, USUAL, (s, m) -> Math.min(s, s % m + 1)))
        .contains("those of stones % maxTake + 1", "parentheses");
    assertThat(hint(Rules.MISERE, USUAL, (s, m) -> Math.max(1, s % m)))
        .contains("modulus is wrong", "last stone wins");
    assertThat(hint(Rules.NORMAL, USUAL, WrongPrograms::right)).contains("last stone loses");
  }

  @Test
  void oneGameOfTwentyOneIsEnoughForAUsualSlip() {
    assertThat(hint(Rules.MISERE, Grid.parse("1..21", "3"), (s, m) -> Math.max(1, s % 4)))
        .contains("last stone wins");
  }

  @Test
  void theOtherEndingIsNamedOnSmallGridsToo() {
    for (Grid grid : SMALL) {
      assertThat(find(Rules.MISERE, grid, 1, (s, m) -> Math.max(1, s % (m + 1))).map(Slip::kind))
          .contains(MistakeKind.OTHER_ENDING);
      assertThat(find(Rules.NORMAL, grid, 1, WrongPrograms::right).map(Slip::kind))
          .contains(MistakeKind.OTHER_ENDING);
    }
  }

  @Test
  void aShallowSearchIsNeverToldOfAFormula() {
    for (Grid grid : SMALL) {
      for (int rounds = 1; rounds <= 5; rounds++) {
        int seen = rounds;
        Random dice = new Random(rounds);
        for (IntBinaryOperator stuck :
            List.<IntBinaryOperator>of(
                (s, m) -> 1, Math::min, (s, m) -> 1 + dice.nextInt(Math.min(s, m)))) {
          IntBinaryOperator bot =
              (s, m) -> s <= seen * (m + 1) ? WrongPrograms.right(s, m) : stuck.applyAsInt(s, m);
          find(Rules.MISERE, grid, 1, bot)
              .ifPresent(
                  slip ->
                      assertThat(slip.kind())
                          .as(slip.hint())
                          .isIn(
                              MistakeKind.LOOKAHEAD, MistakeKind.LARGER_PILES, MistakeKind.GREEDY));
        }
      }
    }
  }

  @Test
  void noPatternIsSeenInSeededDice() {
    for (Grid grid : SMALL) {
      for (int seed = 0; seed < 100; seed++) {
        Random dice = new Random(seed * 7919L);
        double noise = seed % 2 == 0 ? 1 : 0.2;
        IntBinaryOperator bot =
            (s, m) ->
                dice.nextDouble() < noise
                    ? 1 + dice.nextInt(Math.min(s, m))
                    : WrongPrograms.right(s, m);
        assertThat(find(Rules.MISERE, grid, 1, bot)).as("seed " + seed).isEmpty();
      }
    }
  }

  private static String hint(Rules ending, Grid grid, IntBinaryOperator bot) {
    return find(ending, grid, 1, bot).orElseThrow().hint();
  }

  private static Optional<Slip> find(Rules ending, Grid grid, int samples, IntBinaryOperator bot) {
    Ruleset rules = Rulesets.of(ending);
    Policy.Builder policy = new Policy.Builder();
    boolean wrong = false;
    for (int i = 0; i < grid.cells() * samples; i++) {
      Position at = grid.position(i / samples);
      long take = ask(bot, at);
      wrong |= !rules.isRight(at, take);
      policy.add(new Policy.Answer(at, take, null, 1));
    }
    return wrong
        ? Slips.find(rules, new Openings("", 0, 0, false, null, policy.build(), null))
        : Optional.empty();
  }

  private static long ask(IntBinaryOperator bot, Position at) {
    try {
      return bot.applyAsInt(at.stones(), at.m());
    } catch (ArithmeticException | IndexOutOfBoundsException | IllegalArgumentException e) {
      return Player.NO_ANSWER;
    }
  }
}
