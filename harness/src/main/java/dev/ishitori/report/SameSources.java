package dev.ishitori.report;

import dev.ishitori.bot.OwnSources;
import dev.ishitori.bot.Tokens;
import dev.ishitori.bot.starter.StarterSources;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds sources that are the same but for comments and spacing, where that is unlikely to be
 * chance.
 *
 * <p>Code is compared in phrases of a few tokens. Those of our starters are nobody's own, and nor
 * are those that many in the class have, which is how a course's own starter is known.
 */
final class SameSources {
  private static final int PHRASE = 4;

  /** The plain formula has up to some 25 words with all its guards. */
  private static final int MIN_OWN_WORDS = 28;

  /** A phrase is usual if one in so many programs of its language have it, and two others. */
  private static final int USUAL_ONE_IN = 5;

  private final Set<List<String>> ofStarters = new HashSet<>();

  /** For each language, who has each program, as the tokens of its files. */
  private final Map<String, Map<List<String>, List<String>>> languages = new LinkedHashMap<>();

  SameSources() {
    StarterSources.all().forEach(file -> ofStarters.addAll(phrases(Tokens.of(file))));
  }

  void add(String author, String language, OwnSources sources) {
    List<String> program =
        sources.files().stream()
            .map(Tokens::of)
            .filter(file -> wordsOutside(file, ofStarters::contains) > 0)
            // The files' names and order say nothing.
            .sorted(Comparator.comparingInt(List::hashCode))
            .flatMap(List::stream)
            .toList();
    if (!sources.isCut() && !program.isEmpty()) {
      languages
          .computeIfAbsent(language, unused -> new LinkedHashMap<>())
          .computeIfAbsent(program, unused -> new ArrayList<>())
          .add(author);
    }
  }

  List<List<String>> groups() {
    return languages.values().stream().flatMap(this::groups).toList();
  }

  private Stream<List<String>> groups(Map<List<String>, List<String>> authors) {
    List<List<String>> shared =
        authors.entrySet().stream()
            .filter(each -> each.getValue().size() > 1)
            .map(Map.Entry::getKey)
            .toList();
    Map<List<String>, Integer> uses = new HashMap<>();
    shared.forEach(program -> phrases(program).forEach(phrase -> uses.put(phrase, 0)));
    for (List<String> program : authors.keySet()) {
      phrases(program).forEach(phrase -> uses.computeIfPresent(phrase, (key, count) -> count + 1));
    }
    int many = Math.max(3, authors.size() / USUAL_ONE_IN);
    Predicate<List<String>> usual =
        phrase -> ofStarters.contains(phrase) || uses.getOrDefault(phrase, 0) >= many;
    return shared.stream()
        .filter(program -> wordsOutside(program, usual) >= MIN_OWN_WORDS)
        .map(authors::get);
  }

  private static Set<List<String>> phrases(List<String> tokens) {
    Set<List<String>> all = new HashSet<>();
    for (int start = 0; start + PHRASE <= tokens.size(); start++) {
      all.add(tokens.subList(start, start + PHRASE));
    }
    return all;
  }

  /** Returns how many words stand in none of some phrases. */
  private static long wordsOutside(List<String> tokens, Predicate<List<String>> known) {
    BitSet inside = new BitSet();
    for (int start = 0; start + PHRASE <= tokens.size(); start++) {
      if (known.test(tokens.subList(start, start + PHRASE))) {
        inside.set(start, start + PHRASE);
      }
    }
    return IntStream.range(0, tokens.size())
        .filter(at -> !inside.get(at) && Tokens.isWord(tokens.get(at)))
        .count();
  }
}
