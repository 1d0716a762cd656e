package dev.ishitori.course.site;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.ishitori.submission.SubmittedFile;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The shape of the names in a download.
 *
 * @param text gives what the pattern must match: a file's path, or the first part of it
 */
record Shape(Pattern pattern, Function<SubmittedFile, String> text) {
  /** A file whose name has the shape. */
  record Match(Matcher parts, SubmittedFile file) {
    /** Returns what a group of the pattern matched, or nothing. */
    String part(String group) {
      return requireNonNullElse(parts.group(group), "");
    }
  }

  Optional<Match> match(SubmittedFile file) {
    Matcher parts = pattern.matcher(text.apply(file));
    return parts.matches() ? Optional.of(new Match(parts, file)) : Optional.empty();
  }

  Stream<Match> matches(List<SubmittedFile> items) {
    return items.stream().flatMap(item -> match(item).stream());
  }

  /**
   * Removes the files that have the shape, and returns them by the groups that name their owner.
   */
  SortedMap<String, List<Match>> take(List<SubmittedFile> items, String... owner) {
    Function<Match, String> key = match -> Stream.of(owner).map(match::part).collect(joining("/"));
    SortedMap<String, List<Match>> byOwner =
        matches(items).collect(groupingBy(key, TreeMap::new, toList()));
    items.removeIf(item -> match(item).isPresent());
    return byOwner;
  }
}
