package dev.ishitori.bot.c;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the functions of C in which a missing return is a fault. */
final class Returns {
  private static final Pattern TAKES_A_VALUE =
      Pattern.compile("(?:[-=+*/%<>!\\[]|\\breturn|(?<!for ?)\\() ?$");

  private Returns() {}

  /**
   * Returns the functions whose value every caller uses. C lets any other end without one, as
   * textbooks do with procedures that are declared int.
   */
  static Set<String> valued(Sources sources, List<Source> glue) {
    String code =
        Stream.concat(
                sources.routines().filter(each -> !each.isMain()).map(Routine::body),
                glue.stream().map(each -> each.code))
            .collect(joining(" "))
            .replaceAll("\\s+", " ");
    Set<String> valued =
        sources.routines().map(Routine::name).collect(Collectors.toCollection(HashSet::new));
    Words.NAME
        .matcher(code)
        .results()
        .filter(
            name ->
                valued.contains(name.group())
                    && (code.startsWith("(", name.end()) || code.startsWith(" (", name.end())))
        .filter(
            name ->
                !TAKES_A_VALUE
                    .matcher(code.substring(Math.max(0, name.start() - 10), name.start()))
                    .find())
        .map(MatchResult::group)
        .toList()
        .forEach(valued::remove);
    sources.all.forEach(file -> valued.removeAll(file.inMacros));
    valued.retainAll(Words.in(code));
    return valued;
  }
}
