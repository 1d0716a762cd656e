package dev.ishitori.audit;

import static dev.ishitori.audit.Formula.MAX_TAKE;
import static dev.ishitori.audit.Formula.ONE;
import static dev.ishitori.audit.Formula.STONES;
import static java.util.stream.Collectors.joining;

import dev.ishitori.api.Rules;
import dev.ishitori.audit.Formula.Name;
import dev.ishitori.audit.Formula.Operation;
import dev.ishitori.audit.Formula.Term;
import dev.ishitori.game.Ruleset;
import java.util.ArrayList;
import java.util.List;

/** Says how a formula differs from the right one for takes of 1 to m, without giving that away. */
final class Differences {
  /** There are about 16 ways to change the right formula once, and 64 to lengthen any formula. */
  static final int BITS_PER_CHANGE = 4;

  private static final int BITS_PER_TERM = 6;

  /** With more, it is another idea and no slip in the right one. */
  private static final int MAX_CHANGES = 2;

  private static final Term MODULUS = MAX_TAKE.plus(1);
  private static final String ROUND =
      " Two takes in a row can always be made to add up to maxTake + 1.";
  private static final String BINDING = "% is worked out before + and -: ";

  private final Ruleset rules;
  private final Formula formula;
  private final Term pile;
  private final List<Slip> found = new ArrayList<>();

  Differences(Ruleset rules, Formula formula) {
    this.rules = rules;
    this.formula = formula;
    pile = STONES.plus(rules.ending() == Rules.NORMAL ? 0 : -1);
    if (formula.equals(new Operation(MAX_TAKE.plus(pile.offset()), '%', STONES.plus(1)))) {
      add(
          MistakeKind.SWAPPED,
          "That has the parameters the other way round. The pile comes first, then maxTake.");
    } else if (formula instanceof Operation whole && !compare(whole, MODULUS, pile)) {
      compareWithin(whole);
    }
    if (found.size() > MAX_CHANGES) {
      found.clear();
    }
  }

  /**
   * Returns the bits that it takes to pick this formula: the nearer to the right one, the fewer.
   */
  int cost() {
    return found.isEmpty() ? BITS_PER_TERM * formula.terms() : BITS_PER_CHANGE * found.size();
  }

  /** Returns all the differences, under the kind of the first. */
  Slip slip() {
    if (!found.isEmpty()) {
      return new Slip(found.get(0).kind(), found.stream().map(Slip::hint).collect(joining(" ")));
    }
    if (formula instanceof Term term && term.name() == Name.NONE) {
      return new Slip(MistakeKind.CONSTANT, "The winning take depends on the pile." + ROUND);
    }
    if (formula instanceof Term term && term.name() == Name.STONES) {
      return new Slip(
          MistakeKind.PARENTHESES,
          "If you wrote a remainder, check its parentheses. "
              + BINDING
              + "a - 1 % b is a - (1 % b).");
    }
    return new Slip(
        MistakeKind.FORMULA,
        "Work out from the smallest pile up which piles are lost, and leave one of those." + ROUND);
  }

  /** Looks for a remainder to which something more is done. */
  private void compareWithin(Operation whole) {
    boolean byOne = whole.right().equals(ONE) && (whole.sign() == '+' || whole.sign() == '-');
    if (byOne && whole.left() instanceof Operation inner) {
      if (whole.sign() == '+' && inner.right().equals(MAX_TAKE) && compare(inner, MAX_TAKE, pile)) {
        found.add(0, misplaced("a % b + 1 adds 1 to the remainder, not to b."));
      } else if (whole.sign() == '-'
          && inner.left().equals(pile.plus(1))
          && compare(inner, MODULUS, pile.plus(1))) {
        found.add(0, misplaced("a % b - 1 takes 1 from the remainder, not from a."));
      } else if (compare(inner, MODULUS, pile)) {
        add(
            MistakeKind.OFF_BY_ONE,
            "The " + whole.sign() + " 1 at the end puts the take off by one.");
      }
    } else if (whole.sign() == '-'
        && whole.right() instanceof Operation inner
        && compare(inner, MODULUS, pile)) {
      if (whole.left().equals(STONES)) {
        add(
            MistakeKind.STONES_LEFT,
            "That counts the stones that it would leave. Return the stones that it takes.");
      } else {
        add(
            MistakeKind.FORMULA,
            "The remainder already counts the stones to take: do not subtract it from anything.");
      }
    }
  }

  private static Slip misplaced(String example) {
    return new Slip(MistakeKind.PARENTHESES, "Check the parentheses. " + BINDING + example);
  }

  /** Notes how a division of the pile differs from the wanted one; returns false for all else. */
  private boolean compare(Operation division, Term wantedModulus, Term wantedPile) {
    if (!((division.sign() == '%' || division.sign() == '/')
        && division.left() instanceof Term left
        && left.name() == Name.STONES
        && division.right() instanceof Term right
        && right.name() != Name.STONES)) {
      return false;
    }
    if (division.sign() == '/') {
      add(MistakeKind.DIVISION, "/ says how often a number fits, and % what is left over.");
    }
    if (right.name() == Name.NONE) {
      add(MistakeKind.FIXED_MODULUS, "It divides by " + right + " whatever maxTake is." + ROUND);
    } else if (!right.equals(wantedModulus)) {
      add(MistakeKind.MODULUS, "In it, the modulus is wrong." + ROUND);
    }
    if (left.offset() == -1 - wantedPile.offset()) {
      add(
          MistakeKind.OTHER_ENDING,
          left.offset() == 0
              ? "Dividing the whole pile suits the game in which the last stone wins. Here one"
                  + " stone must be set aside."
              : "Setting one stone aside suits the game in which the last stone loses. Under"
                  + " these rules it wins.");
    } else if (!left.equals(wantedPile)) {
      add(
          MistakeKind.OFF_BY_ONE,
          "The part " + left + " is off: which pile do you want to leave last? " + rules.goal());
    }
    return true;
  }

  private void add(MistakeKind kind, String hint) {
    found.add(new Slip(kind, hint));
  }
}
