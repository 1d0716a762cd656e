package dev.ishitori.bot;

import dev.ishitori.failure.BadInput;
import dev.ishitori.process.Sandbox;
import dev.ishitori.submission.Folders;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The languages of one job. They are loaded when first needed, so built-ins need none. */
public final class Languages implements AutoCloseable {
  /** The languages that have built something, each with the errors in the course's code. */
  private final Map<Language, List<String>> used = new HashMap<>();

  private final Host host;
  private final List<Language> loaded = new ArrayList<>();

  public Languages(Host host) {
    this.host = host;
  }

  private synchronized List<Language> all() {
    if (loaded.isEmpty()) {
      installed().forEach(loaded::add);
    }
    return loaded;
  }

  private static Stream<Language> installed() {
    return ServiceLoader.load(Language.class, Language.class.getClassLoader()).stream()
        .map(ServiceLoader.Provider::get)
        .sorted(Comparator.comparingInt(Language::order).thenComparing(Language::name));
  }

  /**
   * Returns the bot of an {@code exec:} argument.
   *
   * @throws BadInput if the command cannot be run
   */
  public static ReadyProgram command(List<String> words, Path folder) {
    return installed()
        .flatMap(each -> each.command(words, folder).stream())
        .findFirst()
        .orElseThrow();
  }

  /** Returns the bots that a plugin lists. */
  public static List<String> providers(Unpacked plugin) {
    return installed().flatMap(each -> each.providers(plugin).stream()).toList();
  }

  /** Returns the files that a {@code BOT} path stands for. If it is a file, that one is first. */
  public List<SubmittedFile> filesAt(Path path, FindOptions options) {
    if (Files.isDirectory(path)) {
      return Folders.filesOfBot(path);
    }
    SubmittedFile file = Folders.file(path);
    try {
      return all().stream()
          .map(language -> language.withNeighbours(path, file, options, host))
          .filter(files -> files.size() > 1)
          .findFirst()
          .orElse(List.of(file));
    } catch (NotLoaded e) {
      // Its language's tools are missing, which the build will say.
      return List.of(file);
    }
  }

  /**
   * What became of a submission.
   *
   * @param language empty if none accepts its files
   * @param guessed whether the bot was picked among files or functions, so that a fault may be ours
   */
  public record Outcome(String language, BuildResult result, boolean guessed) {}

  /**
   * Builds with the first language that accepts the files and finds a bot in them. A rejection
   * stands only if no other language accepts them. If none does at all, the very first says what is
   * missing.
   */
  public Outcome build(BuildRequest request) {
    List<Language> accepting =
        all().stream().filter(each -> each.accepts(request.files(), request.lookup())).toList();
    // The prescribed function in one language comes before a guess in another.
    if (accepting.size() > 1 && request.lookup().infer() == FindOptions.Infer.FALLBACK) {
      BuildRequest strict = request.anew(request.lookup().with(FindOptions.Infer.NONE));
      Outcome plain = build(accepting, strict);
      if (!(plain.result instanceof BuildResult.Unjudged)) {
        request.choices().addAll(strict.choices());
        return plain;
      }
    }
    return build(accepting, request);
  }

  private Outcome build(List<Language> accepting, BuildRequest request) {
    List<Outcome> failed = new ArrayList<>();
    for (Language language : accepting) {
      Outcome outcome = new Outcome(language.name(), build(language, request), false);
      if (outcome.result instanceof BuildResult.Built bot) {
        for (Outcome other : failed) {
          request
              .choices()
              .add(
                  "its %s files give no bot, so its %s files were judged"
                      .formatted(other.language, language.name()));
        }
        boolean guessed = !request.choices().isEmpty();
        request.choices().addAll(bot.remarks());
        return new Outcome(language.name(), bot, guessed);
      }
      failed.add(outcome);
      // A Java bot that does not compile is still the student's bot. And which files are judged
      // must not depend on what this machine has installed.
      if (language.isAskedFor()
          || outcome.result instanceof BuildResult.Unavailable
          || (language.equals(all().get(0)) && outcome.result instanceof BuildResult.Rejected)) {
        return outcome;
      }
    }
    return failed.isEmpty()
        ? new Outcome("", build(all().get(0), request), false)
        : failed.stream()
            .filter(each -> !(each.result instanceof BuildResult.Rejected))
            .findFirst()
            .orElse(failed.get(0));
  }

  private BuildResult build(Language language, BuildRequest request) {
    try {
      if (request.fromClass() && (language.needsSandbox() || request.trusted())) {
        requireSandbox(language.needsSandbox() ? "it is not Java" : "--trust lifts its guard");
      }
      refuse("the code of --with does not compile", mistakesIn(request.course(), language));
      return language.build(request, host);
    } catch (NotLoaded e) {
      return e.result();
    } catch (BadInput e) {
      return BuildResult.Unjudged.of(e);
    }
  }

  private void requireSandbox(String because) {
    Sandbox sandbox = host.sandbox();
    if (!sandbox.isTurnedOff() && sandbox.whyNone().isPresent()) {
      throw NotLoaded.unavailable(
          because
              + ", so it needs the sandbox, but "
              + sandbox.whyNone().get()
              + "; "
              + sandbox.remedy()
              + ", or give --sandbox off to run it without one");
    }
  }

  /** Returns what the job lends to its languages. */
  public Host host() {
    return host;
  }

  private synchronized List<String> mistakesIn(CourseFiles course, Language language) {
    return used.computeIfAbsent(language, first -> first.mistakesIn(course, host));
  }

  /** Refuses an adapter in no known language, and a second one in any. */
  public void requireOneAdapterEach(CourseFiles course) {
    for (SubmittedFile adapter : course.adapters()) {
      Language language =
          all().stream()
              .filter(each -> each.extensions().contains(adapter.extension()))
              .findFirst()
              .orElseThrow(
                  () ->
                      new BadInput(
                          "--adapter: "
                              + adapter.name()
                              + " is in no language that is known here; give a source file, such as"
                              + " Adapter.java"));
      if (!course.adapterFor(language).orElseThrow().equals(adapter)) {
        throw new BadInput(
            "--adapter: "
                + adapter.name()
                + " is the second for "
                + language.name()
                + "; give one for each language");
      }
    }
  }

  /** Refuses a call that is wrong in every language that was built. */
  public synchronized void requireSound(String call, CourseFiles course) {
    List<List<String>> mistakes =
        all().stream()
            .filter(used::containsKey)
            .filter(language -> !language.extensions().isEmpty())
            .map(language -> language.mistakesIn(call, course, host))
            .toList();
    if (!mistakes.isEmpty() && mistakes.stream().noneMatch(List::isEmpty)) {
      refuse("--call does not compile", mistakes.get(0));
    }
  }

  private static void refuse(String what, List<String> errors) {
    if (!errors.isEmpty()) {
      throw new CourseMistake(
          what + " (" + errors.get(0) + "); correct it, as no bot is at fault", errors);
    }
  }

  @Override
  public void close() {
    loaded.forEach(Language::close);
  }
}
