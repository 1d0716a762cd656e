package dev.ishitori.bot.c;

import static java.util.stream.Collectors.toSet;

import dev.ishitori.bot.Copy;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.Parameters;
import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A submission's sources with the course's, and what each includes. */
final class Sources {
  private static final int MAX_FILES = 500;
  private static final int MAX_BYTES = 8 << 20;

  private final Map<String, Source> byPlace = new LinkedHashMap<>();
  private final Map<Source, List<Source>> included = new HashMap<>();
  private final Map<Source, Copy> copies = new HashMap<>();
  private final Set<String> choices;
  private final Parameters parameters;

  /** Reads the files, and takes the set to which it adds a sentence for each choice among them. */
  Sources(
      List<Unpacked.Entry> own, CourseFiles course, Parameters parameters, Set<String> choices) {
    this.parameters = parameters;
    this.choices = choices;
    for (Unpacked.Entry entry : code(course.with().entries())) {
      add(entry, true);
    }
    Set<String> ofCourse = all().stream().map(Source::name).collect(toSet());
    for (Unpacked.Entry entry : code(own)) {
      if (!ofCourse.contains(entry.file().name())) {
        add(entry, false);
      }
    }
  }

  static boolean isHandWritten(Unpacked.Entry entry) {
    return !entry.leftover() && !entry.inJar() && !entry.place().contains("CMakeFiles/");
  }

  static Source read(SubmittedFile file) {
    return new Source(file.path(), file.name(), file.text(), false);
  }

  /** Returns the sources and headers, and after them the files of other kinds that they include. */
  private static List<Unpacked.Entry> code(List<Unpacked.Entry> entries) {
    List<Unpacked.Entry> usable = entries.stream().filter(Sources::isHandWritten).toList();
    List<Unpacked.Entry> code =
        withinLimits(usable.stream().filter(entry -> Dialect.isCode(entry.file())));
    Set<String> names =
        code.stream()
            .flatMap(entry -> read(entry.file()).includes().stream())
            .filter(Source.Include::isQuoted)
            .map(Source.Include::name)
            .collect(toSet());
    return withinLimits(
        Stream.concat(
                code.stream(), usable.stream().filter(entry -> names.contains(entry.file().name())))
            .distinct());
  }

  private static List<Unpacked.Entry> withinLimits(Stream<Unpacked.Entry> files) {
    List<Unpacked.Entry> entries = files.toList();
    if (entries.size() > MAX_FILES
        || entries.stream().mapToLong(entry -> entry.file().size()).sum() > MAX_BYTES) {
      throw new BadInput(
          "it has over %d C and C++ files, or over %d MB of them; leave out everything but the bot"
              .formatted(MAX_FILES, MAX_BYTES >> 20));
    }
    return entries;
  }

  private void add(Unpacked.Entry entry, boolean ofCourse) {
    String text = Macros.withValues(entry.file().text(), parameters);
    Source file = new Source(entry.place(), entry.file().name(), text, ofCourse);
    // An archive can hold different files under one path.
    if (byPlace.containsKey(file.place())) {
      file =
          new Source(
              file.place() + " (" + byPlace.size() + ")", file.name(), file.text(), ofCourse);
    }
    byPlace.put(file.place(), file);
  }

  List<Source> all() {
    return List.copyOf(byPlace.values());
  }

  Copy copy(Source file) {
    return copies.computeIfAbsent(
        file, unused -> new Copy(file.place(), StringUtils.deleteWhitespace(file.text())));
  }

  Optional<Source> at(String place) {
    return Optional.ofNullable(byPlace.get(place));
  }

  /**
   * Returns the file that a directive means. Course sites drop folders and Windows ignores case, so
   * its name is enough.
   */
  Optional<Source> resolve(Source user, Source.Include include) {
    Predicate<Source> hasName =
        include.isQuoted()
            ? file -> file.name().equalsIgnoreCase(include.name())
            : file -> file.name().equals(include.path()) && !file.equals(user);
    return user.pathOf(include)
        .flatMap(this::at)
        .filter(hasName)
        .or(() -> choose(include.name(), all().stream().filter(hasName).toList(), user));
  }

  /** Returns a file, and after it all that it may include. */
  List<Source> withIncluded(Source first) {
    return included.computeIfAbsent(first, this::followIncludes);
  }

  private List<Source> followIncludes(Source first) {
    List<Source> found = new ArrayList<>(List.of(first));
    for (int i = 0; i < found.size(); i++) {
      for (Source.Include include : found.get(i).includes()) {
        resolve(found.get(i), include).filter(each -> !found.contains(each)).ifPresent(found::add);
      }
    }
    return found;
  }

  /** Returns whether a word is anywhere in a file or in what it includes, so it may define that. */
  boolean mentions(Source file, String word) {
    return withIncluded(file).stream().anyMatch(each -> each.text().contains(word));
  }

  /**
   * Returns the copy that counts, of any that define a name: the course's, or else the finder's
   * choice.
   *
   * @param user the file that uses it, if one does
   */
  Optional<Source> choose(String name, List<Source> files, @Nullable Source user) {
    if (files.isEmpty() || files.stream().anyMatch(Source::ofCourse)) {
      return files.stream().filter(Source::ofCourse).findFirst();
    }
    return Optional.of(
        Copy.choose(name, files, this::copy, user == null ? null : user.place(), choices));
  }
}
