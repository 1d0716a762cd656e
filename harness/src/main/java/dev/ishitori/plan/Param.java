package dev.ishitori.plan;

import dev.ishitori.failure.BadInput;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One {@code --param}.
 *
 * @param bot the bot that it is for, or null for every bot that has the key
 * @param values in the order in which they were typed
 */
public record Param(@Nullable String bot, String key, List<String> values) {
  public static final Option<Param> OPTION =
      Option.of("--param", Param::parse)
          .described(
              "[BOT.]KEY=VALUES",
              "Enter a bot once for each value of a field, global or macro, as in depth=1..10.");

  private static final int MAX_LENGTH = 100;
  private static final Pattern FORM =
      Pattern.compile("(?:([^=]+)\\.)?([\\p{L}_$][\\p{L}\\d_$]*) *=(\\P{Cntrl}*)");
  private static final String NUMBER = "(-?\\d{1,18}(?:\\.\\d{1,18})?)";
  private static final Pattern RANGE =
      Pattern.compile(NUMBER + " *(?:\\.\\.|-) *" + NUMBER + "(?::" + NUMBER + ")?");

  private static Param parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw refusal(text, "[BOT.]KEY=VALUES, such as depth=1..10 or Search.style=bold,shy");
    }
    Set<String> values = new LinkedHashSet<>();
    for (String item : parts.group(3).split(",", -1)) {
      values.addAll(valuesOf(item.strip()));
    }
    return new Param(parts.group(1), parts.group(2), List.copyOf(values));
  }

  private static List<String> valuesOf(String item) {
    Matcher range = RANGE.matcher(item);
    if (!range.matches()) {
      if (item.isEmpty() || item.length() > MAX_LENGTH || item.matches("[-\\d.]*\\.\\.[^/]*")) {
        throw refusal(item, "a range such as 1..10, or a value of 1 to 100 characters");
      }
      // C would read 010 as octal, and Python not at all.
      return List.of(item.matches("-?\\d+") ? new BigDecimal(item).toPlainString() : item);
    }
    BigDecimal from = new BigDecimal(range.group(1));
    BigDecimal to = new BigDecimal(range.group(2));
    BigDecimal step = range.group(3) == null ? BigDecimal.ONE : new BigDecimal(range.group(3));
    boolean lacksStep = range.group(3) == null && from.scale() + to.scale() > 0;
    if (from.compareTo(to) > 0 || step.signum() <= 0 || lacksStep) {
      throw refusal(item, "a range that rises, such as 1..10, or with its step, 0..1:0.25");
    }
    List<String> values = new ArrayList<>();
    for (BigDecimal value = from; value.compareTo(to) <= 0; value = value.add(step)) {
      if (values.size() == EntrantLoader.MAX_ENTRANTS) {
        throw refusal(item, "at most 5,000 values");
      }
      values.add(value.stripTrailingZeros().toPlainString());
    }
    return values;
  }

  private static BadInput refusal(String text, String wanted) {
    return Option.refusal(OPTION.name(), text, wanted);
  }
}
