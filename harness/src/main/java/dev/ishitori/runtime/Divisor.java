package dev.ishitori.runtime;

/** Throws what a division by zero would. */
public final class Divisor {
  private Divisor() {}

  public static int checked(int divisor) {
    return (int) checked((long) divisor);
  }

  public static long checked(long divisor) {
    if (divisor == 0) {
      throw new ArithmeticException("/ by zero");
    }
    return divisor;
  }
}
