package dev.ishitori.bot.java.build;

import dev.ishitori.bot.AdapterErrors;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.Inference;
import dev.ishitori.failure.BadInput;
import dev.ishitori.guard.BotClasses;
import dev.ishitori.guard.worker.Compilation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Fits the instructor's calls and adapter to one submission, and keeps the reasons why they did not
 * fit.
 */
final class Fitting {
  private static final int MAX_PROBE_COMPILES = 3;

  private final Project project;
  private final BotSources search;
  private final String method;
  private final boolean forStudent;
  private final List<String> errors = new ArrayList<>();
  private List<Compilation.Problem> ownErrors = List.of();

  /** If {@code forStudent}, the reasons may reach a student, so they hold none of an adapter. */
  Fitting(Project project, BotSources search, String method, boolean forStudent) {
    this.project = project;
    this.search = search;
    this.method = method;
    this.forStudent = forStudent;
  }

  /** Returns the bot that the glue makes of the submission, if it fits. */
  Optional<Candidates.Candidate> attempt(Glue glue) {
    List<SourceFile> named =
        Stream.concat(
                search.declaring(glue.classNames()).stream(),
                project.sources.neededBy(List.of(glue.file())).stream().skip(1))
            .toList();
    Set<String> declared = new HashSet<>();
    List<SourceFile> required =
        named.stream()
            .filter(
                file ->
                    Collections.disjoint(declared, file.classes())
                        && declared.addAll(file.classes()))
            .toList();
    // A name in the glue may be a variable's, and a class that shares it may be broken.
    List<Compilation.Problem> found = project.compile(required, List.of());
    if (!found.isEmpty()) {
      project.compile(List.of(), project.sources.neededBy(required));
    }
    Glue.Compiled compiled = glue.compile(project);
    if (!compiled.errors().isEmpty()) {
      ownErrors = ownErrors.isEmpty() ? found : ownErrors;
      errors.addAll(
          forStudent && glue.file().place().equals(CourseFiles.ADAPTER)
              ? AdapterErrors.withoutText(compiled.errors().get(0).line())
              : glue.shown(compiled.errors()));
      return Optional.empty();
    }
    Candidates.Candidate bot = install(compiled.classes());
    ReachableClasses reach = new ReachableClasses(project.classes, bot);
    Set<String> names = namesOf(compiled.classes());
    if (project.ownClasses().stream()
        .noneMatch(file -> !names.contains(file.name()) && reach.has(file))) {
      project.classes.remove(names::contains);
      errors.add(glue.file().place() + " uses none of its classes");
      return Optional.empty();
    }
    return Optional.of(bot);
  }

  /**
   * Returns a bot that tries the readings, having removed those that do not compile; nothing if
   * none is left.
   */
  Optional<BotClasses> probe(List<Inference.Reading> readings) {
    for (int compiles = 0; compiles < MAX_PROBE_COMPILES && !readings.isEmpty(); compiles++) {
      Glue.Compiled compiled =
          Glue.probe(readings.stream().map(Inference.Reading::call).toList()).compile(project);
      if (compiled.errors().isEmpty()) {
        // What is opened for readings that lose must not stay open.
        List<ClassFile> before = List.copyOf(project.classes.all());
        BotClasses probe = project.pack(install(compiled.classes()), false);
        project.classes.remove(namesOf(compiled.classes())::contains);
        before.forEach(project.classes::update);
        return Optional.of(probe);
      }
      Set<String> wrong =
          compiled.errors().stream()
              .filter(error -> error.line() <= readings.size())
              .map(error -> readings.get(error.line() - 1).call())
              .collect(Collectors.toSet());
      readings.removeIf(reading -> wrong.contains(reading.call()));
    }
    return Optional.empty();
  }

  private static Set<String> namesOf(List<ClassFile> files) {
    return files.stream().map(ClassFile::name).collect(Collectors.toSet());
  }

  private Candidates.Candidate install(List<ClassFile> glue) {
    for (ClassFile file : glue) {
      if (project.classes.get(file.name()) != null) {
        throw new BadInput(
            "it has a class called "
                + file.shownName()
                + ", as the adapter has; rename the adapter's");
      }
    }
    glue.forEach(project.classes::add);
    Access.openTo(glue, project.classes);
    Predicate<ClassFile> isGlue = file -> namesOf(glue).contains(file.name());
    Candidates usual = new Candidates(project.classes, Candidates.TAKE);
    return (usual.any(isGlue) ? usual : new Candidates(project.classes, method))
        .choose(null, Set.of(), isGlue, new HashSet<>());
  }

  /** Throws if the glue did not fit because the classes that it names do not compile. */
  void requireNoOwnErrors() {
    if (!ownErrors.isEmpty()) {
      throw project.rejection(ownErrors);
    }
  }

  /** Returns why nothing fitted, line by line. */
  List<String> errors() {
    return errors;
  }
}
