package dev.ishitori.audit;

import static dev.ishitori.audit.MistakeKind.CHANCE;
import static dev.ishitori.audit.MistakeKind.CONSTANT;
import static dev.ishitori.audit.MistakeKind.DIVISION;
import static dev.ishitori.audit.MistakeKind.FALLBACK;
import static dev.ishitori.audit.MistakeKind.FIXED_MODULUS;
import static dev.ishitori.audit.MistakeKind.FORMULA;
import static dev.ishitori.audit.MistakeKind.GREEDY;
import static dev.ishitori.audit.MistakeKind.LARGER_PILES;
import static dev.ishitori.audit.MistakeKind.LARGER_TAKES;
import static dev.ishitori.audit.MistakeKind.LARGEST_TAKE;
import static dev.ishitori.audit.MistakeKind.LOOKAHEAD;
import static dev.ishitori.audit.MistakeKind.MODULUS;
import static dev.ishitori.audit.MistakeKind.OFF_BY_ONE;
import static dev.ishitori.audit.MistakeKind.ONE_STONE;
import static dev.ishitori.audit.MistakeKind.OTHER_ENDING;
import static dev.ishitori.audit.MistakeKind.PARENTHESES;
import static dev.ishitori.audit.MistakeKind.PASS;
import static dev.ishitori.audit.MistakeKind.SMALLEST_TAKE;
import static dev.ishitori.audit.MistakeKind.SMALL_PILES;
import static dev.ishitori.audit.MistakeKind.SPECIAL_CASE;
import static dev.ishitori.audit.MistakeKind.STONES_LEFT;
import static dev.ishitori.audit.MistakeKind.SWAPPED;
import static dev.ishitori.audit.MistakeKind.TIMID;
import static dev.ishitori.audit.MistakeKind.TOO_MANY;
import static java.lang.Math.max;
import static java.lang.Math.min;

import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Wrong programs for the game in which the last stone loses. They are model-labelled. */
final class WrongPrograms {
  /** A program, and the kinds that would be a true account of it; none if it has no pattern. */
  record Wrong(String name, IntBinaryOperator take, List<MistakeKind> kinds) {}

  private final Random dice = new Random(1);

  List<Wrong> firstClass() {
    return List.of(
        of("no parentheses round the modulus", (s, m) -> min(s, (s - 1) % m + 1), PARENTHESES),
        of("none round the pile", (s, m) -> s - 1 % (m + 1), PARENTHESES),
        of("none at all", (s, m) -> s - 1 % m + 1, PARENTHESES),
        of("none round the pile, limited", (s, m) -> fit(s - 1 % (m + 1), s, m), GREEDY),
        of("pile + 1", (s, m) -> fit((s + 1) % (m + 1), s, m), OFF_BY_ONE),
        of("pile - 2", (s, m) -> max(1, (s - 2) % (m + 1)), OFF_BY_ONE),
        of("1 off afterwards", (s, m) -> max(1, s % (m + 1) - 1), PARENTHESES, LARGEST_TAKE),
        of("adds 1 against 0", (s, m) -> best(s, m) + 1, OFF_BY_ONE),
        of("takes 1 less", (s, m) -> max(1, best(s, m) - 1), OFF_BY_ONE),
        of("modulus m", (s, m) -> max(1, (s - 1) % m), MODULUS),
        of("modulus m - 1", (s, m) -> max(1, (s - 1) % (m - 1)), MODULUS),
        of("modulus m + 2", (s, m) -> fit((s - 1) % (m + 2), s, m), MODULUS),
        of("modulus m, else dice", (s, m) -> orDice((s - 1) % m, s, m), MODULUS),
        of("divides", (s, m) -> (s - 1) / (m + 1), DIVISION),
        of("divides, limited", (s, m) -> fit((s - 1) / (m + 1), s, m), DIVISION),
        of("passes", WrongPrograms::best, PASS),
        of("gives up with -1", (s, m) -> or(best(s, m), -1), FALLBACK),
        of("falls back on m", (s, m) -> or(best(s, m), m), TOO_MANY),
        of("falls back on m + 1", (s, m) -> or(best(s, m), m + 1), TOO_MANY, FALLBACK),
        of("falls back on dice from 0", (s, m) -> or(best(s, m), dice.nextInt(m)), FALLBACK),
        of("throws when lost", (s, m) -> best(s, m) * best(s, m) / best(s, m), FALLBACK),
        of("loop with <", (s, m) -> loop(s, m, 1, m - 1), LARGEST_TAKE),
        of("loop from 2", (s, m) -> or(best(s, m) < 2 ? 0 : best(s, m), min(s, m)), SMALLEST_TAKE),
        of("loop to 3", (s, m) -> loop(s, m, 1, 3), LARGER_TAKES),
        of("loop returns in round 1", (s, m) -> loop(s, m, 1, 1), TIMID),
        of("greedy", (s, m) -> min(s, m), GREEDY),
        of("greedy but for one", (s, m) -> fit(s - 1, s, m), GREEDY),
        of("always m", (s, m) -> m, GREEDY),
        of("always 1", (s, m) -> 1, TIMID),
        of("always 2", (s, m) -> fit(2, s, m), CONSTANT),
        of("the starter's 0", (s, m) -> 0, CONSTANT),
        of("dice", (s, m) -> orDice(0, s, m), CHANCE),
        of("dice until the end", (s, m) -> orDice(s <= m + 1 ? s - 1 : 0, s, m), LOOKAHEAD),
        of("m is 3", (s, m) -> fit((s - 1) % 4, s, m), FIXED_MODULUS),
        of("m is 2", (s, m) -> max(1, (s - 1) % 3), FIXED_MODULUS),
        of("other ending", (s, m) -> max(1, s % (m + 1)), OTHER_ENDING),
        of("other ending, else dice", (s, m) -> orDice(s % (m + 1), s, m), OTHER_ENDING),
        of("sees only the end", (s, m) -> s <= m + 1 ? max(1, s - 1) : 1, LOOKAHEAD, TIMID),
        of("depth 4", (s, m) -> search(s, m, 4), LOOKAHEAD),
        of("table of 50", (s, m) -> right(s, m) + (new int[50])[s], LARGER_PILES),
        of("takes a small pile whole", (s, m) -> s <= m ? s : right(s, m), SMALL_PILES),
        of("1 from a small pile", (s, m) -> s <= m + 1 ? 1 : right(s, m), SMALL_PILES),
        of("0 at one stone", (s, m) -> s == 1 ? 0 : right(s, m), ONE_STONE),
        of("returns what is left", (s, m) -> s - right(s, m), STONES_LEFT),
        of("swapped", (s, m) -> right(m, s), SWAPPED),
        of("other ending and modulus", (s, m) -> max(1, s % m), MODULUS),
        of("modulus and small piles", (s, m) -> s <= m ? s : max(1, (s - 1) % m), MODULUS),
        of("fills up to m + 1", (s, m) -> fit(m + 1 - best(s, m), s, m), FORMULA),
        of("halves", (s, m) -> fit(s / 2, s, m), FORMULA, DIVISION),
        of("odd or even", (s, m) -> fit(s % 2 == 0 ? 1 : 2, s, m), FORMULA, FIXED_MODULUS),
        of("by digits", (s, m) -> fit(s / 10 + s % 10 - 3, s, m)),
        of("a ladder of ifs", (s, m) -> fit(s > 70 ? 5 : s > 33 ? 2 : s % 7 == 3 ? 4 : 1, s, m)),
        of("seeded dice", (s, m) -> 1 + new Random(s * 977L + m).nextInt(min(s, m))));
  }

