package dev.ishitori.cli;

import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Range;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads options' values. Each refusal names the option and what it takes. */
final class Values {
  private Values() {}

  static long whole(String option, @Nullable String text, long fallback, long least, long most) {
    if (text == null) {
      return fallback;
    }
    BigInteger value = text.matches("[+-]?\\d{1,30}") ? new BigInteger(text) : null;
    if (value == null
        || value.compareTo(BigInteger.valueOf(least)) < 0
        || value.compareTo(BigInteger.valueOf(most)) > 0) {
      throw new BadInput(
          option
              + ": '"
              + text
              + "' will not do; give a whole number from "
              + least
              + " to "
              + most);
    }
    return value.longValue();
  }

  static BigDecimal decimal(String option, String text, String least, String most) {
    BigDecimal value =
        text.matches("[+-]?(\\d{1,9}(\\.\\d{0,9})?|\\.\\d{1,9})") ? new BigDecimal(text) : null;
    if (value == null
        || value.compareTo(new BigDecimal(least)) < 0
        || value.compareTo(new BigDecimal(most)) > 0) {
      throw new BadInput(
          option
              + ": '"
              + text
              + "' will not do; give a number from "
              + least
              + " to "
              + most
              + ", with a decimal point if it needs one");
    }
    return value;
  }

  static long millis(String option, String text) {
    return scaled(
        option,
        text,
        Map.of("ms", 1L, "s", 1_000L, "m", 60_000L, "min", 60_000L, "h", 3_600_000L),
        1,
        86_400_000,
        "a time with its unit from 1ms to 24h, such as 500ms or 2s");
  }

  static int megabytes(String option, String text) {
    return (int)
        scaled(
            option,
            text,
            Map.of("m", 1L, "mb", 1L, "g", 1024L, "gb", 1024L),
            32,
            1 << 20,
            "a size with its unit from 32m to 1024g, such as 512m or 2g");
  }

  private static long scaled(
      String option, String text, Map<String, Long> units, long least, long most, String wanted) {
    Matcher parts =
        Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?)([a-z]+)")
            .matcher(text.toLowerCase(Locale.ROOT));
    Long unit = parts.matches() ? units.get(parts.group(2)) : null;
    long value =
        unit == null
            ? -1
            : new BigDecimal(parts.group(1)).multiply(BigDecimal.valueOf(unit)).longValue();
    if (value < least || value > most) {
      throw new BadInput(option + ": '" + text + "' will not do; give " + wanted);
    }
    return value;
  }

  /** Returns a range in its one written form. */
  static String range(String option, String text) {
    try {
      return Range.parse(text).toString();
    } catch (BadInput e) {
      throw new BadInput(option + ": " + e.getMessage());
    }
  }
}
