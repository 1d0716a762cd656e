package dev.ishitori.bot.c;

import dev.ishitori.bot.CourseFiles;
import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * A submission's sources with the course's. It knows which copy counts, and what a source needs.
 */
final class Sources {
  private static final int MAX_FILES = 500;
  private static final int MAX_BYTES = 8 << 20;

  final List<Source> all = new ArrayList<>();
  private final Set<String> choices;

  /** Reads the files, and takes the set to which it adds a sentence for each choice among them. */
  Sources(List<Unpacked.Entry> own, CourseFiles course, Set<String> choices) {
    this.choices = choices;
    add(course.with().entries(), true);
    add(own, false);
  }

  private void add(List<Unpacked.Entry> entries, boolean ofCourse) {
    List<Unpacked.Entry> usable = entries.stream().filter(Sources::isHandWritten).toList();
    Set<String> included = new HashSet<>();
    read(usable.stream().filter(entry -> isCode(entry.file())).toList(), ofCourse);
    all.forEach(
        source ->
            source.includes.stream()
                .filter(Source.Include::quoted)
                .forEach(include -> included.add(include.name())));
    read(
        usable.stream()
            .filter(entry -> !isCode(entry.file()) && included.contains(entry.file().name()))
            .toList(),
        ofCourse);
  }

  static boolean isHandWritten(Unpacked.Entry entry) {
    return !entry.leftover() && !entry.inJar() && !entry.place().contains("CMakeFiles/");
  }

  static boolean isCode(SubmittedFile file) {
    return Dialect.of(file).isPresent() || Dialect.isHeader(file);
  }

  private void read(List<Unpacked.Entry> entries, boolean ofCourse) {
    if (entries.size() > MAX_FILES
        || entries.stream().mapToLong(entry -> entry.file().size()).sum() > MAX_BYTES) {
      throw new BadInput(
          "it has over "
              + MAX_FILES
              + " C and C++ files, or over "
              + (MAX_BYTES >> 20)
              + " MB of them; leave out everything but the bot");
    }
    for (Unpacked.Entry entry : entries) {
      if (ofCourse
          || all.stream()
              .noneMatch(
                  other -> other.ofCourse && other.file.name().equals(entry.file().name()))) {
        // An archive can hold different files under one path.
        boolean taken = all.stream().anyMatch(other -> other.place.equals(entry.place()));
        all.add(
            new Source(
                entry.file(), entry.place() + (taken ? " (" + all.size() + ")" : ""), ofCourse));
      }
    }
  }

  List<Source> own() {
    return all.stream().filter(source -> !source.ofCourse).toList();
  }

  boolean mention(String name) {
    return all.stream().anyMatch(file -> Words.in(file.code).contains(name));
  }

  Stream<Routine> routines() {
    return all.stream().flatMap(source -> source.outline.routines.stream());
  }

  /**
   * Returns the file that a directive means. Course sites drop folders and Windows ignores case, so
   * its name is enough.
   */
  Optional<Source> resolve(Source user, Source.Include include) {
    String beside = FilenameUtils.normalize(user.folder() + include.path(), true);
    List<Source> named =
        all.stream()
            .filter(
                each ->
                    include.quoted()
                        ? each.file.name().equalsIgnoreCase(include.name())
                        : each.file.name().equals(include.path()) && !each.equals(user))
            .toList();
    return named.stream()
        .filter(each -> each.place.equals(beside))
        .findFirst()
        .or(
            () ->
                named.isEmpty()
                    ? Optional.empty()
                    : Optional.of(preferred(include.name(), named, user)));
  }

  /** Returns a file, and after it all that it includes. */
  List<Source> withIncluded(Source first) {
    List<Source> found = new ArrayList<>(List.of(first));
    for (int i = 0; i < found.size(); i++) {
      Source user = found.get(i);
      user.includes.forEach(
          include ->
              resolve(user, include).filter(each -> !found.contains(each)).ifPresent(found::add));
    }
    return found;
  }

  /** Returns what to compile for a file's code: for a header, a source that includes it. */
  Source unitOf(Source file) {
    return !file.isHeader()
        ? file
        : own().stream()
            .filter(each -> !each.isHeader() && withIncluded(each).contains(file))
            .findFirst()
            .orElse(file);
  }

