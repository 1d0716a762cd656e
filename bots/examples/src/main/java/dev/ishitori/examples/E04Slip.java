package dev.ishitori.examples;

import dev.ishitori.api.Bot;

/**
 * 4. A bot with a bug: {@code maxTake - 1} where the formula has {@code maxTake + 1}.
 *
 * <p>It still beats {@code random} more often than not. Audit it to see the slip named.
 */
public final class E04Slip implements Bot {
  @Override
  public int take(int stones, int maxTake) {
    int take = (stones - 1) % (maxTake - 1);
    return take == 0 ? 1 : take;
  }
}
