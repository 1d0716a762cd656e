package dev.ishitori.bot.c;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.Code;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.Finder;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Language;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.Parameters;
import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Folders;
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
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** What C and C++ have in common as languages, which is all but their {@link Dialect}. */
abstract class CFamily implements Language {
  private final Dialect dialect;
  private @Nullable Compiler compiler;

  /** By whether it is for whole programs. */
  private final Map<Boolean, Driver> drivers = new HashMap<>();

  /** By their text. */
  private final Map<String, Optional<Glue>> adapters = new HashMap<>();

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

  /** A named source brings the files that it includes, and the sources named after them. */
  @Override
  public List<SubmittedFile> withNeighbours(
      Path path, SubmittedFile file, FindOptions options, Host host) {
    return extensions().contains(file.extension())
        ? Folders.withNeeded(path, file, each -> mayNeed(Sources.read(each), file.extension()))
        : List.of(file);
  }

  private static List<String> mayNeed(Source user, String extension) {
    return user.includes().stream()
        .filter(Source.Include::isQuoted)
        .flatMap(include -> user.pathOf(include).stream())
        .flatMap(
            header -> {
              String stem = FilenameUtils.removeExtension(header);
              return Stream.of(header, stem + ".c", stem + "." + extension);
            })
        .toList();
  }

  /** Headers with no source beside them are offered to both languages. */
  @Override
  public boolean accepts(Unpacked files, FindOptions lookup) {
    List<SubmittedFile> code =
        files.entries().stream()
            .filter(Sources::isHandWritten)
            .map(Unpacked.Entry::file)
            .filter(Dialect::isCode)
            .toList();
    List<Dialect> dialects =
        code.stream().flatMap(file -> Dialect.of(file.name()).stream()).toList();
    return dialects.isEmpty() ? !code.isEmpty() : dialects.contains(dialect);
  }

  @Override
  public BuildResult build(BuildRequest request, Host host) {
    Driver driver = driver(request.lookup().console() != null, host);
    Sources sources =
        new Sources(
            request.files().entries(), request.course(), request.parameters(), request.choices());
    Build build = new Build(compiler(host), host.processes().newFolder(), sources, driver::flags);
    build.addData(request.files());
    build.addData(request.course().with());
    Code code = new CCode(build, driver, request, file -> adapter(file, request.course(), host));
    return Finder.find(this, code, request, host);
  }

  @Override
  public List<String> mistakesIn(String call, CourseFiles course, Host host) {
    return checked(
        () -> courseAlone(course, host).malformed(Glue.call(dialect, CourseFiles.CALL, call)));
  }

  @Override
  public List<String> mistakesIn(CourseFiles course, Host host) {
    return checked(() -> mistakesInFiles(course, host));
  }

  private List<String> mistakesInFiles(CourseFiles course, Host host) {
    List<String> mistakes = new ArrayList<>();
    for (SubmittedFile file : course.adapterFor(this).stream().toList()) {
      mistakes.addAll(courseAlone(course, host).malformed(Glue.of(CourseFiles.ADAPTER, file)));
      if (mistakes.isEmpty() && adapter(file, course, host).isEmpty()) {
        mistakes.add(CourseFiles.ADAPTER + " has no function int take(int stones, int maxTake)");
      }
    }
    for (Unpacked.Entry entry : course.with().entries()) {
      if (extensions().contains(entry.file().extension())) {
        mistakes.addAll(courseAlone(course, host).malformed(Glue.of(entry.place(), entry.file())));
      }
    }
    return mistakes;
  }

  private static List<String> checked(Supplier<List<String>> mistakes) {
    try {
      return mistakes.get();
    } catch (BadInput | NotLoaded e) {
      // There is no compiler to ask, which each submission is told.
      return List.of();
    }
  }

  private Build courseAlone(CourseFiles course, Host host) {
    Sources sources = new Sources(List.of(), course, new Parameters(Map.of()), new HashSet<>());
    return new Build(compiler(host), host.processes().newFolder(), sources, unused -> List.of());
  }

  /** Returns the glue of an adapter, unless it has no {@code take}. */
  private synchronized Optional<Glue> adapter(SubmittedFile file, CourseFiles course, Host host) {
    return adapters.computeIfAbsent(
        file.text(),
        text ->
            courseAlone(course, host)
                .definitionOf("take", Source.of(CourseFiles.ADAPTER, text))
                .map(take -> Glue.adapter(dialect, take)));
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
