package dev.ishitori.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.bot.Callable.Parameter;
import dev.ishitori.bot.Callable.Signature;
import dev.ishitori.bot.Callable.Trait;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The calls that are written for a callable, whatever its language. */
class ReadingsTest {
  private static final Parameter NUMBER = Parameter.number("%s", "0");

  private static Signature signature(String callee, Parameter... parameters) {
    return new Signature(callee, List.of(parameters));
  }

  private static Callable callable(Signature signature, Signature... constructors) {
    return new Callable(
        new Copy("a", ""),
        "",
        "move",
        "",
        signature,
        List.of(constructors),
        List.of(),
        List.of(),
        Set.of(Trait.GIVES_NUMBER));
  }

  /** Only setters need the language. */
  private static List<String> readings(Signature signature, Signature... constructors) {
    return new Readings(null, callable(signature, constructors)).all();
  }

  @Test
  void bothNumbersComeBeforeThePileAlone() {
    assertThat(readings(signature("move", NUMBER, NUMBER)))
        .containsExactly(
            "move(stones, maxTake)", "move(maxTake, stones)", "move(stones, 0)", "move(0, stones)");
  }

  @Test
  void eitherNumberMayGoToTheConstructor() {
    assertThat(readings(signature("move", NUMBER), signature("new Ai", NUMBER)))
        .containsExactly(
            "new Ai(0).move(stones)",
            "new Ai(maxTake).move(stones)",
            "new Ai(stones).move(maxTake)",
            "new Ai(stones).move(0)");
  }

  @Test
  void anArgumentMayHoldThePileAndAFlagIsTriedBothWays() {
    Parameter pile = Parameter.object(List.of(signature("Pile"), signature("Pile", NUMBER)));
    assertThat(readings(signature("move", pile, Parameter.other("no", "yes"))))
        .containsExactly("move(Pile(stones), no)", "move(Pile(stones), yes)");
  }

  @Test
  void aDefaultIsLeftOutWhereTheLanguageCan() {
    Parameter first = new Parameter("%s", List.of("1"), List.of(), "m=", true);
    Parameter second = new Parameter("%s", List.of("1"), List.of(), "n=", true);
    assertThat(readings(signature("move", first, second)))
        .endsWith("move(stones)", "move(n=stones)");
    assertThat(readings(signature("move", NUMBER.withDefault(), NUMBER.withDefault())))
        .endsWith("move(stones)", "move(0, stones)");
  }

  @Test
  void aParameterThatNothingCanBePassedForLeavesNone() {
    assertThat(readings(signature("move", NUMBER, Parameter.other()))).isEmpty();
  }

  @Test
  void thePlainCallNeedsNothingButThePileAndTheLimit() {
    Signature move = signature("move", NUMBER, NUMBER, NUMBER.withDefault());
    assertThat(new Readings(null, callable(move, signature("Ai"))).plain())
        .isEqualTo("Ai().move(stones, maxTake)");
    assertThat(Readings.isPlain(callable(move, signature("Ai", NUMBER)))).isFalse();
    assertThat(Readings.isPlain(callable(signature("move", NUMBER, NUMBER, NUMBER)))).isFalse();
  }
}
