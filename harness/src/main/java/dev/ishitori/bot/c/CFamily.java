package dev.ishitori.bot.c;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Language;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What C and C++ have in common as languages, which is all but their {@link Dialect}. */
abstract class CFamily implements Language {
  private final Dialect dialect;
  private @Nullable Compiler compiler;

  /** By whether it is for whole programs. */
  private final Map<Boolean, Driver> drivers = new HashMap<>();

  CFamily(Dialect dialect) {
    this.dialect = dialect;
  }

  @Override
  public String name() {
    return dialect.label;
  }

  @Override
  public Set<String> extensions() {
    return dialect.extensions;
  }

  @Override
  public List<SubmittedFile> withNeighbours(Path path, SubmittedFile file) {
    return extensions().contains(file.extension()) ? Neighbours.with(path, file) : List.of(file);
  }

  /** Headers with no source beside them are offered to both languages. */
  @Override
  public boolean accepts(Unpacked files, FindOptions lookup) {
    List<SubmittedFile> code =
        files.entries().stream()
            .filter(Sources::isHandWritten)
            .map(Unpacked.Entry::file)
            .filter(Sources::isCode)
            .toList();
    List<Dialect> dialects = code.stream().flatMap(file -> Dialect.of(file).stream()).toList();
    return dialects.isEmpty() ? !code.isEmpty() : dialects.contains(dialect);
  }

  @Override
  public BuildResult build(BuildRequest request, Host host) {
    Compiler found = compiler(host);
    boolean console = request.lookup().console() != null;
    Driver driver = driver(console, host);
    Sources sources = new Sources(request.files().entries(), request.course(), request.choices());
    Build build = new Build(found, host.processes().newFolder(), sources, driver::flags);
    build.addData(request.files());
    build.addData(request.course().with());
    Fitting fitting = new Fitting(found, driver, sources, build, request);
    return console
        ? MainFinder.find(request, dialect, sources, fitting)
        : new BotFinder(request, dialect, sources, fitting).find(request.adapterFor(this), host);
  }

  @Override
  public List<String> mistakesIn(String call, CourseFiles course, Host host) {
    if (Words.code(call).chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum() != 0) {
      return List.of(CourseFiles.CALL + ":1: its brackets do not pair up");
    }
    return malformed(Glue.call(dialect, CourseFiles.CALL, call).parts(), course, host);
  }

  @Override
  public List<String> mistakesIn(CourseFiles course, Host host) {
    Optional<SubmittedFile> adapter = course.adapterFor(this);
    List<String> mistakes = new ArrayList<>();
    if (adapter.isPresent()) {
      mistakes.addAll(
          malformed(List.of(new Source(adapter.get(), CourseFiles.ADAPTER, true)), course, host));
      if (mistakes.isEmpty() && Glue.adapter(dialect, adapter.get()).isEmpty()) {
        mistakes.add(CourseFiles.ADAPTER + " has no function int take(int stones, int maxTake)");
      }
    }
    course.with().entries().stream()
        .filter(entry -> extensions().contains(entry.file().extension()))
        .forEach(
            entry ->
                mistakes.addAll(
                    malformed(
                        List.of(new Source(entry.file(), entry.place(), true)), course, host)));
    return mistakes;
  }

  /**
   * Returns the errors of some code alone, if they are of a kind that no declaration could mend.
   */
  private List<String> malformed(List<Source> code, CourseFiles course, Host host) {
    try {
      Sources sources = new Sources(List.of(), course, new HashSet<>());
      Source empty = Source.of("", "");
      sources.all.add(empty);
      Messages messages =
          new Build(compiler(host), host.processes().newFolder(), sources, unused -> List.of())
              .compile(empty, code, Set.of())
              .messages();
      messages.errors.removeIf(error -> error.words().startsWith("implicit declaration"));
      return messages.isMalformed() ? messages.shown() : List.of();
    } catch (BadInput | NotLoaded e) {
      // There is no compiler to ask, which each submission is told.
      return List.of();
    }
  }

  private synchronized Driver driver(boolean console, Host host) {
    return drivers.computeIfAbsent(
        console, whole -> new Driver(compiler(host), host.processes().newFolder(), whole));
  }

  private synchronized Compiler compiler(Host host) {
    compiler = compiler == null ? new Compiler(dialect, host) : compiler;
    return compiler;
  }
}
