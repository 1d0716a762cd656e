package dev.ishitori.tournament;

import static java.util.Objects.requireNonNull;

import dev.ishitori.game.match.Slice;
import dev.ishitori.plan.Shard;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Cuts matches into slices, and yields those of one shard. The cuts depend on the plan and the
 * number of shards alone.
 */
final class Slices implements Iterator<Slice> {
  private static final int MIN_SLICES = 128;
  private static final int MIN_SLICES_A_SHARD = 16;
  private static final long MIN_GAMES = 16;
  private static final long MAX_GAMES = 4_000_000;

  private final Pairings pairings;
  private final long games;
  private final Shard shard;
  private final Predicate<Slice> wanted;
  private final long length;
  private int match;
  private long from;
  private long number;
  private @Nullable Slice next;

  /** {@code wanted} is asked about a slice as late as possible. */
  Slices(Pairings pairings, long games, Shard shard, Predicate<Slice> wanted) {
    this.pairings = pairings;
    this.games = games;
    this.shard = shard;
    this.wanted = wanted;
    long pieces =
        1L
            + (Math.max(MIN_SLICES, MIN_SLICES_A_SHARD * shard.count()) - 1)
                / Math.max(1, pairings.count());
    length = Math.max(MIN_GAMES, Math.min(MAX_GAMES, 1 + (games - 1) / pieces));
  }

  @Override
  public boolean hasNext() {
    while (next == null && match < pairings.count()) {
      long to = pairings.isDivisible(match) ? Math.min(games, from + length) : games;
      if (shard.owns(number++)) {
        Slice slice = pairings.slice(match, from, to);
        next = wanted.test(slice) ? slice : null;
      }
      from = to % games;
      if (from == 0) {
        match++;
      }
    }
    return next != null;
  }

  @Override
  public Slice next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    Slice slice = requireNonNull(next);
    next = null;
    return slice;
  }
}