  List<Wrong> secondClass() {
    return List.of(
        of("m is 4", (s, m) -> fit((s - 1) % 5, s, m), FIXED_MODULUS),
        of("m is 3, other ending", (s, m) -> fit(s % 4, s, m), FIXED_MODULUS, OTHER_ENDING),
        of("other ending, passes", (s, m) -> s % (m + 1), OTHER_ENDING),
        of("other ending, else m", (s, m) -> or(s % (m + 1), min(s, m)), OTHER_ENDING),
        of("s % m + 1", (s, m) -> min(s, s % m + 1), PARENTHESES),
        // Its formula is too long to be found, but it is right near the end and nowhere else.
        of("modulus 2m", (s, m) -> fit((s - 1) % (2 * m), s, m), MODULUS, LOOKAHEAD),
        of("m % s", (s, m) -> max(1, m % s), FORMULA, SWAPPED),
        of("s / m", (s, m) -> fit(s / m, s, m), DIVISION, FORMULA),
        of("returns the target", (s, m) -> (s - 1) / (m + 1) * (m + 1) + 1, STONES_LEFT),
        of("half the limit", (s, m) -> fit(m / 2, s, m), FORMULA),
        of("one below the limit", (s, m) -> fit(m - 1, s, m), FORMULA),
        of("limits by m - 1", (s, m) -> fit(best(s, m), s, m - 1), LARGEST_TAKE),
        of("loop in twos", (s, m) -> best(s, m) % 2 == 1 ? best(s, m) : 1),
        of("depth 6, else most", (s, m) -> s <= 3 * m + 3 ? right(s, m) : m, LOOKAHEAD),
        of("greedy above 20", (s, m) -> s > 20 ? m : right(s, m), LARGER_PILES),
        of(
            "opens 21 with 2",
            (s, m) -> s == 21 || s == 20 ? fit(2, s, m) : right(s, m),
            SPECIAL_CASE),
        of("cases for m up to 5", (s, m) -> m <= 5 ? right(s, m) : 1, SPECIAL_CASE),
        of("tosses a coin", (s, m) -> dice.nextBoolean() ? right(s, m) : 1, CHANCE),
        // A second remainder gives the same answers.
        of("< and passes", (s, m) -> best(s, m) < m ? best(s, m) : 0, LARGEST_TAKE, FORMULA),
        of("the pile when lost", (s, m) -> or(best(s, m), s), FALLBACK, TOO_MANY));
  }

  private static Wrong of(String name, IntBinaryOperator take, MistakeKind... kinds) {
    return new Wrong(name, take, List.of(kinds));
  }

  private static int best(int s, int m) {
    return (s - 1) % (m + 1);
  }

  static int right(int s, int m) {
    return max(1, best(s, m));
  }

  private static int fit(int take, int s, int m) {
    return max(1, min(take, min(s, m)));
  }

  private static int or(int take, int fallback) {
    return take == 0 ? fallback : take;
  }

  private int orDice(int take, int s, int m) {
    return or(take, 1 + dice.nextInt(min(s, m)));
  }

  private static int loop(int s, int m, int from, int to) {
    return IntStream.rangeClosed(from, to).filter(t -> t == best(s, m)).findFirst().orElse(1);
  }

  /** Plays as a search does that takes 1 unless it sees a win within so many moves. */
  private static int search(int s, int m, int depth) {
    return (s - 1) / (m + 1) < depth / 2 ? right(s, m) : 1;
  }
}
