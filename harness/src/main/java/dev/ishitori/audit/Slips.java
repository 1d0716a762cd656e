package dev.ishitori.audit;

import static dev.ishitori.audit.Hints.MIN_VARIETY;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Position;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Knows the usual wrong formulas, and finds the one that gives every answer of a bot. */
final class Slips {
  /** Fewer right choices than this could be luck. */
  private static final int MIN_CHOICES = 8;

  private static final int MAX_FIXED_MODULUS = 11;

  private final Ruleset rules;
  private final Openings openings;
  private final List<Slip> slips = new ArrayList<>();

  /**
   * A usual mistake.
   *
   * @param kind its words for {@link MistakeKinds}
   * @param fits whether it gives every answer, and those are enough to name it
   */
  record Slip(String kind, String hint, BooleanSupplier fits) {}

  /** Returns the slip of a bot that has made a mistake, if one fits throughout. */
  static Optional<Slip> find(Ruleset rules, Openings openings) {
    return new Slips(rules, openings)
        .slips.stream().filter(slip -> slip.fits.getAsBoolean()).findFirst();
  }

  private Slips(Ruleset rules, Openings openings) {
    this.rules = rules;
    this.openings = openings;
    whenLost(
        "take 0 in lost positions",
        rules.takes().equals(Rulesets.ANY)
            ? "Your bot takes 0 in lost positions. Passing is illegal: when the formula gives 0,"
                + " take 1."
            : "Your bot takes 0 in lost positions. Passing is illegal: when no take wins, make any"
                + " legal one.",
        answer -> answer.take() == 0);
    whenLost(
        "take too many in lost positions",
        "In lost positions your bot can take more than it may. "
            + (rules.takes().equals(Rulesets.ANY)
                ? "maxTake stays the same when few stones are left, so limit the take by the pile"
                    + " too."
                : rules.takeRule()),
        answer -> answer.take() >= 1 && answer.take() <= answer.at().m());
    if (rules.takes().equals(Rulesets.ANY)) {
      addWrongFormulas();
    } else {
      formula(
          "use the formula for takes of 1 to m",
          "Your bot plays the formula for the game in which any take up to maxTake is legal. "
              + rules.takeRule()
              + " Work out from the smallest pile up which ones are lost.",
          (stones, m) ->
              Rulesets.of(rules.ending()).solver().bestTake(stones, rules.maxTake(stones, m)));
      Stream.of(Rules.values())
          .filter(ending -> ending != rules.ending())
          .forEach(ending -> otherEnding(Rulesets.of(ending, rules.takes())));
    }
  }

  private void addWrongFormulas() {
    int spare = rules.ending() == Rules.NORMAL ? 0 : 1;
    String pile = spare == 0 ? "stones" : "(stones - 1)";
    slips.add(
        new Slip(
            "return the stones left, not the take",
            "Your bot returns the stones that it would leave. Return the stones that it takes.",
            () ->
                where(at -> best(at) != 0)
                        .allMatch(
                            answer -> answer.take() == answer.at().stones() - best(answer.at()))
                    && variety(where(at -> best(at) != 0)) >= MIN_VARIETY));
    formula(
        "swap the two parameters",
        "Your bot has its parameters the other way round. The order is take(stones, maxTake).",
        (stones, m) -> (m - spare) % (stones + 1));
    formula(
        "use the formula for the other ending",
        spare == 1
            ? "Your bot plays stones % (maxTake + 1), the formula for the game in which the last"
                + " stone wins. Here it loses, so one stone must be set aside."
            : "Your bot plays (stones - 1) % (maxTake + 1), the formula for the game in which the"
                + " last stone loses. Under these rules it wins.",
        (stones, m) -> (stones - 1 + spare) % (m + 1));
    String why =
        ": the modulus is wrong. Two takes in a row can always be made to add up to maxTake + 1.";
    List<String> moduli = List.of("(maxTake - 1)", "maxTake", "(maxTake + 1)", "(maxTake + 2)");
    for (int offset : List.of(-1, 0, 2)) {
      formula(
          "use the wrong modulus",
          "Your bot plays " + pile + " % " + moduli.get(offset + 1) + why,
          (stones, m) -> m + offset == 0 ? 0 : (stones - spare) % (m + offset));
    }
    for (int modulus = MIN_VARIETY + 1; modulus <= MAX_FIXED_MODULUS; modulus++) {
      int fixed = modulus;
      formula(
          "use a fixed modulus, whatever m is",
          "Your bot plays " + pile + " % " + fixed + " whatever maxTake is" + why,
          (stones, m) -> (stones - spare) % fixed);
    }
  }

  private void otherEnding(Ruleset other) {
    Predicate<Position> hasChoice =
        at -> other.takeCount(at.stones(), at.m()) > 1 && other.isWon(at.stones(), at.m());
    slips.add(
        new Slip(
            "play for another ending",
            "Your bot is perfect under --rules "
                + Rulesets.label(other.ending())
                + ", but this game ends otherwise. "
                + rules.goal(),
            () ->
                where(at -> !other.isOver(at))
                        .allMatch(answer -> other.isRight(answer.at(), answer.take()))
                    && where(hasChoice).count() >= MIN_CHOICES));
  }

  private void whenLost(String kind, String hint, Predicate<Policy.Answer> lost) {
    Predicate<Policy.Answer> fits =
        answer ->
            best(answer.at()) == 0 ? lost.test(answer) : rules.isRight(answer.at(), answer.take());
    slips.add(new Slip(kind, hint, () -> openings.answers().allMatch(fits)));
  }

  /**
   * Where a formula gives no legal take, bots fall back on all sorts of things, so any answer fits.
   * A formula that is right on this grid explains no mistake.
   */
  private void formula(String kind, String hint, IntBinaryOperator formula) {
    ToIntFunction<Position> take = at -> formula.applyAsInt(at.stones(), at.m());
    Predicate<Position> legal = at -> rules.allows(at, take.applyAsInt(at));
    int telling = Math.min(MIN_VARIETY, Math.max(2, rules.takeCount(Range.MAX, Range.MAX)));
    slips.add(
        new Slip(
            kind,
            hint,
            () ->
                where(legal).allMatch(answer -> answer.take() == take.applyAsInt(answer.at()))
                    && where(legal).anyMatch(answer -> !rules.isRight(answer.at(), answer.take()))
                    && variety(where(legal)) >= telling));
  }

  private Stream<Policy.Answer> where(Predicate<Position> wanted) {
    return openings.answers().filter(answer -> wanted.test(answer.at()));
  }

  private static long variety(Stream<Policy.Answer> answers) {
    return answers.map(Policy.Answer::take).distinct().limit(MIN_VARIETY).count();
  }

  private int best(Position at) {
    return rules.solver().bestTake(at.stones(), at.m());
  }
}
