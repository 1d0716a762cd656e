package dev.ishitori.bot.python;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.bot.Host;
import dev.ishitori.bot.driver.BotFolder;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A submission and the course's files, on disk. A source is in UTF-8, unless it has a coding line.
 */
final class PythonFiles {

  static final Set<String> EXTENSIONS = Set.of("py", "ipynb");

  /** PEP 263's line, where it names another encoding than UTF-8. */
  private static final Pattern CODING_LINE =
      Pattern.compile(
          "(?d)(?:[ \\t\\f\\r"
              + "]*+(?:#.*+)?\\n"
              + ")??[ \\t\\f]*+#.*?coding[:=][ \\t]*+(?!(?i)utf[-_]?8)[-\\w.]");

  private static final Pattern INSTALLED =
      Pattern.compile(
          "(^|/)(__pycache__|site-packages|node_modules|v?env/(bin|Scripts|[lL]ib|lib64|share))/|\\.(pyc|class)$");

  private final Path folder;
  private final List<SubmittedFile> course;
  private final Map<String, SubmittedFile> handedIn = new TreeMap<>();
  private final Set<String> written = new TreeSet<>();

  /** Writes them to a new folder. The course's replace the student's copies, wherever those are. */
  PythonFiles(Host host, List<Unpacked.Entry> submitted, List<Unpacked.Entry> ofCourse) {
    folder = host.processes().newFolder();
    course = ofCourse.stream().filter(PythonFiles::isHandedIn).map(Unpacked.Entry::file).toList();
    for (Unpacked.Entry entry : submitted) {
      if (isHandedIn(entry) && !isReplaced(entry.place())) {
        handedIn.put(entry.place(), entry.file());
        BotFolder.write(folder, entry.place(), bytes(entry.file()));
      }
    }
    course.forEach(file -> BotFolder.write(folder, file.path(), bytes(file)));
  }

  /** Returns whether a file is the author's own, and not what a tool left beside it. */
  static boolean isHandedIn(Unpacked.Entry entry) {
    return !entry.leftover() && !entry.inJar() && !INSTALLED.matcher(entry.place()).find();
  }

  static boolean isSource(SubmittedFile file) {
    return EXTENSIONS.contains(file.extension());
  }

  static byte[] bytes(SubmittedFile file) {
    byte[] bytes = file.read();
    return !isSource(file) || CODING_LINE.matcher(new String(bytes, ISO_8859_1)).lookingAt()
        ? bytes
        : file.text().getBytes(UTF_8);
  }

  Path folder() {
    return folder;
  }

  /** Returns the paths of the student's modules and notebooks. */
  List<String> own() {
    return Stream.concat(
            placesOf(PythonFiles::isSource).stream(),
            written.stream().filter(path -> path.endsWith(".py")))
        .toList();
  }

  /** Returns the paths of some of the files that the student handed in. */
  List<String> placesOf(Predicate<SubmittedFile> wanted) {
    return handedIn.keySet().stream().filter(place -> wanted.test(handedIn.get(place))).toList();
  }

  /** Returns the paths of the course's modules. */
  List<String> course() {
    return course.stream()
        .filter(file -> file.extension().equals("py"))
        .map(SubmittedFile::path)
        .sorted()
        .toList();
  }

  /**
   * Adds a file that a notebook writes, unless one of its name was handed in.
   *
   * @param choices gets a sentence if that one differs
   */
  void add(String path, String text, Set<String> choices) {
    SubmittedFile other = handedIn.get(path);
    if (other == null && !isReplaced(path)) {
      BotFolder.write(folder, path, text.getBytes(UTF_8));
      written.add(path);
    } else if (other != null && !lines(other.text()).equals(lines(text))) {
      choices.add(
          SafeText.line(path) + " was used as it is, but a notebook writes another version");
    }
  }

  private static List<String> lines(String text) {
    return text.strip().lines().toList();
  }

  private boolean isReplaced(String path) {
    return course.stream().anyMatch(file -> ("/" + path).endsWith("/" + file.path()));
  }
}
