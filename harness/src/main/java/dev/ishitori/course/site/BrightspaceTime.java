package dev.ishitori.course.site;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.time.LocalDateTime;
import java.time.Month;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads the time in a Brightspace folder's name, which is in the language of whoever downloaded it,
 * less its colon.
 */
final class BrightspaceTime {
  private static final String MORNING = "a\\.? ?m\\.?|午前|上午";
  private static final String AFTERNOON = "p\\.? ?m\\.?|午後|下午";
  private static final String HALF = MORNING + "|" + AFTERNOON;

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

  private static final Map<Month, List<String>> NAMES =
      Stream.of(Month.values())
          .collect(Collectors.toUnmodifiableMap(month -> month, BrightspaceTime::names));

  /** None has day and month as numbers before the year, as they could be either way round. */
  private static final DateTimeFormatter FORMS =
      DateTimeFormatter.ofPattern(
              "[MMM d uuuu][d MMM uuuu][uuuu MMM d][uuuu M d] [K:mm a][H:mm]", Locale.US)
          .withResolverStyle(ResolverStyle.STRICT);

  private BrightspaceTime() {}

  static boolean looksLikeOne(String text) {
    return SHAPE.matcher(plain(text)).matches();
  }

  /** Returns nothing for a word or a form that is not known. */
  static Optional<LocalDateTime> parse(String text) {
    Matcher time = SHAPE.matcher(plain(text));
    if (!time.matches()) {
      return Optional.empty();
    }
    String date =
        PART.matcher(time.group("date"))
            .results()
            .map(MatchResult::group)
            .filter(part -> !FILLERS.contains(part))
            .map(BrightspaceTime::month)
            .collect(joining(" "));
    String half =
        requireNonNullElse(time.group("before"), requireNonNullElse(time.group("after"), ""))
            .replaceFirst("^(" + MORNING + ")$", "AM")
            .replaceFirst("^(" + AFTERNOON + ")$", "PM");
    int hour = Integer.parseInt(time.group("hour"));
    try {
      String english =
          "%s %s:%s %s"
              .formatted(date, half.isEmpty() ? hour : hour % 12, time.group("minute"), half);
      return Optional.of(LocalDateTime.parse(english.strip(), FORMS));
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }

  /**
   * Returns a month's name as {@link #FORMS} has it, and any other word as it is. Sites shorten the
   * names in their own ways, so any start will do that only one month has.
   */
  private static String month(String word) {
    List<Month> months =
        NAMES.entrySet().stream()
            .filter(each -> each.getValue().stream().anyMatch(name -> name.startsWith(word)))
            .map(Map.Entry::getKey)
            .toList();
    return word.length() >= 3 && months.size() == 1
        ? months.get(0).getDisplayName(TextStyle.SHORT, Locale.US)
        : word;
  }

  private static List<String> names(Month month) {
    List<String> names = new ArrayList<>();
    for (String language :
        List.of("da", "de", "en", "es", "fr", "it", "nb", "nl", "pt", "sv", "tr")) {
      names.add(plain(month.getDisplayName(TextStyle.FULL, Locale.forLanguageTag(language))));
      names.add(plain(month.getDisplayName(TextStyle.SHORT, Locale.forLanguageTag(language))));
    }
    return List.copyOf(names);
  }

  private static String plain(String text) {
    return StringUtils.stripAccents(text.toLowerCase(Locale.ROOT)).replaceAll("\\h+", " ");
  }
}
