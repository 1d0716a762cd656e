package dev.ishitori.course.site;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads the time in a Brightspace folder's name, which is in the language of whoever downloaded it,
 * less its colon.
 */
final class BrightspaceTime {
  private static final String HALF = "[ap]\\.? ?m\\.?|午前|午後|上午|下午";

  /** A date that has a year, and then the time of day. */
  private static final Pattern SHAPE =
      Pattern.compile(
          "(?<date>.{0,30}?(?<!\\d)20\\d\\d(?!\\d).{0,20}?) (?<before>"
              + HALF
              + ")? ?"
              + "(?<hour>\\d\\d?)(?:[:_.h]| h )?(?<minute>\\d\\d) ?(?<after>"
              + HALF
              + "|\\p{L}{1,4}\\.?)?");

  private static final Pattern PART = Pattern.compile("\\d+|[\\p{L}&&[^年月日]]+");
  private static final Set<String> FILLERS = Set.of("a", "as", "at", "de", "kl", "om", "um");

  private BrightspaceTime() {}

  /** Loaded only when some student has several attempts. */
  private static final class Months {
    static final Map<String, Month> BY_NAME = new HashMap<>();

    static {
      for (String language :
          List.of("da", "de", "en", "es", "fr", "it", "nb", "nl", "pt", "sv", "tr")) {
        for (Month month : Month.values()) {
          for (TextStyle style : List.of(TextStyle.FULL, TextStyle.SHORT)) {
            BY_NAME.put(
                plain(month.getDisplayName(style, Locale.forLanguageTag(language)))
                    .replace(".", ""),
                month);
          }
        }
      }
    }

    /** Sites shorten the names in their own ways, so any start will do that only one month has. */
    static Optional<Month> named(String word) {
      List<Month> months =
          BY_NAME.entrySet().stream()
              .filter(each -> word.length() >= 3 && each.getKey().startsWith(word))
              .map(Map.Entry::getValue)
              .distinct()
              .toList();
      return months.size() == 1 ? Optional.of(months.get(0)) : Optional.empty();
    }
  }

  static boolean looksLikeOne(String text) {
    return SHAPE.matcher(plain(text)).matches();
  }

  /**
   * Returns nothing for a word that is not known, or where day and month could be either way round.
   */
  static Optional<LocalDateTime> parse(String text) {
    Matcher time = SHAPE.matcher(plain(text));
    if (!time.matches()) {
      return Optional.empty();
    }
    String half = time.group("before") != null ? time.group("before") : time.group("after");
    int hour = Integer.parseInt(time.group("hour"));
    if (half != null) {
      if (!half.matches(HALF)) {
        return Optional.empty();
      }
      hour = hour % 12 + (half.matches("p.*|午後|下午") ? 12 : 0);
    }
    try {
      LocalTime clock = LocalTime.of(hour, Integer.parseInt(time.group("minute")));
      return date(time.group("date")).map(clock::atDate);
    } catch (DateTimeException | NumberFormatException e) {
      return Optional.empty();
    }
  }

  private static Optional<LocalDate> date(String text) {
    List<String> words = new ArrayList<>();
    List<Integer> numbers = new ArrayList<>();
    for (String part : PART.matcher(text).results().map(MatchResult::group).toList()) {
      if (Character.isDigit(part.charAt(0))) {
        numbers.add(Integer.valueOf(part));
      } else if (!FILLERS.contains(part)) {
        words.add(part);
      }
    }
    if (words.size() == 1 && numbers.size() == 2) {
      return Months.named(words.get(0))
          .map(month -> LocalDate.of(Collections.max(numbers), month, Collections.min(numbers)));
    }
    return words.isEmpty() && numbers.size() == 3 && numbers.get(0) >= 2000
        ? Optional.of(LocalDate.of(numbers.get(0), numbers.get(1), numbers.get(2)))
        : Optional.empty();
  }

  private static String plain(String text) {
    return StringUtils.stripAccents(text.toLowerCase(Locale.ROOT)).replaceAll("\\h+", " ");
  }
}
