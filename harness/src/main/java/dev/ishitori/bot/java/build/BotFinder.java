package dev.ishitori.bot.java.build;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.Inference;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.guard.BotClasses;
import dev.ishitori.guard.worker.Compilation;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * Finds the bot in one submission's files, by the instructor's calls or adapter, by inference, or
 * as it stands.
 */
public final class BotFinder {
  private static final int MAX_READINGS = 400;
  private static final int MAX_READINGS_A_METHOD = 100;
  private static final int MAX_COMPILED_ALONE = 12;

  /** A bot, with the class and the call that reports name. */
  public record Found(BotClasses classes, String botClass, String call, boolean inferred) {}

  /** Runs a probe, as {@link Inference#choose} does. */
  public interface Prober {
    Inference.Choice choose(
        List<Inference.Reading> readings, BotClasses probe, BiPredicate<String, String> calls);
  }

  private final BuildRequest request;
  private final FindOptions lookup;
  private final Project project;
  private final Candidates candidates;
  private final BotSources search;

  /** The source that the user named, if they named one. */
  private final List<SourceFile> given;

  public BotFinder(Compilation.Compiler compiler, BuildRequest request) {
    this.request = request;
    lookup = request.lookup();
    project =
        new Project(
            compiler,
            request.files(),
            request.course(),
            lookup,
            request.trusted(),
            request.choices());
    candidates = new Candidates(project.classes, lookup.method());
    search = new BotSources(project.sources, lookup.method());
    given =
        project.ownSources().stream().filter(file -> file.item().equals(request.named())).toList();
  }

  /**
   * Returns the bot and what it needs.
   *
   * @throws BadInput with a sentence for the bot's author
   * @throws NotLoaded likewise, with lines to go with it
   */
  public Found find(Optional<SubmittedFile> adapter, Prober prober) {
    if (project.ownSources().isEmpty() && project.ownClasses().isEmpty()) {
      throw project
          .damage()
          .<RuntimeException>map(refusal -> refusal)
          .orElseGet(project.contents::noJava);
    }
    List<Glue> glues =
        Stream.concat(lookup.calls().stream().map(Glue::call), adapter.stream().map(Glue::adapter))
            .toList();
    Fitting fitting = new Fitting(project, search, lookup.method(), request.fromClass());
    for (Glue glue : glues) {
      Optional<Candidates.Candidate> bot = fitting.attempt(glue);
      if (bot.isPresent()) {
        return found(
            bot.get(),
            "",
            glue.file().place().equals(CourseFiles.CALL) ? glue.file().text() : "",
            false);
      }
    }
    if (lookup.infers()) {
      return infer(fitting, prober);
    }
    if (!glues.isEmpty()) {
      fitting.requireNoOwnErrors();
      throw withAdvice(
          (lookup.calls().isEmpty() ? "the adapter does not fit it" : "no --call fits it")
              + " ("
              + fitting.errors().get(0)
              + ")",
          fitting.errors());
    }
    compileLikely();
    try {
      return plain();
    } catch (BadInput e) {
      throw candidates.any(this::isEligible) && !e.getMessage().contains("--call")
          ? e
          : project
              .damage()
              .<RuntimeException>map(refusal -> refusal)
              .orElseGet(() -> withAdvice(e.getMessage(), List.of()));
    }
  }

  private boolean isEligible(ClassFile file) {
    String wanted = lookup.botClass();
    return !project.isCourse(file.name())
        && (wanted != null
            ? Candidates.isCalled(file, wanted)
            : given.stream().allMatch(source -> source.yields(file.name())));
  }

  private Candidates.Candidate plainBot(Set<String> choices) {
    return candidates.choose(
        lookup.botClass(),
        project.contents.services(),
        lookup.botClass() == null ? this::isEligible : file -> !project.isCourse(file.name()),
        choices);
  }

  private Found plain() {
    Candidates.Candidate bot = plainBot(request.choices());
    return found(bot, bot.file().shownName(), bot.call(), false);
  }

  private Found found(Candidates.Candidate bot, String botClass, String call, boolean inferred) {
    BotClasses classes = project.pack(bot, true);
    Statics.unprepared(project.ownClasses(), new ReachableClasses(project.classes, bot))
        .ifPresent(request.choices()::add);
    return new Found(classes, botClass, call, inferred);
  }

  private List<SourceFile> own(List<SourceFile> files) {
    return files.stream().filter(file -> !project.isCourse(file)).toList();
  }

  /** Returns the sources that the user or a services file points to. */
  private List<SourceFile> pointedTo() {
    String wanted = lookup.botClass();
    return given.isEmpty()
        ? own(search.declaring(wanted == null ? project.contents.services() : Set.of(wanted)))
        : given;
  }

  /**
   * Compiles the sources that may hold the bot. If none looks like one, the compiler has a look at
   * all.
   */
  private void compileLikely() {
    String method = lookup.method();
    List<SourceFile> bots = pointedTo();
    bots = bots.isEmpty() ? own(search.likely(candidates.bases())) : bots;
    bots =
        bots.isEmpty() && !candidates.any(this::isEligible) ? own(search.declaringMethod()) : bots;
    List<SourceFile> spare =
        project.sources.all().stream()
            .filter(file -> request.trusted() && !file.names().contains(method))
            .toList();
    List<SourceFile> required =
        bots.isEmpty() && !candidates.any(this::isEligible) ? project.ownSources() : bots;
    List<Compilation.Problem> errors = project.compile(required, spare);
    if (errors.isEmpty() || required.isEmpty()) {
      return;
    }
    // A bot with another name may lie beside a file that is broken.
    if (project.sources.neededBy(required).stream().noneMatch(file -> file.names().contains(method))
        && compileEach(required).size() < Math.min(required.size(), MAX_COMPILED_ALONE)) {
      throw withAdvice(
          "it has no method called " + method + "; name yours with --method",
          new CompileErrors(errors, project.sources.all()).shown());
    }
    throw project.rejection(errors);
  }

