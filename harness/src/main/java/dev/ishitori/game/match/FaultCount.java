package dev.ishitori.game.match;

/**
 * How often a bot made one kind of fault, with the smallest example: fewest stones, then least m,
 * then least n.
 */
public record FaultCount(FaultKind kind, long count, int n, int m, int stones, String detail) {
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
    return kind == FaultKind.FORBIDDEN ? detail + "; --trust NAME lifts the guard" : detail;
  }
}
