package dev.ishitori.bot.python;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.driver.BotFolder;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A submission and the course's files, on disk. A source is in UTF-8, unless it has a coding line.
 *
 * @param own the paths of the student's modules and notebooks
 * @param course the paths of the course's modules
 * @param named the path of the source that the user named, or empty
 * @param adapter its bytes in hexadecimal. It is kept out of the folder, which the bot can read
 * @param choices a sentence for each file of which a notebook holds another version
 */
record PythonFiles(
    Path folder,
    List<String> own,
    List<String> course,
    String named,
    @Nullable String adapter,
    List<String> choices) {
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

  /** Returns whether a file is the author's own, and not what a tool left beside it. */
  static boolean isHandedIn(Unpacked.Entry entry) {
    return !entry.leftover() && !entry.inJar() && !INSTALLED.matcher(entry.place()).find();
  }

  static boolean isSource(SubmittedFile file) {
    return EXTENSIONS.contains(file.extension());
  }

  /**
   * Writes the files to a new folder. The course's replace the student's copies, wherever those
   * are.
   */
  static PythonFiles write(
      Host host,
      List<Unpacked.Entry> submitted,
      @Nullable SubmittedFile named,
      CourseFiles course,
      Optional<SubmittedFile> adapter) {
    Path folder = host.processes().newFolder();
    List<Unpacked.Entry> given =
        course.with().entries().stream().filter(PythonFiles::isHandedIn).toList();
    List<String> own = new ArrayList<>();
    String namedPath = "";
    Map<String, SubmittedFile> kept = new LinkedHashMap<>();
    for (Unpacked.Entry entry : submitted) {
      if (isHandedIn(entry) && !isReplaced(entry.place(), given)) {
        kept.put(entry.place(), entry.file());
        BotFolder.write(folder, entry.place(), bytes(entry.file()));
        if (isSource(entry.file())) {
          own.add(entry.place());
          namedPath = entry.file().equals(named) ? entry.place() : namedPath;
        }
      }
    }
    List<String> choices = new ArrayList<>();
    for (Map.Entry<String, String> written : writtenBy(kept).entrySet()) {
      String path = written.getKey();
      SubmittedFile handedIn = kept.get(path);
      if (handedIn == null && !isReplaced(path, given)) {
        BotFolder.write(folder, path, written.getValue().getBytes(UTF_8));
        if (path.endsWith(".py")) {
          own.add(path);
        }
      } else if (handedIn != null && !sameLines(handedIn.text(), written.getValue())) {
        choices.add(path + " was used as it was handed in, but a notebook writes another version");
      }
    }
    given.forEach(entry -> BotFolder.write(folder, entry.file().path(), bytes(entry.file())));
    return new PythonFiles(
        folder,
        own.stream().sorted().toList(),
        given.stream()
            .map(Unpacked.Entry::file)
            .filter(file -> file.extension().equals("py"))
            .map(SubmittedFile::path)
            .sorted()
            .toList(),
        namedPath,
        adapter.map(file -> HexFormat.of().formatHex(bytes(file))).orElse(null),
        choices);
  }

  private static Map<String, String> writtenBy(Map<String, SubmittedFile> files) {
    Map<String, String> written = new LinkedHashMap<>();
    files.forEach(
        (place, file) -> {
          if (file.extension().equals("ipynb")) {
            String folder = place.substring(0, place.lastIndexOf('/') + 1);
            WrittenFiles.of(file.text()).forEach((path, text) -> written.put(folder + path, text));
          }
        });
    return written;
  }

  private static boolean sameLines(String one, String other) {
    return one.strip().lines().toList().equals(other.strip().lines().toList());
  }

  private static boolean isReplaced(String path, List<Unpacked.Entry> course) {
    return course.stream().anyMatch(each -> ("/" + path).endsWith("/" + each.file().path()));
  }

  private static byte[] bytes(SubmittedFile file) {
    byte[] bytes = file.read();
    return !isSource(file) || CODING_LINE.matcher(new String(bytes, ISO_8859_1)).lookingAt()
        ? bytes
        : file.text().getBytes(UTF_8);
  }
}
