package dev.ishitori.game.match;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * How often a bot made one kind of fault, with the smallest example: fewest stones, then least m,
 * then least n.
 */
public record FaultCount(FaultKind kind, long count, int n, int m, int stones, String detail) {
  /**
   * Parts a detail in two: what happened, and then what the user of the harness can do, which no
   * student is told. Python's driver writes it too.
   */
  public static final String BEFORE_REMEDY = "; remedy: ";

  private static final String TRUST = "--trust NAME lifts the guard";

  /** Returns the part of a fault's detail that anyone may read. */
  public static String withoutRemedy(String detail) {
    return detail.split(BEFORE_REMEDY, 2)[0];
  }

  /** Returns whether the given position is smaller than this example's. */
  public boolean isLargerThan(int otherStones, int otherM, int otherN) {
    if (stones != otherStones) {
      return stones > otherStones;
    }
    return m != otherM ? m > otherM : n > otherN;
  }

  /** Adds later faults of the same kind. Of equal examples the earlier stays. */
  public FaultCount plus(FaultCount later) {
    return (isLargerThan(later.stones, later.m, later.n) ? later : this)
        .withCount(count + later.count);
  }

  public FaultCount withCount(long total) {
    return new FaultCount(kind, total, n, m, stones, detail);
  }

  /** Returns the detail with what the user of the harness can do, which no student is told. */
  public String detailWithRemedy() {
    return kind == FaultKind.FORBIDDEN ? detail + "; " + TRUST : detail;
  }

  /** Returns that advice alone, if there is any. */
  public Optional<String> remedy() {
    return kind == FaultKind.FORBIDDEN
        ? Optional.of(TRUST)
        : Stream.of(detail.split(BEFORE_REMEDY, 2)).skip(1).findFirst();
  }
}
