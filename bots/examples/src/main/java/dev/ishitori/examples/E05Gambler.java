package dev.ishitori.examples;

import dev.ishitori.api.Bot;

/**
 * 5. Randomness: play perfectly, and hope for a mistake in lost positions.
 *
 * <p>{@code Math.random()} follows the run's seed, as do {@code new Random()} and {@code
 * Game.random()}, so this bot's games repeat exactly.
 */
public final class E05Gambler implements Bot {
  @Override
  public int take(int stones, int maxTake) {
    int take = (stones - 1) % (maxTake + 1);
    if (take != 0) {
      return take;
    }
    // maxTake can be more than the pile holds.
    int most = Math.max(1, Math.min(maxTake, stones - 1));
    return 1 + (int) (Math.random() * most);
  }
}
