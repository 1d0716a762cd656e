package dev.ishitori.course.marks;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What course sites say of an assignment in its column's title. Titles are given as {@link
 * MatchKeys#plain} has them.
 */
final class ColumnTitles {
  /** Brightspace reads a row up to the column of this title. */
  static final Pattern END_OF_LINE = Pattern.compile("end.of.line.indicator");

  private static final String MAXIMUM = "(\\d{1,7}(?:[.,]\\d{1,9})?)";

  /** A column that Blackboard calculates has "up to" before its number. */
  private static final Pattern BLACKBOARD =
      Pattern.compile("(?s).*\\[total pts: " + MAXIMUM + "(?: score)?\\] ?\\|\\d+");

  private static final Pattern BRIGHTSPACE =
      Pattern.compile("(?s).*<numeric max ?points: ?" + MAXIMUM + "(?: [^<]*)?>");

  /** What Canvas, Blackboard and Brightspace put after an assignment's name. */
  private static final Pattern DECORATION =
      Pattern.compile(" ?(\\(\\d+\\)|\\[.*\\] ?\\|\\d+|points grade( <.*>)?|<numeric .*>)");

  private ColumnTitles() {}

  /**
   * Returns what an assignment of Blackboard or Brightspace is out of; nothing for any other
   * column.
   */
  static Optional<BigDecimal> maximum(String title) {
    return Stream.of(BLACKBOARD, BRIGHTSPACE)
        .map(site -> site.matcher(title))
        .filter(Matcher::matches)
        .map(found -> new BigDecimal(found.group(1).replace(',', '.')))
        .findFirst();
  }

  static boolean isOfAssignment(String title, String name) {
    return title.startsWith(name) && DECORATION.matcher(title.substring(name.length())).matches();
  }
}
