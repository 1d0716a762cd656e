package dev.ishitori.bot.c;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.Callable;
import dev.ishitori.bot.Callable.Parameter;
import dev.ishitori.bot.Callable.Signature;
import dev.ishitori.bot.Callable.Trait;
import dev.ishitori.bot.Code;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.Program;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One submission's code in C or C++, as the compiler lists and builds it. */
final class CCode implements Code {
  private static final Set<String> KEYBOARD =
      Set.of("scanf", "ishitori_scanf_s", "cin", "gets", "ishitori_gets", "fgets", "getchar");

  private final Dialect dialect;
  private final Build build;
  private final Sources sources;
  private final Linker linker;
  private final FindOptions options;
  private final Function<SubmittedFile, Optional<Glue>> adapters;

  /** The sources in which the bot may be, and the headers that none of them includes. */
  private final List<Source> files;

  private final @Nullable Source named;

  /** Those that have been compiled so far. */
  private final Map<Source, Build.Unit> listed = new LinkedHashMap<>();

  /** The source to compile each callable in. */
  private final Map<Callable, Source> homes = new HashMap<>();

  /** The functions that the finder or some glue has asked for. */
  private final Set<String> asked = new LinkedHashSet<>();

  /** Takes what makes the glue of an adapter. */
  CCode(
      Build build,
      Driver driver,
      BuildRequest request,
      Function<SubmittedFile, Optional<Glue>> adapters) {
    this.build = build;
    this.adapters = adapters;
    dialect = build.compiler.dialect;
    sources = build.sources;
    linker = new Linker(build, driver, request);
    options = request.lookup();
    List<Source> own =
        sources.all().stream()
            .filter(file -> !file.ofCourse() && file.dialect().orElse(dialect) == dialect)
            .toList();
    files = own.stream().filter(file -> !file.isHeader() || !isIncluded(file, own)).toList();
    named =
        request.named() == null
            ? null
            : sources.at(Sources.read(request.named()).place()).orElse(null);
  }

  private boolean isIncluded(Source header, List<Source> own) {
    return own.stream()
        .anyMatch(file -> !file.isHeader() && sources.withIncluded(file).contains(header));
  }

  @Override
  public List<Callable> callables(@Nullable String name) {
    if (name != null) {
      asked.add(Names.bare(name));
    }
    // --class may be meant for another language, as C has no classes.
    String owner = dialect == Dialect.C ? null : options.botClass();
    return described(
        name == null ? "" : Names.bare(name),
        each ->
            !each.isMain()
                && !each.name().equals("WinMain")
                && (name == null || each.name().equals(name) || each.title().equals(name))
                && (owner == null || ("::" + each.owner()).endsWith("::" + owner)));
  }

  @Override
  public List<Callable> mains() {
    asked.add("main");
    // Any file may hold what tells a game from a program of tests: that it reads the keyboard.
    list("");
    return described("main", Routine::isMain);
  }

  /** Describes the student's functions that pass, in the files that mention a word. */
  private List<Callable> described(String word, Predicate<Routine> wanted) {
    Set<String> ofCourse = courseRoutines().map(Routine::title).collect(toSet());
    Set<Callable> found = new LinkedHashSet<>();
    for (Build.Unit unit : list(word)) {
      for (Routine routine : ownFunctions(unit).filter(wanted).toList()) {
        if (!ofCourse.contains(routine.title()) || routine.isMain()) {
          Callable callable = describe(routine, unit);
          // A source that another includes is compiled by itself, if it can be.
          homes.merge(
              callable, unit.source(), (first, next) -> next.equals(routine.file()) ? next : first);
          found.add(callable);
        }
      }
    }
    return List.copyOf(found);
  }

  private static Stream<Routine> ownFunctions(Build.Unit unit) {
    return unit.own().filter(each -> each.isOrdinary() && !each.file().ofCourse());
  }

  /** Compiles the files that mention a word; or only the named one, if that defines the bot. */
  private List<Build.Unit> list(String word) {
    String bot = options.console() == null ? Names.bare(options.method()) : "main";
    boolean namedHasBot = named != null && files.contains(named) && defines(unit(named, bot), bot);
    return files.stream()
        .filter(file -> (!namedHasBot || file.equals(named)) && sources.mentions(file, word))
        .map(file -> unit(file, bot))
        .toList();
  }

  private Build.Unit unit(Source file, String bot) {
    return listed.computeIfAbsent(
        file, unused -> build.unit(file, sources.mentions(file, bot) ? likelyGlue() : Glue.NONE));
  }

