package dev.ishitori.game.match;

import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Solver;

/**
 * Checks and grades moves under one rule set. A grade packs three counts, so that a game's grades
 * can be added up: the move, whether its position was won, and whether it was a blunder.
 *
 * <p>It remembers the grades of small positions, as a look-up costs less than the rules and the
 * solver. So a thread that plays many matches keeps one for them all.
 */
public final class MoveGrader {
  /** The grade of a take that is not legal. */
  static final long ILLEGAL = 0;

  /** A game has fewer moves than a count of this many bits holds. */
  private static final int COUNT_BITS = 21;

  private static final int PILE_BITS = 7;
  private static final int TAKE_BITS = 4;

  private final Ruleset rules;
  private final Solver solver;
  private final long[] known = new long[1 << (PILE_BITS + 2 * TAKE_BITS)];

  public MoveGrader(Ruleset rules) {
    this.rules = rules;
    this.solver = rules.solver();
  }

  Ruleset rules() {
    return rules;
  }

  long grade(int pile, int limit, long take) {
    if (pile >= 1 << PILE_BITS || limit >= 1 << TAKE_BITS || take >>> TAKE_BITS != 0) {
      return workOut(pile, limit, take);
    }
    int index = ((limit << PILE_BITS | pile) << TAKE_BITS) | (int) take;
    long grade = known[index];
    if (grade == ILLEGAL) {
      grade = workOut(pile, limit, take);
      known[index] = grade;
    }
    return grade;
  }

  private long workOut(int pile, int limit, long take) {
    if (!rules.allows(pile, limit, take)) {
      return ILLEGAL;
    }
    int best = solver.bestTake(pile, limit);
    // 1 or 0 by arithmetic: against random play a branch here would be mispredicted half the time.
    return pack(-best >>> 31, solver.blunders(pile, limit, (int) take, best));
  }

  /** Returns the grade of a fault, which is a blunder in a won position. */
  long ofFault(int pile, int limit) {
    int won = rules.isWon(pile, limit) ? 1 : 0;
    return pack(won, won);
  }

  private static long pack(long won, long blunder) {
    return 1 | won << COUNT_BITS | blunder << (2 * COUNT_BITS);
  }

  static long moves(long grades) {
    return grades & ((1 << COUNT_BITS) - 1);
  }

  static long wonPositions(long grades) {
    return moves(grades >>> COUNT_BITS);
  }

  static long blunders(long grades) {
    return grades >>> (2 * COUNT_BITS);
  }
}
