package dev.ishitori.audit;

import java.util.Locale;

/** The kinds of mistake by which a class is grouped. Instructors' files hold their labels. */
public enum MistakeKind {
  PARENTHESES("misplace parentheses"),
  OFF_BY_ONE("get the formula wrong by a stone or two"),
  MODULUS("use the wrong modulus"),
  FIXED_MODULUS("use a fixed modulus, whatever m is"),
  DIVISION("divide instead of taking the remainder"),
  OTHER_ENDING("use the formula for the other ending"),
  OTHER_TAKES("use the formula for takes of 1 to m"),
  STONES_LEFT("return the stones left, not the take"),
  SWAPPED("swap the two parameters"),
  FORMULA("use some other formula"),
  PASS("take 0 in lost positions"),
  TOO_MANY("take too many in lost positions"),
  FALLBACK("make no legal move in lost positions"),
  ONE_STONE("err only at 1 stone"),
  SMALL_PILES("err only on small piles"),
  LARGER_PILES("err only on larger piles"),
  LOOKAHEAD("play well only near the end"),
  LARGEST_TAKE("overlook the largest take"),
  SMALLEST_TAKE("overlook the take of 1"),
  LARGER_TAKES("overlook the larger takes"),
  SPECIAL_CASE("err only at some piles or some m"),
  TIMID("take the least every time"),
  GREEDY("take the most every time"),
  CONSTANT("give the same answer every time"),
  CHANCE("blunder with moves that vary"),
  // From here on they say what happens, but not why.
  WHOLE_GAMES("get every opening right, but not whole games"),
  ILLEGAL("make an illegal move"),
  EXCEPTION("throw an exception"),
  TOO_LONG("run too long"),
  MEMORY("run out of memory"),
  EXIT("stop without a move"),
  FORBIDDEN("make a forbidden call"),
  UNEXPLAINED("blunder in a way that no hint explains");

  private final String deed;

  MistakeKind(String deed) {
    this.deed = deed;
  }

  /** Returns its name for users, such as {@code other-ending}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /**
   * Returns words that follow a number of bots, as in "17 use ...". They start with a verb that
   * takes a plain s in the singular.
   */
  public String deed() {
    return deed;
  }

  /** Returns whether it is a named slip, which explains the bot's wrong answers. */
  public boolean isSlip() {
    return compareTo(WHOLE_GAMES) < 0;
  }
}