  private Glue likelyGlue() {
    if (options.console() != null) {
      return Glue.program(dialect, "int");
    }
    return options.calls().isEmpty()
        ? Glue.call(dialect, Glue.OURS, options.method() + "(stones, maxTake)")
        : Glue.call(dialect, CourseFiles.CALL, options.calls().get(0));
  }

  private boolean defines(Build.Unit unit, String name) {
    return unit.ok()
        ? ownFunctions(unit).anyMatch(each -> each.name().equals(name))
        : build.namesInBroken(unit.source()).contains(name);
  }

  private Callable describe(Routine routine, Build.Unit unit) {
    List<String> types = routine.types();
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    if (routine.givesInteger()) {
      traits.add(Trait.GIVES_NUMBER);
    }
    if (types.stream().limit(2).anyMatch(type -> type.endsWith("*") || type.endsWith("&"))) {
      traits.add(Trait.INDIRECT);
    }
    if (routine.result().equals("int") && types.equals(List.of("int", "int"))) {
      traits.add(Trait.EXACT_TYPES);
    }
    if (!Collections.disjoint(reach(routine.body().uses()), KEYBOARD)) {
      traits.add(Trait.READS_KEYBOARD);
    }
    List<Parameter> parameters =
        new ArrayList<>(types.stream().map(type -> parameter(type, true)).toList());
    if (hasDefaults(routine, unit)) {
      parameters.subList(2, parameters.size()).replaceAll(Parameter::withDefault);
    }
    return new Callable(
        sources.copy(routine.file()),
        routine.owner(),
        routine.name(),
        routine.signature() + " in " + routine.file().place(),
        new Signature(routine.needsObject() ? routine.name() : routine.title(), parameters),
        routine.needsObject() ? constructors(routine.owner(), "", true) : List.of(),
        List.of(),
        new Effects(dialect, routine, knownRoutines()).variables(),
        traits);
  }

  /**
   * Returns the ways to make an object. The listing shows neither default arguments nor the
   * constructors that the compiler makes, so the first passes nothing.
   *
   * @param making goes in front of the class's name
   */
  private List<Signature> constructors(String type, String making, boolean withObjects) {
    String bare = Names.bare(type);
    Stream<List<Parameter>> listed =
        knownRoutines().stream()
            .filter(each -> each.name().equals(bare) && each.needsObject())
            .map(
                each ->
                    each.types().stream()
                        .map(
                            one ->
                                parameter(one, withObjects && !Effects.structIn(one).equals(bare)))
                        .toList())
            .sorted(Comparator.comparingInt(List::size));
    return Stream.concat(Stream.of(List.<Parameter>of()), listed)
        .distinct()
        .map(parameters -> new Signature(making + type, parameters))
        .toList();
  }

  private Parameter object(String type) {
    String struct = Effects.structIn(type);
    boolean isPointer = type.endsWith("*");
    if (dialect == Dialect.C) {
      // The listing does not tell a struct's tag from a name for its type.
      String address = isPointer ? "&" : "";
      return Parameter.other(
          address + "(" + struct + "){0}", address + "(struct " + struct + "){0}");
    }
    if (struct.equals("vector")) {
      return Parameter.other("*new std::vector<int>", "*new std::vector<char>");
    }
    List<Signature> all = constructors(struct, isPointer ? "new " : "*new ", false);
    // An argument is made in one way only, so it must be one that is known to exist.
    return Parameter.object(all.size() > 1 ? all.subList(1, all.size()) : all);
  }

  private Parameter parameter(String type, boolean withObjects) {
    if (Routine.isInteger(type)) {
      return Parameter.number("%s", "1", "0");
    }
    if (type.matches("char \\*|(struct )?(basic_)?string( &)?")) {
      return Parameter.other("\"x\"");
    }
    if (type.matches("bool|_Bool|char")) {
      return Parameter.other("1", "0");
    }
    if (withObjects && !Effects.structIn(type).isEmpty()) {
      return object(type);
    }
    String target = type.replaceFirst(" [*&]$", "");
    if (!Routine.isInteger(target)) {
      return Parameter.other();
    }
    String pointer = dialect == Dialect.C ? "&(" + target + "){%s}" : "new (" + target + ")(%s)";
    String passing = type.endsWith("&") ? "*" + pointer : pointer;
    return Parameter.number(passing, passing.formatted(1), passing.formatted(0));
  }

