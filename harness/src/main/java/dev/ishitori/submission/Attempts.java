package dev.ishitori.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.common.text.Encoding;
import dev.ishitori.failure.BadInput;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Picks what counts among one student's files, where several hold the same code. */
final class Attempts {
  /** What course sites and browsers add to a name that is used a second time. */
  private static final Pattern COPY_NUMBER = Pattern.compile("(-\\d+| ?\\(\\d+\\))+(?=\\.[^.]+$)");

  private static final Pattern TOP_LEVEL =
      Pattern.compile(
          "(?m)(?:^|;\\s?)(?:(?:public|final|abstract) )*(?:class|interface|enum|record) (\\w+)");

  /** Names that two files of one attempt may well share. */
  private static final Set<String> COMMON = Set.of("Bot", "Game", "Rules", "Main");

  private Attempts() {}

  /**
   * Drops each file that a later one replaces, by having its classes or its name. What was built
   * from a source never replaces it, in whichever order the two were uploaded.
   */
  static List<SubmittedFile> latest(List<SubmittedFile> uploads) {
    if (uploads.size() < 2) {
      return uploads;
    }
    Set<String> sources =
        uploads.stream()
            .filter(item -> item.extension().equals("java"))
            .map(Attempts::stem)
            .collect(Collectors.toSet());
    List<SubmittedFile> oldestFirst =
        uploads.stream().sorted(Comparator.comparing(item -> !isBuilt(item, sources))).toList();
    Map<String, SubmittedFile> kept = new TreeMap<>();
    Set<String> laterClasses = new HashSet<>();
    Set<String> laterArchived = new HashSet<>();
    Set<String> laterNames = new HashSet<>();
    for (int i = oldestFirst.size() - 1; i >= 0; i--) {
      SubmittedFile item = oldestFirst.get(i);
      String name = COPY_NUMBER.matcher(item.path()).replaceFirst("");
      Optional<Set<String>> classes = classesIn(item);
      Set<String> own = classes.orElse(Set.of());
      // An archive is a whole program, but a loose file may be only one part of an earlier one.
      if (!laterNames.contains(name)
          && Collections.disjoint(laterArchived, own)
          && (own.isEmpty() || !laterClasses.containsAll(own))) {
        kept.putIfAbsent(item.path(), item);
      }
      laterClasses.addAll(own);
      if (!Set.of("java", "class").contains(item.extension())) {
        laterArchived.addAll(own);
      }
      // A report in hw-2.zip does not replace the code in hw-1.zip, but a damaged file does.
      if (classes.map(found -> !found.isEmpty() || !item.extension().equals("zip")).orElse(true)) {
        laterNames.add(name);
      }
    }
    return List.copyOf(kept.values());
  }

  private static boolean isBuilt(SubmittedFile item, Set<String> sources) {
    return item.extension().equals("class")
        || (item.extension().equals("jar") && sources.contains(stem(item)));
  }

  private static String stem(SubmittedFile item) {
    return Names.lessExtension(COPY_NUMBER.matcher(item.name()).replaceFirst(""));
  }

  /** Returns the simple names of the classes in a file, or nothing if it cannot be read. */
  private static Optional<Set<String>> classesIn(SubmittedFile item) {
    try (Unpacked unpacked = Unpacked.of(List.of(item), null)) {
      Set<String> names = new HashSet<>();
      for (Unpacked.Entry entry : unpacked.entries()) {
        SubmittedFile file = entry.file();
        if (file.extension().equals("class") && isOwnCode(entry)) {
          names.add(stem(file));
        } else if (file.extension().equals("java") && isOwnCode(entry)) {
          TOP_LEVEL.matcher(file.text()).results().forEach(type -> names.add(type.group(1)));
        }
      }
      names.removeAll(COMMON);
      return Optional.of(names);
    } catch (BadInput e) {
      return Optional.empty();
    }
  }

  /** A folder called {@code test} holds tests, unless the file names it as its package. */
  private static boolean isOwnCode(Unpacked.Entry entry) {
    String path = entry.pathInTests().orElse(null);
    if (entry.leftover() || path == null) {
      return !entry.leftover();
    }
    byte[] bytes = entry.file().read();
    if (entry.file().extension().equals("class")) {
      // A class file holds its own name, after that name's length.
      String name = Names.lessExtension(path);
      return new String(bytes, UTF_8).contains((char) name.getBytes(UTF_8).length + name);
    }
    String folder = path.substring(0, path.lastIndexOf('/')).replace('/', '.');
    return Pattern.compile("\\bpackage\\s+" + Pattern.quote(folder) + "\\s*;")
        .matcher(Encoding.text(bytes))
        .find();
  }
}
