package dev.ishitori.bot.c;

import static java.util.stream.Collectors.toCollection;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words of a text that could be names in C. */
final class Names {
  private static final Pattern NAME = Pattern.compile("\\b[A-Za-z_]\\w*+");

  private Names() {}

  static Stream<MatchResult> found(String text) {
    return NAME.matcher(text).results();
  }

  /** Returns them in their order. */
  static Set<String> in(String text) {
    return found(text).map(MatchResult::group).collect(toCollection(LinkedHashSet::new));
  }

  /** Returns the bare name in what the toolchain prints, such as {@code int Ai::take(int)}. */
  static String bare(String declaration) {
    String head = declaration.split("[(<\\[]", 2)[0];
    return found(head).map(MatchResult::group).reduce("", (first, last) -> last);
  }
}
