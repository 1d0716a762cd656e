package dev.ishitori.bot.c;

import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.AdapterErrors;
import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.bot.driver.DriverProgram;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Builds one submission with one glue after another, and keeps the reasons why they did not fit.
 */
final class Fitting {
  private final Compiler compiler;
  private final Driver driver;
  private final Sources sources;
  private final Build build;
  private final BuildRequest request;

  /** The sources that are known to compile with no glue. */
  private final Set<Source> sound = new HashSet<>();

  final List<String> errors = new ArrayList<>();

  Fitting(Compiler compiler, Driver driver, Sources sources, Build build, BuildRequest request) {
    this.compiler = compiler;
    this.driver = driver;
    this.sources = sources;
    this.build = build;
    this.request = request;
  }

  /**
   * Returns the bot that the glue makes of a source, if it fits.
   *
   * @throws NotLoaded if the source itself gives no program
   */
  Optional<Program> attempt(Source home, Glue given) {
    List<Source> files =
        sources.neededBy(List.of(home), given.names()).stream()
            .flatMap(unit -> sources.withIncluded(unit).stream())
            .distinct()
            .toList();
    Glue glue = given.after(prototypes(home, given, files));
    Build.Unit unit = compile(home, glue);
    if (!unit.ok()) {
      errors.addAll(
          request.fromClass() && glue.shown().place.equals(CourseFiles.ADAPTER)
              ? AdapterErrors.withoutText(
                  unit.messages().errors.stream()
                      .filter(error -> error.isIn(glue.shown()))
                      .map(Messages.Problem::line)
                      .findFirst()
                      .orElse(1))
              : unit.messages().shown());
      return Optional.empty();
    }
    Command command = link(Map.of(home, unit), glue.names());
    Globals.unprepared(files, glue).ifPresent(request.choices()::add);
    return Optional.of(new DriverProgram(command));
  }

  /**
   * Returns the whole program that starts at a source's main.
   *
   * @throws NotLoaded if it gives none
   */
  Program whole(Source home, Routine main) {
    Glue glue = Glue.program(compiler.dialect, main);
    Build.Unit unit =
        build.compile(
            home, glue.parts(), Returns.valued(sources, List.of(Source.of("main", main.body()))));
    if (!unit.ok()) {
      requireCompiles(home);
      throw NotLoaded.unjudged(
          "its main cannot be called; declare it as int main(void)", unit.messages().shown());
    }
    return new DriverProgram(link(Map.of(home, unit), Words.in(main.body())));
  }

  /**
   * Declares the functions of other files that the glue names and that nothing in its sight does.
   */
  private String prototypes(Source home, Glue glue, List<Source> files) {
    Set<String> wanted = glue.names();
    sources.withIncluded(home).forEach(file -> wanted.removeAll(Words.in(file.outline.outside)));
    return files.stream()
        .flatMap(file -> file.outline.routines.stream())
        .filter(
            each ->
                wanted.contains(each.fullName())
                    && !each.isStatic()
                    && !each.isMain()
                    && !each.result().isEmpty())
        .map(each -> each.signature() + ";")
        .collect(joining(" "));
  }

  /**
   * Returns a source compiled with glue, in which any errors are the glue's.
   *
   * @throws NotLoaded if the source has errors of its own
   */
  Build.Unit compile(Source home, Glue glue) {
    Build.Unit unit = build.compile(home, glue.parts(), Returns.valued(sources, glue.parts()));
    // A lost brace shows as an error in whatever comes next.
    if (!unit.ok()) {
      requireCompiles(home);
    }
    return unit;
  }

  /** Throws if a source has errors with no glue after it. */
  void requireCompiles(Source source) {
    if (!sound.contains(source)) {
      Build.Unit alone = build.compile(source, List.of(), Set.of());
      if (!alone.ok()) {
        throw alone.messages().rejection();
      }
      sound.add(source);
    }
  }

  /** Links the units with the driver and with what the names need, and returns the program. */
  Command link(Map<Source, Build.Unit> homes, Set<String> names) {
    List<String> objects = new ArrayList<>(driver.objects.stream().map(build::addObject).toList());
    Map<Source, Build.Unit> broken = new LinkedHashMap<>();
    Set<String> valued = Returns.valued(sources, List.of());
    valued.removeAll(names);
    for (Source source :
        sources.neededBy(homes.keySet(), names).stream()
            .sorted(Comparator.comparing(each -> !each.ofCourse))
            .toList()) {
      Build.Unit unit =
          homes.containsKey(source) ? homes.get(source) : build.compile(source, List.of(), valued);
      if (unit.ok()) {
        objects.add(unit.object());
      } else {
        broken.put(source, unit);
      }
    }
    Compiler.Result result = build.link(objects);
    if (result.ok()) {
      return compiler.command(List.of("./" + Build.PROGRAM), build.folder);
    }
    String missing =
        Messages.undefined(result)
            .orElseThrow(
                () ->
                    NotLoaded.rejected(
                        "it does not link (" + Messages.lastWords(result) + ")", List.of()));
    Set<String> words = Words.in(missing.replaceFirst("[(\\[<].*", ""));
    for (Map.Entry<Source, Build.Unit> each : broken.entrySet()) {
      if (words.stream().anyMatch(each.getKey()::defines)) {
        throw each.getValue().messages().rejection();
      }
    }
    if (request.fromClass()
        && words.stream().anyMatch(word -> names.contains(word) && !sources.mention(word))) {
      throw NotLoaded.unjudged(
          "the instructor's code uses something that none of its files defines", List.of());
    }
    throw NotLoaded.rejected(
        "it does not link (undefined reference to "
            + missing
            + "); define that, or supply a library's or the course's source with --with",
        List.of());
  }
}
