package dev.ishitori.plan;

import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Range;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One thing that a user can set. The command line and the API both read values through it, so they
 * refuse the same ones in the same words.
 *
 * @param label what stands for the value in the help; empty for a flag
 * @param words the values that a shell may offer
 */
public record Option<T>(
    String name,
    String label,
    String help,
    List<String> words,
    Input input,
    Function<String, T> reader) {
  private static final Pattern AMOUNT = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?)([a-z]+)");

  /** How a value names a file that is read. In an argument file, its path starts from that file. */
  public enum Input {
    NONE,
    PATH,
    /** A path, unless it is a bare name for the system to look up. */
    PROGRAM,
    BOT
  }

  /** Options that the help lists together. */
  public record Group(String heading, List<Option<?>> options) {
    public Group(String heading, Option<?>... options) {
      this(heading, List.of(options));
    }
  }

  /** Returns the value that a text stands for, or throws a {@link BadInput} that says why not. */
  public T read(String text) {
    return reader.apply(text);
  }

  public Option<T> described(String valueLabel, String sentence) {
    return new Option<>(name, valueLabel, sentence, words, input, reader);
  }

  Option<T> offering(String... values) {
    return new Option<>(name, label, help, List.of(values), input, reader);
  }

  public Option<T> naming(Input kind) {
    return new Option<>(name, label, help, words, kind, reader);
  }

  public static <T> Option<T> of(String name, Function<String, T> reader) {
    return new Option<>(name, "", "", List.of(), Input.NONE, reader);
  }

  public static Option<Boolean> flag(String name, String help) {
    return of(name, Boolean::valueOf).described("", help);
  }

  public static Option<String> text(String name) {
    return of(name, Function.identity());
  }

  /** Takes a file or a folder that is read. */
  public static Option<Path> path(String name) {
    return output(name).naming(Input.PATH);
  }

  /** Takes a file or a folder that is only written. */
  public static Option<Path> output(String name) {
    return of(name, Path::of);
  }

  /** Takes one of some words, in any case. */
  public static Option<String> word(String name, String... words) {
    return of(
            name,
            text -> {
              String word = text.toLowerCase(Locale.ROOT);
              List<String> all = List.of(words);
              if (!all.contains(word)) {
                int last = words.length - 1;
                throw refusal(
                    name, text, String.join(", ", all.subList(0, last)) + " or " + words[last]);
              }
              return word;
            })
        .offering(words);
  }

  public static Option<Long> whole(String name, long min, long max) {
    return of(name, text -> wholeNumber(name, text, min, max));
  }

  public static Option<Integer> count(String name, int min, int max) {
    return of(name, text -> (int) wholeNumber(name, text, min, max));
  }

  private static long wholeNumber(String name, String text, long min, long max) {
    if (!text.matches("[+-]?\\d{1,30}") || !isWithin(text, "" + min, "" + max)) {
      throw refusal(name, text, "a whole number from " + min + " to " + max);
    }
    return Long.parseLong(text);
  }

  public static Option<BigDecimal> decimal(String name, String min, String max) {
    return of(
        name,
        text -> {
          if (!text.matches("[+-]?(\\d{1,9}(\\.\\d{0,30})?|\\.\\d{1,30})")
              || !isWithin(text, min, max)) {
            throw refusal(
                name,
                text,
                "a number from " + min + " to " + max + ", with a decimal point if it needs one");
          }
          return new BigDecimal(text);
        });
  }

  private static boolean isWithin(String number, String min, String max) {
    BigDecimal value = new BigDecimal(number);
    return value.compareTo(new BigDecimal(min)) >= 0 && value.compareTo(new BigDecimal(max)) <= 0;
  }

  /** Takes a time with its unit, and gives milliseconds. */
  static Option<Long> millis(String name) {
    Map<String, Long> units =
        Map.of("ms", 1L, "s", 1_000L, "m", 60_000L, "min", 60_000L, "h", 3_600_000L);
    return amount(
        name, units, 1, 86_400_000, "a time with its unit from 1ms to 24h, such as 500ms or 2s");
  }

  /** Takes a number followed by one of the {@code units}, and gives their product. */
  static Option<Long> amount(
      String name, Map<String, Long> units, long min, long max, String wanted) {
    return of(
        name,
        text -> {
          Matcher parts = AMOUNT.matcher(text.toLowerCase(Locale.ROOT));
          long unit = parts.matches() ? units.getOrDefault(parts.group(2), 0L) : 0;
          long value =
              unit == 0
                  ? 0
                  : new BigDecimal(parts.group(1)).multiply(BigDecimal.valueOf(unit)).longValue();
          if (value < min || value > max) {
            throw refusal(name, text, wanted);
          }
          return value;
        });
  }

  /** Takes a range, and gives it in its one written form. */
  public static Option<String> range(String name) {
    return of(
        name,
        text -> {
          try {
            return Range.parse(text).toString();
          } catch (BadInput e) {
            throw new BadInput(name + ": " + e.getMessage());
          }
        });
  }

  static Option<Charset> charset(String name) {
    return of(
        name,
        text -> {
          try {
            // Java knows Windows's code page 932 by another name, and gives that one to IBM's.
            return Charset.forName(text.equalsIgnoreCase("cp932") ? "windows-31j" : text);
          } catch (IllegalArgumentException e) {
            throw new BadInput(
                name + ": there is no encoding called '" + text + "'; try CP932, CP437 or UTF-8");
          }
        });
  }

  public static BadInput refusal(String name, String text, String wanted) {
    return new BadInput(name + ": '" + text + "' will not do; give " + wanted);
  }
}