  /** Returns the given sources, and after them the others whose code the names may lead to. */
  List<Source> neededBy(Collection<Source> first, Set<String> names) {
    List<Source> units = new ArrayList<>(first);
    all.stream()
        .filter(each -> each.ofCourse && !each.isHeader() && !first.contains(each))
        .forEach(units::add);
    for (int known = 0; known < units.size(); ) {
      known = units.size();
      List<Source> seen = units.stream().flatMap(unit -> withIncluded(unit).stream()).toList();
      Set<String> reached = reach(names, seen);
      Set<String> defined = new HashSet<>();
      seen.forEach(file -> defined.addAll(exports(file).keySet()));
      Map<String, List<Source>> wanted = new TreeMap<>();
      for (Source file : all) {
        exports(file)
            .forEach(
                (full, name) -> {
                  if (!file.isHeader()
                      && !seen.contains(file)
                      && !defined.contains(full)
                      && reached.contains(name)) {
                    wanted.computeIfAbsent(full, key -> new ArrayList<>()).add(file);
                  }
                });
      }
      wanted.entrySet().stream()
          .findFirst()
          .ifPresent(
              copies -> units.add(preferred(copies.getKey(), copies.getValue(), units.get(0))));
    }
    return units;
  }

  /** Returns what other files can link to, by full name, each with the word that leads to it. */
  private static Map<String, String> exports(Source file) {
    Map<String, String> names = new HashMap<>();
    file.outline.globals.forEach(name -> names.put(name, name));
    file.outline.routines.stream()
        .filter(each -> !each.isMain() && !each.isStatic())
        .forEach(
            each ->
                names.put(
                    each.fullName(), each.owner().isEmpty() ? each.name() : each.ownerName()));
    return names;
  }

  /** Returns the names, and all that the code behind them mentions in these files. */
  static Set<String> reach(Set<String> names, List<Source> files) {
    Set<String> reached = new HashSet<>(names);
    List<Routine> rest = new ArrayList<>();
    for (Source file : files) {
      reached.addAll(file.inMacros);
      // What initialises a global runs too, and any class that is named outside a function may be
      // made.
      Pattern.compile("=[^;]*")
          .matcher(file.outline.outside)
          .results()
          .forEach(found -> reached.addAll(Words.in(found.group())));
      Words.in(file.outline.outside).stream()
          .filter(file.outline.classes::contains)
          .forEach(reached::add);
      file.outline.routines.stream().filter(each -> !each.isMain()).forEach(rest::add);
    }
    for (int before = -1; before != rest.size(); ) {
      before = rest.size();
      for (Iterator<Routine> each = rest.iterator(); each.hasNext(); ) {
        Routine routine = each.next();
        if (reached.contains(routine.name())) {
          reached.addAll(Words.in(routine.body()));
          each.remove();
        }
      }
    }
    return reached;
  }

  /**
   * Returns the copy that counts: the course's, then the file named after what it defines, then the
   * one that lies with its {@code user}, then the shallowest.
   *
   * @throws BadInput if that leaves copies that differ
   */
  Source preferred(String name, List<Source> copies, @Nullable Source user) {
    Predicate<Source> isNamed =
        file ->
            List.of(name.toLowerCase(Locale.ROOT).split("::"))
                .contains(FilenameUtils.removeExtension(file.file.name()).toLowerCase(Locale.ROOT));
    Predicate<Source> isBeside = file -> user != null && file.folder().equals(user.folder());
    Comparator<Source> order =
        Comparator.comparing((Source file) -> !file.ofCourse)
            .thenComparing(file -> !isNamed.test(file))
            .thenComparing(file -> !isBeside.test(file))
            .thenComparingLong(file -> file.place.chars().filter(c -> c == '/').count());
    Source best = Collections.min(copies, order);
    for (Source other : copies) {
      if (best.ofCourse
          || other.text.replaceAll("\\s", "").equals(best.text.replaceAll("\\s", ""))) {
        continue;
      }
      String both = best.place + " and " + other.place;
      if (order.compare(best, other) == 0) {
        throw new BadInput("it holds different copies of " + name + " (" + both + "); keep one");
      }
      choices.add(
          both
              + " differ; the first was used, as it "
              + (isNamed.test(best) != isNamed.test(other)
                  ? "is named after " + name
                  : isBeside.test(best) != isBeside.test(other)
                      ? "lies with the file that uses it"
                      : "is the shallowest"));
    }
    return best;
  }
}