  /** The listing shows no default arguments, so a call without them is tried. */
  private boolean hasDefaults(Routine routine, Build.Unit unit) {
    if (dialect == Dialect.C
        || routine.arguments().size() <= 2
        || !routine.name().equals(Names.bare(options.method()))) {
      return false;
    }
    String callee =
        routine.needsObject() ? routine.owner() + "()." + routine.name() : routine.title();
    return build
        .withGlue(unit.source(), Glue.call(dialect, Glue.OURS, callee + "(stones, maxTake)"))
        .ok();
  }

  /** Returns all that some names lead to, in the course's files and those listed so far. */
  private Set<String> reach(Set<String> names) {
    return Routine.reach(names, knownRoutines());
  }

  private List<Routine> knownRoutines() {
    Stream<Routine> own = listed.values().stream().flatMap(Build.Unit::own);
    return Stream.concat(courseRoutines(), own).toList();
  }

  private Stream<Routine> courseRoutines() {
    return build.courseUnits().stream().flatMap(Build.Unit::own);
  }

  private Stream<Routine> listedFunctions() {
    return listed.values().stream().flatMap(CCode::ownFunctions);
  }

  @Override
  public boolean uses(Callable one, Callable other) {
    return listedFunctions()
        .filter(each -> each.name().equals(one.name()) && each.owner().equals(one.owner()))
        .anyMatch(each -> !one.equals(other) && reach(each.body().uses()).contains(other.name()));
  }

  @Override
  public List<Broken> broken() {
    List<Build.Unit> sound = listed.values().stream().filter(Build.Unit::ok).toList();
    return listed.values().stream()
        .filter(unit -> !unit.ok())
        // A part of another source need not compile by itself.
        .filter(
            unit ->
                sound.stream()
                    .flatMap(Build.Unit::own)
                    .noneMatch(each -> each.file().equals(unit.source())))
        .map(unit -> new Broken(unit.source().place(), unit.messages().rejection(), isNeeded(unit)))
        .toList();
  }

  /** Returns whether a broken source has the copy that counts of a function that was asked for. */
  private boolean isNeeded(Build.Unit broken) {
    return asked.stream()
        .filter(name -> defines(broken, name) && (!name.equals("main") || mayBeGame(broken)))
        .anyMatch(name -> homeOf(name, Set.of()).equals(Optional.of(broken.source())));
  }

  /** A program of tests may lie beside the game, and only the game reads the keyboard. */
  private boolean mayBeGame(Build.Unit broken) {
    return KEYBOARD.stream().anyMatch(word -> sources.mentions(broken.source(), word))
        || homes.keySet().stream().noneMatch(main -> main.is(Trait.READS_KEYBOARD));
  }

  /**
   * Returns the source to compile for the copy that counts of a function, if there is any.
   *
   * @param classes names that tell which class is meant, if several have such a method
   */
  private Optional<Source> homeOf(String name, Set<String> classes) {
    Predicate<Routine> named = each -> each.name().equals(name);
    Predicate<Routine> ofClass = named.and(each -> classes.contains(Names.bare(each.owner())));
    Predicate<Routine> meant = listedFunctions().anyMatch(ofClass) ? ofClass : named;
    Map<Source, Source> homeByFile = new LinkedHashMap<>();
    for (Build.Unit unit : listed.values()) {
      ownFunctions(unit)
          .filter(meant)
          .forEach(each -> homeByFile.putIfAbsent(each.file(), unit.source()));
    }
    for (Build.Unit unit : listed.values()) {
      // A broken source may only include the copy that another has compiled.
      if (!unit.ok()
          && defines(unit, name)
          && Collections.disjoint(sources.withIncluded(unit.source()), homeByFile.keySet())) {
        homeByFile.putIfAbsent(unit.source(), unit.source());
      }
    }
    return sources.choose(name, List.copyOf(homeByFile.keySet()), null).map(homeByFile::get);
  }

  @Override
  public String whyNoBot(List<Callable> named) {
    String wanted = "int " + options.method() + "(int stones, int maxTake)";
    if (!named.isEmpty()) {
      return "%s has the wrong signature, %s; declare it as %s, or give a --call"
          .formatted(
              options.method(), SafeText.line(SafeText.clipped(named.get(0).shown(), 300)), wanted);
    }
    String owner =
        options.botClass() == null || dialect == Dialect.C
            ? ""
            : " in a class " + options.botClass();
    return "it has no function called %s%s; add %s, or name your function with --method"
        .formatted(options.method(), owner, wanted);
  }

