package dev.ishitori.bot.python;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Inference;
import dev.ishitori.bot.Language;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.driver.DriverProgram;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Python: modules and notebooks. */
public final class PythonLanguage implements Language {
  private static final int CHECK_MEGABYTES = 256;
  private @Nullable Interpreter interpreter;
  private @Nullable NotLoaded noInterpreter;
  private volatile @Nullable String typed;

  @Override
  public String name() {
    return "python";
  }

  @Override
  public Set<String> extensions() {
    return PythonFiles.EXTENSIONS;
  }

  @Override
  public List<SubmittedFile> withNeighbours(Path path, SubmittedFile file) {
    return PythonFiles.isSource(file) ? Imports.with(path, file) : List.of(file);
  }

  @Override
  public boolean accepts(Unpacked files, FindOptions lookup) {
    // The course's code is checked before the first build, and without the lookup.
    typed = lookup.python();
    return files.entries().stream()
        .anyMatch(entry -> PythonFiles.isHandedIn(entry) && PythonFiles.isSource(entry.file()));
  }

  @Override
  public BuildResult build(BuildRequest request, Host host) {
    Interpreter python = interpreter(host);
    PythonFiles files =
        PythonFiles.write(
            host,
            request.files().entries(),
            request.named(),
            request.course(),
            request.adapterFor(this));
    if (files.own().isEmpty()) {
      throw new BadInput(
          "its only Python files are copies of the course's; leave the file that students fill in"
              + " out of --with");
    }
    files.choices().forEach(choice -> request.choices().add(SafeText.line(choice)));
    MatchSettings settings = request.settings();
    Function<Request, Survey> survey =
        asked -> {
          Survey found =
              Survey.of(
                  asked,
                  files.folder(),
                  python,
                  host,
                  settings.seed(),
                  settings.limits().memoryMegabytes(),
                  settings.rules().environment());
          found.requireBot();
          found.choices().forEach(choice -> request.choices().add(SafeText.line(choice)));
          return found;
        };
    String job = request.lookup().console() == null ? "serving" : "console";
    Function<Survey, Program> program =
        found ->
            new DriverProgram(python.command(files.folder(), settings.seed(), job, found.plan()));
    Request asked = Request.of(files, request.lookup());
    Survey found = survey.apply(asked);
    boolean inferred = false;
    if (!found.readings().isEmpty()) {
      Inference.Choice choice = choose(request, host, found, program.apply(found));
      inferred = !choice.isPlain();
      found =
          survey.apply(asked.only(inferred ? List.of(choice.call()) : List.of(), found.skipped()));
    }
    return new BuildResult.Built(program.apply(found), found.botClass(), found.call(), inferred);
  }

  private static Inference.Choice choose(
      BuildRequest request, Host host, Survey found, Program probe) {
    try {
      return Inference.choose(
          request,
          host,
          found.readings(),
          probe,
          (one, other) -> found.uses().getOrDefault(one, List.of()).contains(other));
    } catch (BadInput e) {
      throw NotLoaded.unjudged(e.getMessage(), found.shownErrors());
    }
  }

  @Override
  public List<String> mistakesIn(String call, CourseFiles course, Host host) {
    return mistakes(
        new PythonFiles(host.processes().newFolder(), List.of(), List.of(), "", null, List.of()),
        List.of(call),
        host);
  }

  @Override
  public List<String> mistakesIn(CourseFiles course, Host host) {
    Optional<SubmittedFile> adapter = course.adapterFor(this);
    return adapter.isEmpty()
            && course.with().entries().stream()
                .noneMatch(entry -> PythonFiles.isSource(entry.file()))
        ? List.of()
        : mistakes(PythonFiles.write(host, List.of(), null, course, adapter), List.of(), host);
  }

  private List<String> mistakes(PythonFiles files, List<String> calls, Host host) {
    Request request =
        new Request(
            List.of(),
            files.course(),
            "",
            files.adapter(),
            "",
            "",
            calls,
            FindOptions.Infer.NONE,
            false,
            List.of());
    try {
      return Survey.of(
              request, files.folder(), interpreter(host), host, 0, CHECK_MEGABYTES, Map.of())
          .shownErrors();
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
}
