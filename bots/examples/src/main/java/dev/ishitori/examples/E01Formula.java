package dev.ishitori.examples;

/**
 * 1. The textbook formula as a plain function.
 *
 * <p>A bot needs no imports: any class with {@code int take(int, int)} will do.
 */
public final class E01Formula {
  private E01Formula() {}

  /** Leaves 1 more than a multiple of {@code maxTake + 1}, which the opponent cannot escape. */
  public static int take(int stones, int maxTake) {
    int take = (stones - 1) % (maxTake + 1);
    // 0 means that the position is lost. Passing is illegal, so take something.
    return take == 0 ? 1 : take;
  }
}
