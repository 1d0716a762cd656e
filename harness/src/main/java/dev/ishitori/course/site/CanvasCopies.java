package dev.ishitori.course.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.common.text.Encoding;
import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Formats;
import dev.ishitori.submission.Names;
import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Canvas does not say which files make an attempt. This picks what counts among a student's files,
 * and gives them the names that the student gave them.
 */
final class CanvasCopies {
  /** What Canvas and browsers add to a name that is used again. Canvas's eighth is a UUID. */
  private static final Pattern COPY_NUMBER =
      Pattern.compile(
          "(?:-\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|-\\d+| ?\\(\\d+\\)){1,9}"
              + "(?=(?:\\.[A-Za-z]\\w*)?\\.\\w+$)");

  private static final int MAX_TEXT_BYTES = 1 << 20;

  private static final Pattern TOP_LEVEL =
      Pattern.compile(
          "(?m)(?:^|;\\s?)(?:(?:public|final|abstract) )*(?:class|interface|enum|record) (\\w+)");

  /** Names that two files of one attempt may well share. */
  private static final Set<String> COMMON = Set.of("Bot", "Game", "Rules", "Main");

  private CanvasCopies() {}

  /**
   * Drops each file that a later one replaces, by having its classes or its name. What was built
   * from a source never replaces it, in whichever order the two were uploaded.
   */
  static Submission latest(Student student, List<SubmittedFile> uploads) {
    Map<String, String> ownNames = ownNames(uploads);
    if (uploads.size() == 1) {
      SubmittedFile only = uploads.get(0);
      return new Submission(
          student, List.of(only.at(ownNames.getOrDefault(only.path(), only.path()))));
    }
    Set<String> sources =
        uploads.stream()
            .filter(item -> item.extension().equals("java"))
            .map(CanvasCopies::stem)
            .collect(Collectors.toSet());
    List<SubmittedFile> oldestFirst =
        uploads.stream().sorted(Comparator.comparing(item -> !isBuilt(item, sources))).toList();
    Map<String, SubmittedFile> kept = new TreeMap<>();
    List<String> notes = new ArrayList<>();
    Set<String> laterClasses = new HashSet<>();
    Set<String> laterArchived = new HashSet<>();
    Set<String> laterNames = new HashSet<>();
    for (int i = oldestFirst.size() - 1; i >= 0; i--) {
      SubmittedFile item = oldestFirst.get(i);
      String name = ownNames.getOrDefault(item.path(), item.path());
      Set<String> own = classesIn(item);
      // A report in hw-2.zip does not replace the code in hw-1.zip, but a damaged file does.
      boolean isReport = Attempts.isOnlyReport(List.of(item));
      // An archive is a whole program, but a loose file may be only one part of an earlier one.
      if (!laterNames.contains(name)
          && !(isReport && kept.containsKey(name))
          && Collections.disjoint(laterArchived, own)
          && (own.isEmpty() || !laterClasses.containsAll(own))) {
        if (kept.put(name, item.at(name)) != null && !isReport) {
          notes.add(Attempts.earlierCounts(item.path()));
        }
      } else if (!isBuilt(item, sources) && !isReport) {
        notes.add(item.path() + " is left out, as a later file replaces it");
      }
      laterClasses.addAll(own);
      if (!Set.of("java", "class").contains(item.extension())) {
        laterArchived.addAll(own);
      }
      if (!isReport) {
        laterNames.add(name);
      }
    }
    return new Submission(student.noting(notes), List.copyOf(kept.values()));
  }

  /**
   * Returns the name before Canvas numbered it, for each loose file that has a number. A name that
   * the code spells out, as in {@code #include "part-1.h"}, is the student's own.
   */
  private static Map<String, String> ownNames(List<SubmittedFile> uploads) {
    Map<String, String> names = new HashMap<>();
    for (SubmittedFile item : uploads) {
      Matcher number = COPY_NUMBER.matcher(item.path());
      if (!item.isNested() && number.find() && number.start() > 0) {
        names.put(item.path(), number.replaceFirst(""));
      }
    }
    for (SubmittedFile item : uploads) {
      if (!names.isEmpty() && !Formats.isPacked(item)) {
        String text = textOf(item);
        names.keySet().removeIf(name -> !name.equals(item.path()) && text.contains(name));
      }
    }
    return names;
  }

  private static String textOf(SubmittedFile item) {
    try {
      return item.text(MAX_TEXT_BYTES);
    } catch (BadInput e) {
      // Building the submission will say that it is damaged.
      return "";
    }
  }

  private static boolean isBuilt(SubmittedFile item, Set<String> sources) {
    return item.extension().equals("class")
        || (item.extension().equals("jar") && sources.contains(stem(item)));
  }

  private static String stem(SubmittedFile item) {
    return Names.lessExtension(COPY_NUMBER.matcher(item.name()).replaceFirst(""));
  }

  /** Returns the simple names of the classes in a file, none if it cannot be read. */
  private static Set<String> classesIn(SubmittedFile item) {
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
      return names;
    } catch (BadInput e) {
      return Set.of();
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
