package dev.ishitori.bot.driver;

import dev.ishitori.game.Draws;
import dev.ishitori.game.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The answers that a driver has proved its bot would give again, and that need no more asking. */
final class Settled {
  private static final int MAX_ANSWERS = 100_000;

  private record Steered(Position at, List<Integer> outcomes) {}

  private record Drawn(long take, List<Integer> bounds) {}

  private final Map<Position, Long> undrawn = new HashMap<>();
  private final Map<Steered, Drawn> drawn = new HashMap<>();

  /** Notes an answer for which nothing was drawn, or only what {@code draws} decided. */
  void add(Position at, @Nullable Draws draws, long take) {
    if (!hasRoomFor(1)) {
      return;
    }
    if (draws == null || draws.bounds().isEmpty()) {
      undrawn.put(at, take);
    } else {
      drawn.put(steered(at, draws), new Drawn(take, List.copyOf(draws.bounds())));
    }
  }

  /** Returns the take if it is settled, and then tells {@code draws} what the bot would draw. */
  @Nullable Long take(Position at, @Nullable Draws draws) {
    Long take = undrawn.get(at);
    if (take != null || draws == null || draws.outcomes() == null) {
      return take;
    }
    Drawn known = drawn.get(steered(at, draws));
    if (known == null) {
      return null;
    }
    known.bounds.forEach(draws::next);
    return known.take;
  }

  private static Steered steered(Position at, Draws draws) {
    int[] outcomes = draws.outcomes();
    return new Steered(at, outcomes == null ? List.of() : IntStream.of(outcomes).boxed().toList());
  }

  boolean isEmpty() {
    return undrawn.isEmpty();
  }

  boolean hasRoomFor(int more) {
    return undrawn.size() + drawn.size() + more <= MAX_ANSWERS;
  }

  void clear() {
    undrawn.clear();
    drawn.clear();
  }
}
