package dev.ishitori.audit;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The answers that are worth trying at one of a program's opening questions. */
final class Offers {
  static final String NAME = "Ann";

  /** So many are taken from each part of a question. */
  static final int MAX_OF_A_KIND = 6;

  private static final int MAX_LEVEL = 9;

  /** A word that is quoted, bracketed or beside a slash, or a letter that labels a line. */
  private static final Pattern OFFER =
      Pattern.compile(
          "(?<=[/\\[(<\"«「]| ')\\p{L}+|\\p{L}++(?=[/\\])>\"»」])|(?m)(?<=^|\\s)[A-Za-z](?= ?[:=.-]"
              + " )");

  private static final Pattern WORD = Pattern.compile("\\p{L}+");

  private Offers() {}

  /**
   * Returns the answers that a question may want: its own numbers and words, and the usual ones.
   */
  static Set<String> of(Screen question) {
    Set<String> offers = new LinkedHashSet<>();
    last(question.numbers().stream().distinct().map(String::valueOf)).forEach(offers::add);
    last(words(OFFER, question.text())).forEach(offers::add);
    offers.addAll(List.of("1", "2", "y", "n", "Y", "N", "0", "", NAME));
    last(words(WORD, question.lastLine())).forEach(offers::add);
    String above = StringUtils.substringBeforeLast(question.text(), question.lastLine());
    last(words(WORD, above)).forEach(offers::add);
    return offers;
  }

  /** Adds the small numbers to {@link #of}, as a menu may show only the ends of its range. */
  static Set<String> withLevels(Screen question) {
    Set<String> offers = of(question);
    IntStream.rangeClosed(3, MAX_LEVEL).mapToObj(String::valueOf).forEach(offers::add);
    return offers;
  }

  /** Returns the choices that a question names. If one is a plain word, so may the others be. */
  static List<String> named(Screen question, String chosen) {
    boolean plain = chosen.matches("\\p{L}{2,}") && question.text().contains(chosen);
    Stream<String> words = words(plain ? WORD : OFFER, question.text());
    return Stream.concat(question.numbers().stream().map(String::valueOf), words)
        .distinct()
        .toList();
  }

  static Stream<String> words(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(MatchResult::group).distinct();
  }

  private static List<String> last(Stream<String> stream) {
    List<String> all = stream.toList();
    return all.subList(Math.max(0, all.size() - MAX_OF_A_KIND), all.size());
  }
}