  /** Compiles as many of the files as can be, and returns the errors of each that cannot. */
  private Map<SourceFile, List<Compilation.Problem>> compileEach(List<SourceFile> files) {
    project.compile(List.of(), project.sources.neededBy(files));
    Map<SourceFile, List<Compilation.Problem>> broken = new LinkedHashMap<>();
    files.stream()
        .filter(file -> file.classes().stream().anyMatch(name -> project.classes.get(name) == null))
        .limit(MAX_COMPILED_ALONE)
        .forEach(file -> broken.put(file, project.compile(List.of(file), List.of())));
    broken.values().removeIf(List::isEmpty);
    return broken;
  }

  private Found infer(Fitting fitting, Prober prober) {
    boolean named = lookup.infer() == FindOptions.Infer.NAMED;
    List<SourceFile> files =
        pointedTo().isEmpty() ? own(named ? search.declaringMethod() : search.all()) : pointedTo();
    Map<SourceFile, List<Compilation.Problem>> broken = compileEach(files);
    if (!broken.isEmpty() && broken.size() == files.size()) {
      throw project.rejection(broken.values().iterator().next());
    }
    Optional<Candidates.Candidate> plain = plainIfAny();
    // A class that implements Bot has its signature prescribed.
    if (plain.isPresent() && plain.get().method() == null) {
      return plain();
    }
    Map<String, MoveMethods.Found> methods = new HashMap<>();
    List<Inference.Reading> readings = new ArrayList<>();
    for (MoveMethods.Found found :
        MoveMethods.of(project, this::isEligible, named ? lookup.method() : null)) {
      methods.putIfAbsent(found.name(), found);
      new Readings(project.classes, found)
          .all().stream()
              .filter(call -> found.givesNumber())
              .limit(Math.min(MAX_READINGS_A_METHOD, MAX_READINGS - readings.size()))
              .forEach(
                  call ->
                      readings.add(
                          new Inference.Reading(
                              found.name(),
                              call,
                              plain.isPresent() && plain.get().call().equals(call))));
    }
    List<String> errors =
        broken.values().stream()
            .findFirst()
            .map(found -> new CompileErrors(found, project.sources.all()).shown())
            .orElse(List.of());
    Inference.Choice choice;
    try {
      BotClasses probe =
          fitting
              .probe(readings)
              .orElseThrow(
                  () ->
                      new BadInput(
                          "it has no method "
                              + (named ? "called " + lookup.method() + " " : "")
                              + "that takes the pile and gives a number; give a --call or an"
                              + " --adapter"));
      choice =
          prober.choose(
              readings,
              probe,
              (one, other) ->
                  calls(requireNonNull(methods.get(one)), requireNonNull(methods.get(other))));
    } catch (BadInput e) {
      throw NotLoaded.unjudged(
          e.getMessage(),
          Stream.concat(
                  errors.stream(),
                  MoveMethods.listed(MoveMethods.of(project, this::isEligible, null)).stream())
              .toList());
    }
    broken
        .keySet()
        .forEach(
            file ->
                request
                    .choices()
                    .add(file.place() + " does not compile, so --infer did not try it"));
    if (choice.isPlain()) {
      return plain();
    }
    Candidates.Candidate bot =
        fitting
            .attempt(Glue.call(choice.call()))
            .orElseThrow(
                () -> new HarnessFailure("the call " + choice.call() + " does not compile"));
    return found(bot, "", choice.call(), true);
  }

  private Optional<Candidates.Candidate> plainIfAny() {
    try {
      return Optional.of(plainBot(new HashSet<>()));
    } catch (BadInput e) {
      return Optional.empty();
    }
  }

  private boolean calls(MoveMethods.Found one, MoveMethods.Found other) {
    ReachableClasses reach =
        new ReachableClasses(
            project.classes,
            new Candidates.Candidate(one.owner(), one.method().name, one.method().desc));
    return reach.has(other.owner())
        && !one.method().name.equals(other.method().name)
        && reach.calls(other.method().name, other.method().desc);
  }

  /**
   * Returns a refusal that lists the likely methods, with the options that would reach the
   * likeliest.
   */
  private NotLoaded withAdvice(String reason, List<String> errors) {
    try {
      compileEach(pointedTo().isEmpty() ? own(search.all()) : pointedTo());
    } catch (BadInput e) {
      // The advice then comes from what has been compiled.
    }
    List<MoveMethods.Found> named = MoveMethods.of(project, this::isEligible, lookup.method());
    List<MoveMethods.Found> likely =
        named.isEmpty() ? MoveMethods.of(project, this::isEligible, null) : named;
    List<String> remedy =
        likely.stream()
            .filter(
                found ->
                    found.givesNumber() && !new Readings(project.classes, found).all().isEmpty())
            .findFirst()
            .map(found -> List.of("--method", found.method().name, "--infer"))
            .orElse(List.of());
    List<String> lines = new ArrayList<>(errors);
    lines.addAll(MoveMethods.listed(likely));
    if (remedy.isEmpty() && !likely.isEmpty()) {
      lines.add("None gives the take from numbers alone, so it needs a --call or an --adapter.");
    }
    return NotLoaded.unjudged(reason, lines, remedy);
  }
}
