package dev.ishitori.bot.python;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.Finder;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Language;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Folders;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Python: modules and notebooks. */
public final class PythonLanguage implements Language {

  private @Nullable Interpreter interpreter;
  private @Nullable NotLoaded noInterpreter;
  private volatile @Nullable String typed;

  /** Reads the imports of every file that the user names. */
  private @Nullable Survey importReader;

  @Override
  public String name() {
    return "python";
  }

  @Override
  public Set<String> extensions() {
    return PythonFiles.EXTENSIONS;
  }

  @Override
  public List<SubmittedFile> withNeighbours(
      Path path, SubmittedFile file, FindOptions options, Host host) {
    if (!PythonFiles.isSource(file)) {
      return List.of(file);
    }
    typed = options.python();
    Survey reader = importReader(host);
    return Folders.withNeeded(
        path,
        file,
        each ->
            Stream.of(
                    reader.ask(String[].class, "neighbours", each.path(), PythonFiles.bytes(each)))
                .map(relative -> asSpelled(path, relative))
                .toList());
  }

  private synchronized Survey importReader(Host host) {
    if (importReader == null) {
      importReader = Survey.reading(List.of(), interpreter(host), host);
    }
    return importReader;
  }

  /** Returns Pile.py for pile.py beside a named file, if that is all there is. */
  private static String asSpelled(Path named, String relative) {
    File file = new File(named.toAbsolutePath().toFile().getParent(), relative);
    String[] alike =
        requireNonNull(file.getParentFile())
            .list((folder, name) -> name.equalsIgnoreCase(file.getName()));
    return alike == null || alike.length != 1
        ? relative
        : relative.substring(0, relative.lastIndexOf('/') + 1) + alike[0];
  }

  @Override
  public boolean accepts(Unpacked files, FindOptions options) {
    // The course's code is checked before the first build, and without the options.
    typed = options.python();
    return hasSource(files);
  }

  private static boolean hasSource(Unpacked files) {
    return files.entries().stream()
        .anyMatch(entry -> PythonFiles.isHandedIn(entry) && PythonFiles.isSource(entry.file()));
  }

  @Override
  public BuildResult build(BuildRequest request, Host host) {
    Interpreter python = interpreter(host);
    PythonFiles files =
        new PythonFiles(host, request.files().entries(), request.course().with().entries());
    if (files.own().isEmpty()) {
      throw new BadInput(
          "its only Python files are copies of those in --with; leave the bot's own file"
              + " out of --with");
    }
    try (Survey survey = Survey.of(files, request, python, host)) {
      return Finder.find(this, new PythonCode(files, survey, python, request), request, host);
    }
  }

  @Override
  public List<String> mistakesIn(String call, CourseFiles course, Host host) {
    return mistakes(List.of(), host, "mistakes_in_call", call);
  }

  @Override
  public List<String> mistakesIn(CourseFiles course, Host host) {
    Optional<byte[]> adapter = course.adapterFor(this).map(PythonFiles::bytes);
    if (adapter.isEmpty() && !hasSource(course.with())) {
      return List.of();
    }
    return mistakes(
        course.with().entries(), host, "mistakes_in_course", adapter.orElse(new byte[0]));
  }

  private List<String> mistakes(
      List<Unpacked.Entry> course, Host host, String question, Object argument) {
    try (Survey survey = Survey.reading(course, interpreter(host), host)) {
      return survey.askLines(question, argument);
    } catch (BadInput | NotLoaded e) {
      // Each submission is told that there is no Python to run it.
      return List.of();
    }
  }

  private synchronized Interpreter interpreter(Host host) {
    if (interpreter == null && noInterpreter == null) {
      try {
        interpreter = Interpreter.find(typed, host);
      } catch (NotLoaded e) {
        noInterpreter = e;
      }
    }
    if (interpreter == null) {
      throw requireNonNull(noInterpreter);
    }
    return interpreter;
  }

  @Override
  public synchronized void close() {
    if (importReader != null) {
      importReader.close();
    }
  }
}
