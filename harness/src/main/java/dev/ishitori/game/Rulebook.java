package dev.ishitori.game;

import dev.ishitori.api.Rules;
import dev.ishitori.failure.BadInput;
import java.util.Locale;

/** What each rule set allows, and which take wins under it. */
public final class Rulebook {
  private Rulebook() {}

  /** Returns the name that {@code --rules} takes. */
  public static String label(Rules rules) {
    return rules.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static Rules parse(String label) {
    for (Rules rules : Rules.values()) {
      if (label(rules).equalsIgnoreCase(label)) {
        return rules;
      }
    }
    throw new BadInput(
        "there are no rules called '" + label + "'; use misere, leave-one or normal");
  }

  /** Returns the pile at which the game is over. */
  public static int finalPile(Rules rules) {
    return rules == Rules.LEAVE_ONE ? 1 : 0;
  }

  /** Returns whether the player who faces the final pile is the winner. */
  public static boolean finalPileWins(Rules rules) {
    return rules == Rules.MISERE;
  }

  public static int mostAllowed(Rules rules, int stones, int m) {
    return Math.min(m, stones - finalPile(rules));
  }

  /** Returns the one take that wins, or 0 in a lost position. */
  public static int winningTake(Rules rules, int stones, int m) {
    return (rules == Rules.NORMAL ? stones : stones - 1) % (m + 1);
  }

  /** Returns whether a legal take gives a won position away. */
  public static boolean isBlunder(Rules rules, int stones, int m, int take) {
    int best = winningTake(rules, stones, m);
    return best != 0 && take != best;
  }

  /** Says which take wins a won position, as in "taking 2 leaves 1 and wins". */
  public static String howToWin(Rules rules, int stones, int m) {
    int best = winningTake(rules, stones, m);
    return "taking " + best + " leaves " + (stones - best) + " and wins";
  }

  /** Says why a take is illegal, as in "more than the 3 in the pile". */
  public static String whyIllegal(int stones, int m, long take) {
    if (take < 1) {
      return "the least is 1";
    }
    if (take > stones) {
      return "the pile holds only " + stones;
    }
    return take > m ? "the most is " + m : "the last stone must stay";
  }
}
