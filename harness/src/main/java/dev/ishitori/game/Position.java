package dev.ishitori.game;

import dev.ishitori.common.text.Amounts;
import org.jspecify.annotations.Nullable;

/** A pile, and the most that a move may take. Positions are ordered by stones, then by m. */
public record Position(int stones, int m) implements Comparable<Position> {
  /** A record's own are linked at first use and slow until compiled, which a short job feels. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position at && stones == at.stones && m == at.m;
  }

  @Override
  public int hashCode() {
    return 31 * stones + m;
  }

  @Override
  public int compareTo(Position other) {
    return stones != other.stones
        ? Integer.compare(stones, other.stones)
        : Integer.compare(m, other.m);
  }

  /** Returns the position that a legal take leaves. */
  public Position after(Ruleset rules, int take) {
    return new Position(stones - take, rules.nextM(m, take));
  }

  public String describe() {
    return Amounts.of(stones, "stone") + ", take up to " + Amounts.grouped(m);
  }
}
