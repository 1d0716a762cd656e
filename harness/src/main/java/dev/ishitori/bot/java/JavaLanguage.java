package dev.ishitori.bot.java;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.Code;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.Finder;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Language;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.java.build.CourseCheck;
import dev.ishitori.bot.java.build.JavaCode;
import dev.ishitori.bot.java.build.Neighbours;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.guard.BotClasses;
import dev.ishitori.guard.Guard;
import dev.ishitori.guard.worker.Image;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Java: sources, classes and JARs. It also explains a submission that no language accepts. */
public final class JavaLanguage implements Language {
  private @Nullable Compilers compilers;

  @Override
  public String name() {
    return "java";
  }

  @Override
  public Set<String> extensions() {
    return Set.of("java");
  }

  @Override
  public boolean needsSandbox() {
    return false;
  }

  @Override
  public int order() {
    return 0;
  }

  @Override
  public List<SubmittedFile> withNeighbours(
      Path path, SubmittedFile file, FindOptions options, Host host) {
    return Neighbours.with(path, file, () -> compiler(host));
  }

  @Override
  public List<String> providers(Unpacked plugin) {
    return JavaCode.providers(plugin);
  }

  @Override
  public boolean accepts(Unpacked files, FindOptions lookup) {
    return files.entries().stream()
        .anyMatch(
            entry ->
                !entry.leftover() && Set.of("java", "class").contains(entry.file().extension()));
  }

  @Override
  public BuildResult build(BuildRequest request, Host host) {
    BuildResult.Built built = find(request, host);
    Image image = imageOf(built);
    // A game that the finder fell back on has been through this method already.
    if (built.dialogue() != null
        || !image.guarded()
        || !Guard.hasForbiddenCall(image)
        || host.sandbox().whyNone().isPresent()) {
      return built;
    }
    // Its files are open only now, so it is also built for the JVM that it may come to need.
    try {
      Image unguarded = imageOf(find(asTrusted(request), host));
      return new BuildResult.Built(
          new JavaProgram(image, unguarded, null),
          built.botClass(),
          built.call(),
          built.inferred());
    } catch (BadInput | NotLoaded e) {
      // A fault in files that the guarded bot does without must not cost it its place.
      return built;
    }
  }

  /** Its choices are not noted a second time, and it is not played without the guard. */
  private static BuildRequest asTrusted(BuildRequest request) {
    return new BuildRequest(
        request.files(),
        request.named(),
        request.lookup(),
        request.parameters(),
        request.course(),
        request.settings(),
        true,
        request.fromClass(),
        new HashSet<>(),
        program -> {
          throw new BadInput("it was found to be a function");
        });
  }

  private static Image imageOf(BuildResult.Built built) {
    return ((JavaProgram) built.program()).image();
  }

  private BuildResult.Built find(BuildRequest request, Host host) {
    Code code =
        new JavaCode(
            compiler(host),
            request,
            bot -> new JavaProgram(image(bot, request)),
            probe -> new JavaProgram(Guard.guarded(probe)));
    return Finder.find(this, code, request, host);
  }

  private static Image image(BotClasses bot, BuildRequest request) {
    if (request.trusted()) {
      return Guard.trusted(bot);
    }
    return request.settings().purpose() == MatchSettings.Purpose.EXACT
        ? Guard.guardedWithOneStream(bot)
        : Guard.guarded(bot);
  }

  @Override
  public List<String> mistakesIn(String call, CourseFiles course, Host host) {
    return CourseCheck.ofCall(call, compiler(host), course);
  }

  @Override
  public List<String> mistakesIn(CourseFiles course, Host host) {
    return CourseCheck.ofFiles(course.adapterFor(this), compiler(host), course);
  }

  private synchronized Compilers compiler(Host host) {
    compilers = compilers == null ? new Compilers(Workers.of(host)) : compilers;
    return compilers;
  }

  @Override
  public synchronized void close() {
    if (compilers != null) {
      compilers.close();
    }
  }
}
