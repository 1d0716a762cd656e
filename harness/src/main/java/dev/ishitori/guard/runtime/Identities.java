package dev.ishitori.guard.runtime;

import dev.ishitori.game.Seeds;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/**
 * Numbers the objects that have no field for a hash, in the order in which a bot asks about them.
 * It is a list, because in a worker no table can tell such objects apart.
 */
final class Identities {
  private static final int MIN_SWEEP = 4_096;

  private final List<Known> known = new ArrayList<>();
  private int given;
  private int sweepAt = MIN_SWEEP;

  private static final class Known extends WeakReference<Object> {
    final int hash;

    Known(Object value, int hash) {
      super(value);
      this.hash = hash;
    }
  }

  int hashOf(Object value) {
    for (int i = known.size() - 1; i >= 0; i--) {
      if (known.get(i).refersTo(value)) {
        return known.get(i).hash;
      }
    }
    if (known.size() >= sweepAt) {
      // Left to itself, the collector would let the list grow to millions of dead objects.
      System.gc();
      known.removeIf(each -> each.refersTo(null));
      sweepAt = Math.max(MIN_SWEEP, 2 * known.size());
    }
    int hash = (int) (Seeds.child(1, given++) >>> 33);
    known.add(new Known(value, hash));
    return hash;
  }

  void clear() {
    if (given > 0) {
      known.clear();
      given = 0;
      sweepAt = MIN_SWEEP;
    }
  }
}
