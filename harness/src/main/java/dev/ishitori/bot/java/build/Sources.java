package dev.ishitori.bot.java.build;

import dev.ishitori.bot.Copy;
import dev.ishitori.submission.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A submission's Java sources, less its tests and any copy of the API. It knows which copy of a
 * class counts, and which sources a source needs.
 */
final class Sources {
  private static final List<String> TEST_LIBRARIES = List.of("org.junit.", "junit.", "org.testng.");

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
          || file.types().isEmpty()
          || (all.size() > 1 && TEST_LIBRARIES.stream().anyMatch(file::imports))) {
        continue;
      }
      // An archive can hold different files under one path.
      files.add(
          places.add(file.place()) ? file : file.at(file.place() + " (" + files.size() + ")"));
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

  /** Returns the copy of a class that counts. */
  SourceFile preferred(String name, List<SourceFile> copies, @Nullable SourceFile user) {
    return copies.size() == 1
        ? copies.get(0)
        : Copy.choose(
            Names.simple(name),
            copies,
            SourceFile::asCopy,
            user == null ? null : user.place(),
            choices);
  }

  /** Leaves out each file that declares a class which an earlier one has. */
  static List<SourceFile> oneForEachClass(Stream<SourceFile> files) {
    Set<String> declared = new HashSet<>();
    return files
        .filter(
            file ->
                Collections.disjoint(declared, file.classes()) && declared.addAll(file.classes()))
        .toList();
  }
}
