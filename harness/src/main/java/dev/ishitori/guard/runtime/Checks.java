package dev.ishitori.guard.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Throws what the JVM would for a divisor or an index. A null array is left to the JVM, whose
 * message names the variable.
 */
public final class Checks {
  private Checks() {}

  public static int divisor(int divisor) {
    return (int) divisor((long) divisor);
  }

  public static long divisor(long divisor) {
    if (divisor == 0) {
      throw new ArithmeticException("/ by zero");
    }
    return divisor;
  }

  public static void index(int @Nullable [] array, int index) {
    if (array != null) {
      requireInside(array.length, index);
    }
  }

  @SuppressWarnings("AvoidObjectArrays")
  public static void index(Object @Nullable [] array, int index) {
    if (array != null) {
      requireInside(array.length, index);
    }
  }

  /** The JVM has one instruction for arrays of bytes and of booleans. */
  public static void index(@Nullable Object array, int index) {
    if (array != null) {
      requireInside(
          array instanceof boolean[] flags ? flags.length : ((byte[]) array).length, index);
    }
  }

  private static void requireInside(int length, int index) {
    if (index < 0 || index >= length) {
      throw outside(length, index);
    }
  }

  private static RuntimeException outside(int length, int index) {
    return new ArrayIndexOutOfBoundsException(
        "Index " + index + " out of bounds for length " + length);
  }
}
