package dev.ishitori.common.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** Numbers in sentences, alike in every locale. */
public final class Amounts {
  /** What adding up an exact league's chances can leave of nothing. */
  private static final double NOISE = 1e-13;

  private Amounts() {}

  /** Returns, say, "1 stone" or "1,000 stones". */
  public static String of(long count, String noun) {
    return grouped(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** Returns, say, "3 of 1,000 games". */
  public static String outOf(long part, long whole, String noun) {
    return grouped(part) + " of " + of(whole, noun);
  }

  public static String grouped(long number) {
    StringBuilder digits = new StringBuilder(Long.toString(number));
    for (int i = digits.length() - 3; i > (number < 0 ? 1 : 0); i -= 3) {
      digits.insert(i, ',');
    }
    return digits.toString();
  }

  public static BigDecimal rounded(double number, int decimals) {
    double scaled = number * Math.pow(10, decimals);
    long nearest = Math.round(scaled);
    // Tables have a million of these, and only a near tie needs the number's digits.
    return Math.abs(scaled) < 1e11 && Math.abs(scaled - (double) nearest) < 0.499
        ? BigDecimal.valueOf(nearest, decimals)
        : BigDecimal.valueOf(number).setScale(decimals, RoundingMode.HALF_EVEN);
  }

  /** Returns a percentage with two decimals. */
  public static String percent(double share) {
    return rounded(100 * offEnds(share, 0.0001), 2).toPlainString() + "%";
  }

  /**
   * Keeps a share at least {@code step} away from 0 and 1, unless it is one of them, so that only
   * all and nothing round to 100% and 0%.
   */
  public static double offEnds(double share, double step) {
    boolean atAnEnd = share < NOISE || share > 1 - NOISE;
    return atAnEnd ? (double) Math.round(share) : Math.max(step, Math.min(1 - step, share));
  }

  /** Returns a duration as {@code --move-time} takes it. */
  public static String time(long millis) {
    return millis % 1000 == 0 ? millis / 1000 + "s" : millis + "ms";
  }

  /** Returns a number without an exponent or trailing zeros. */
  public static BigDecimal plain(double number) {
    return new BigDecimal(BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
  }

  /**
   * Returns a short time to three digits, as in "1.25 ms". Microseconds are "us", for any terminal.
   */
  public static String nanos(double nanos) {
    List<String> units = List.of("ns", "us", "ms", "s");
    BigDecimal time = BigDecimal.valueOf(nanos).round(new MathContext(3));
    int unit = 0;
    for (; unit < units.size() - 1 && time.doubleValue() >= 1000; unit++) {
      time = time.movePointLeft(3);
    }
    return time.stripTrailingZeros().toPlainString() + " " + units.get(unit);
  }
}
