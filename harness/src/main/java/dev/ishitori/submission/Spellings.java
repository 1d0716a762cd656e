package dev.ishitori.submission;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Puts paths into composed Unicode form (NFC), as macOS writes them decomposed. Two names in one
 * folder that differ only in form keep theirs, and so stay two.
 */
final class Spellings {
  private final Map<String, Set<String>> forms = new HashMap<>();

  Spellings(List<SubmittedFile> items, List<String> folders) {
    Stream.concat(items.stream().map(SubmittedFile::path), folders.stream())
        .forEach(
            path -> {
              String parent = "";
              for (String part : path.split("/", -1)) {
                if (part.chars().anyMatch(c -> c > 127)) {
                  forms
                      .computeIfAbsent(parent + Names.composed(part), key -> new HashSet<>())
                      .add(part);
                }
                parent += part + "/";
              }
            });
  }

  /** Returns one submission's files in order, under their composed paths. */
  static List<SubmittedFile> composed(List<SubmittedFile> items) {
    return new Spellings(items, List.of()).of(items);
  }

  List<SubmittedFile> of(List<SubmittedFile> items) {
    return items.stream()
        .map(item -> item.at(of(item.path())))
        .sorted(Comparator.comparing(SubmittedFile::path))
        .toList();
  }

  String of(String path) {
    List<String> parts = new ArrayList<>();
    String parent = "";
    for (String part : path.split("/", -1)) {
      boolean twins = forms.getOrDefault(parent + Names.composed(part), Set.of()).size() > 1;
      parts.add(twins ? part : Names.composed(part));
      parent += part + "/";
    }
    return String.join("/", parts);
  }
}
