package dev.ishitori.bot.java.build;

import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A submission's Java sources, less its tests and any copy of the API. It knows which copy of a
 * class counts, and which sources a source needs.
 */
final class Sources {
  private static final Pattern TEST =
      Pattern.compile("\\bimport\\s+(static\\s+)?(org\\.junit|junit|org\\.testng)\\.");

  private final List<SourceFile> files = new ArrayList<>();
  private final Map<String, List<SourceFile>> byClass = new HashMap<>();
  private final Set<String> roots = new HashSet<>();
  private final Set<String> choices;

  /** Takes the files, and the set to which it adds a sentence for each choice between copies. */
  Sources(List<SourceFile> all, Set<String> choices) {
    this.choices = choices;
    Set<String> places = new HashSet<>();
    for (SourceFile file : all) {
      if (file.folder().equals("dev/ishitori/api/")
          || file.code().isBlank()
          || (all.size() > 1 && TEST.matcher(file.code()).find())) {
        continue;
      }
      // An archive can hold different files under one path.
      files.add(
          places.add(file.place())
              ? file
              : SourceFile.read(file.item(), file.place() + " (" + files.size() + ")"));
      roots.add(file.root());
    }
    for (SourceFile file : files) {
      file.classes()
          .forEach(name -> byClass.computeIfAbsent(name, key -> new ArrayList<>()).add(file));
    }
  }

  List<SourceFile> all() {
    return files;
  }

  /** Returns the folders in front of the packages' own. */
  Set<String> roots() {
    return roots;
  }

  /** Returns whether a class, given by its internal name, has a source here. */
  boolean yields(String name) {
    return byClass.containsKey(name) || byClass.containsKey(name.replaceFirst("\\$.*", ""));
  }

  /** Returns the given files first, and then all that they may need, one copy of each class. */
  List<SourceFile> neededBy(Collection<SourceFile> first) {
    List<SourceFile> needed = new ArrayList<>(first);
    Set<String> declared = new HashSet<>();
    first.forEach(file -> declared.addAll(file.classes()));
    for (int i = 0; i < needed.size() && needed.size() < files.size(); i++) {
      SourceFile user = needed.get(i);
      for (String name : user.mayUse()) {
        List<SourceFile> copies = byClass.get(name);
        if (copies != null && declared.add(name)) {
          SourceFile chosen = preferred(name, copies, user);
          needed.add(chosen);
          declared.addAll(chosen.classes());
        }
      }
    }
    return needed;
  }

  /**
   * Returns the copy of a class that counts: the file named after it, then the one that lies with
   * its {@code user}, then the shallowest.
   *
   * @throws BadInput if that leaves copies that differ
   */
  SourceFile preferred(String name, List<SourceFile> copies, @Nullable SourceFile user) {
    Comparator<SourceFile> order =
        Comparator.comparing((SourceFile file) -> !file.isNamedAfter(name))
            .thenComparing(file -> user != null && !folderOf(file).equals(folderOf(user)))
            .thenComparingLong(SourceFile::depth);
    SourceFile best = Collections.min(copies, order);
    Map<String, SourceFile> differing = new LinkedHashMap<>();
    copies.stream().sorted(order).forEach(file -> differing.putIfAbsent(wordsOf(file), file));
    differing.remove(wordsOf(best));
    for (SourceFile other : differing.values()) {
      String both = best.place() + " and " + other.place();
      if (order.compare(best, other) == 0) {
        throw new BadInput(
            "it holds different copies of " + Names.simple(name) + " (" + both + "); keep one");
      }
      choices.add(
          both
              + " differ; the first was used, as it "
              + (best.isNamedAfter(name) != other.isNamedAfter(name)
                  ? "is named after its class"
                  : best.depth() < other.depth()
                      ? "is the shallowest"
                      : "lies with the file that uses it"));
    }
    return best;
  }

  private static String folderOf(SourceFile file) {
    return file.place().substring(0, file.place().lastIndexOf('/') + 1);
  }

  private static String wordsOf(SourceFile file) {
    return String.join("\n", file.text().strip().lines().map(String::strip).toList());
  }
}
