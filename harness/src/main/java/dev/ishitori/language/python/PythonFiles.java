package dev.ishitori.language.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.language.CourseFiles;
import dev.ishitori.language.Host;
import dev.ishitori.language.driver.BotFolder;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A submission and the course's files, on disk. Sources are in UTF-8, whatever they came in.
 *
 * @param own the paths of the student's modules and notebooks
 * @param course the paths of the course's modules
 * @param named the path of the source that the user named, or empty
 * @param hasAdapter whether the adapter is there too
 */
record PythonFiles(
    Path folder, List<String> own, List<String> course, String named, boolean hasAdapter) {
  static final Set<String> EXTENSIONS = Set.of("py", "ipynb");
  private static final String ADAPTER = ".adapter.py";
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
    for (Unpacked.Entry entry : submitted) {
      if (isHandedIn(entry) && given.stream().noneMatch(each -> replaces(each, entry))) {
        put(folder, entry.place(), entry.file());
        if (isSource(entry.file())) {
          own.add(entry.place());
          namedPath = entry.file().equals(named) ? entry.place() : namedPath;
        }
      }
    }
    given.forEach(entry -> put(folder, entry.file().path(), entry.file()));
    adapter.ifPresent(file -> put(folder, ADAPTER, file));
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
        adapter.isPresent());
  }

  private static boolean replaces(Unpacked.Entry course, Unpacked.Entry own) {
    return ("/" + own.place()).endsWith("/" + course.file().path());
  }

  private static void put(Path folder, String path, SubmittedFile file) {
    BotFolder.write(folder, path, isSource(file) ? file.text().getBytes(UTF_8) : file.read());
  }
}
