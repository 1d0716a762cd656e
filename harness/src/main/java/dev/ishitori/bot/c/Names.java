package dev.ishitori.bot.c;

import static java.util.stream.Collectors.toCollection;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The words of a text that could be names in C. */
final class Names {
  private static final Pattern NAME = Pattern.compile("\\b[A-Za-z_]\\w*+");

  private Names() {}

  /** Returns them in their order. */
  static Set<String> in(String text) {
    return NAME.matcher(text)
        .results()
        .map(MatchResult::group)
        .collect(toCollection(LinkedHashSet::new));
  }

  static Optional<Integer> indexOf(String name, String text) {
    return NAME.matcher(text)
        .results()
        .filter(word -> word.group().equals(name))
        .map(MatchResult::start)
        .findFirst();
  }

  /** Returns the bare name in what the toolchain prints, such as {@code int Ai::take(int)}. */
  static String bare(String declaration) {
    String head = declaration.split("[(<\\[]", 2)[0];
    return NAME.matcher(head).results().map(MatchResult::group).reduce("", (first, last) -> last);
  }
}