  @Override
  public Fit plain(Reading reading) {
    Callable bot = reading.callable();
    String call = reading.call();
    if (!bot.constructors().isEmpty()) {
      call =
          "({ static %s ishitori_bot; ishitori_bot%s; })"
              .formatted(bot.owner(), call.substring(call.indexOf('.')));
    }
    return inferred(new Reading(bot, call));
  }

  @Override
  public Fit inferred(Reading reading) {
    return fit(homeOf(reading.callable()), Glue.call(dialect, Glue.OURS, reading.call()));
  }

  private Source homeOf(Callable callable) {
    return requireNonNull(homes.get(callable));
  }

  @Override
  public Fit call(String expression) {
    return fitAnywhere(Glue.call(dialect, CourseFiles.CALL, expression));
  }

  @Override
  public Fit adapter(SubmittedFile adapter) {
    return adapters.apply(adapter).map(this::fitAnywhere).orElse(new Misfit(List.of(), List.of()));
  }

  /** Builds glue after the source that defines the first function that it names. */
  private Fit fitAnywhere(Glue glue) {
    List<Build.Unit> units = list("");
    Set<String> names = glue.names();
    // The course's code may be what calls the student's.
    names.addAll(new TreeSet<>(Routine.reach(names, courseRoutines().toList())));
    return names.stream()
        .flatMap(name -> homeOf(name, names).stream())
        .findFirst()
        .or(() -> homeByTrial(units, glue))
        .map(home -> fit(home, glue.after(prototypes(home, glue))))
        .orElse(
            new Misfit(List.of(glue.shown().place() + " uses none of its functions"), List.of()));
  }

  /** A template, an operator or a variable shows only once the glue is compiled with it. */
  private Optional<Source> homeByTrial(List<Build.Unit> units, Glue glue) {
    List<Source> used =
        units.stream()
            .filter(Build.Unit::ok)
            .map(unit -> build.withGlue(unit.source(), glue))
            .filter(unit -> unit.ok() && linker.usesOwnCode(unit))
            .map(Build.Unit::source)
            .toList();
    return sources.choose("what " + glue.shown().place() + " uses", used, null);
  }

  /** Declares the functions of other files that glue names and that nothing in its sight does. */
  private String prototypes(Source home, Glue glue) {
    Set<String> wanted = glue.names();
    sources.withIncluded(home).forEach(file -> wanted.removeAll(Names.in(file.text())));
    return Stream.concat(courseRoutines(), listedFunctions())
        .filter(each -> wanted.remove(each.title()))
        .map(each -> each.signature() + ";")
        .collect(joining(" "));
  }

  private Fit fit(Source home, Glue glue) {
    Build.Unit unit = build.withGlue(home, glue);
    return unit.ok() ? new Fits(linker.link(List.of(unit))) : unit.messages().misfit();
  }

  @Override
  public Fit probe(List<Reading> readings) {
    List<Build.Unit> units = new ArrayList<>();
    for (Source home : readings.stream().map(each -> homeOf(each.callable())).distinct().toList()) {
      Glue glue =
          Glue.readings(
              dialect,
              readings.stream()
                  .map(each -> homeOf(each.callable()).equals(home) ? each.call() : "")
                  .toList());
      units.add(
          build.withGlue(
              home, units.isEmpty() ? glue.choosingAmong(dialect, readings.size()) : glue));
    }
    List<Integer> wrong =
        units.stream()
            .filter(unit -> !unit.ok())
            .flatMap(unit -> unit.messages().misfit().lines().stream())
            .toList();
    return wrong.isEmpty() ? new Fits(linker.link(units)) : new Misfit(List.of(), wrong);
  }

  @Override
  public String block(Map<String, String> locals, List<String> statements, String value) {
    String type = dialect == Dialect.C ? "__auto_type " : "auto &&";
    StringBuilder block = new StringBuilder("({ ");
    locals.forEach((name, made) -> block.append(type + name + " = " + made + "; "));
    statements.forEach(statement -> block.append(statement + "; "));
    return block + value + "; })";
  }

  @Override
  public Program whole(Callable main) {
    String result = main.is(Trait.GIVES_NUMBER) ? "int" : "void";
    Build.Unit unit = build.withGlue(homeOf(main), Glue.program(dialect, result));
    if (!unit.ok()) {
      throw NotLoaded.unjudged(
          "its main cannot be called; declare it as int main(void)", unit.messages().shown());
    }
    return linker.link(List.of(unit));
  }
}
