package dev.ishitori.bot.c;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.bot.driver.DriverProgram;
import dev.ishitori.common.text.SafeText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Makes one program of the sources that hold glue, the others that they need, and the driver. */
final class Linker {
  private static final String PROGRAM = Build.FOLDER + "bot";
  private static final Pattern SYMBOL = Pattern.compile("(?m)^[0-9a-f ]+ (\\S) (.+)$");

  /**
   * Something that an object defines or needs.
   *
   * @param kind the letter that {@code nm} gives it: a capital if other objects can see it
   */
  private record Symbol(char kind, String text) {
    String name() {
      return Names.bare(text);
    }

    boolean isNeeded() {
      return kind == 'U';
    }

    boolean isOffered() {
      return !isNeeded() && (Character.isUpperCase(kind) || kind == 'u');
    }

    boolean isVariable() {
      return "BbCDd".indexOf(kind) >= 0;
    }
  }

  private final Build build;
  private final Sources sources;
  private final Driver driver;
  private final BuildRequest request;
  private final Map<String, List<Symbol>> symbols = new HashMap<>();

  Linker(Build build, Driver driver, BuildRequest request) {
    this.build = build;
    this.driver = driver;
    this.request = request;
    sources = build.sources;
  }

  /**
   * Returns the program. Code that is never reached may lack what it calls, and of two definitions
   * the earlier wins.
   *
   * @throws NotLoaded if they give none
   */
  Program link(List<Build.Unit> homes) {
    List<Build.Unit> units = new ArrayList<>(build.courseUnits());
    units.addAll(homes);
    List<String> drivers = driver.objects.stream().map(build::addObject).toList();
    // The listing shows no function that is reached through a table, so the linker may want more.
    Set<Symbol> missed = new LinkedHashSet<>();
    Command.Result result;
    do {
      addNeeded(units, homes, missed);
      Set<String> reached = reached(units, homes);
      Set<String> valued = valued(routines(units, homes), reached);
      List<String> words = new ArrayList<>(drivers);
      units.forEach(unit -> words.add(withChecks(unit, valued).object()));
      words.addAll(List.of("-o", PROGRAM, "-no-pie", "-pthread", "-lm"));
      words.add("-Wl,--gc-sections,--allow-multiple-definition,--wrap=main");
      words.addAll(build.compiler.libraryFlags());
      result = build.compiler.run(build.folder, words, "");
      if (result.ok()) {
        if (request.lookup().console() == null && homes.size() == 1) {
          unprepared(units, homes.get(0), reached).ifPresent(request.choices()::add);
        }
        return new DriverProgram(build.compiler.command(List.of("./" + PROGRAM), build.folder));
      }
    } while (missed.addAll(namedIn(result, units)) && addNeeded(units, homes, missed));
    throw refusal(result, namedIn(result, units), homes.get(0));
  }

  /** Returns the functions of some units, with the glue that is in use. */
  private static List<Routine> routines(List<Build.Unit> units, List<Build.Unit> homes) {
    return units.stream()
        .flatMap(unit -> homes.contains(unit) ? unit.routines().stream() : unit.own())
        .toList();
  }

  /** Returns the names of all that the glue and the constructors of globals lead to. */
  private Set<String> reached(List<Build.Unit> units, List<Build.Unit> homes) {
    Stream<Routine> starts =
        Stream.concat(
            homes.stream().flatMap(Build.Unit::ofGlue),
            units.stream().flatMap(unit -> unit.routines().stream()).filter(Routine::runsAtStart));
    Set<String> names = starts.map(Routine::name).collect(toCollection(HashSet::new));
    if (request.lookup().console() != null) {
      names.add("main");
    }
    return Routine.reach(names, routines(units, homes));
  }

  /** Adds the sources that define what is reached or missed, and returns whether there were any. */
  private boolean addNeeded(List<Build.Unit> units, List<Build.Unit> homes, Set<Symbol> missed) {
    List<Source> others =
        sources.all().stream()
            .filter(file -> !file.ofCourse() && !file.isHeader())
            .filter(file -> units.stream().noneMatch(unit -> unit.source().equals(file)))
            .toList();
    if (others.isEmpty()) {
      return false;
    }
    Set<String> reached = reached(units, homes);
    for (Symbol needed : undefined(units)) {
      if (reached.contains(needed.name()) || missed.contains(needed)) {
        List<Source> copies = others.stream().filter(file -> offers(file, needed)).toList();
        Optional<Build.Unit> chosen =
            sources
                .choose(
                    StringUtils.substringBefore(needed.text, "("), copies, homes.get(0).source())
                .map(build::unit);
        if (chosen.isPresent()) {
          if (!chosen.get().ok()) {
            throw chosen.get().messages().refusal();
          }
          units.add(chosen.get());
          addNeeded(units, homes, missed);
          return true;
        }
      }
    }
    return false;
  }

  private boolean offers(Source file, Symbol needed) {
    if (!sources.mentions(file, needed.name())) {
      return false;
    }
    Build.Unit unit = build.unit(file);
    return unit.ok()
        ? symbols(unit).stream().anyMatch(each -> each.isOffered() && each.text.equals(needed.text))
        : build.namesInBroken(file).contains(needed.name());
  }

  /** Returns whether a unit's glue leads to a function or a variable of the student's. */
  boolean usesOwnCode(Build.Unit unit) {
    Set<String> reached = Routine.reach(unit.ofGlue().map(Routine::name).toList(), unit.routines());
    return unit.own()
            .anyMatch(
                each ->
                    !each.file().ofCourse() && !each.runsAtStart() && reached.contains(each.name()))
        || reached.stream()
            .anyMatch(name -> sources.mentions(unit.source(), name) && hasVariable(unit, name));
  }

  private boolean hasVariable(Build.Unit unit, String name) {
    return symbols(unit).stream().anyMatch(each -> each.isVariable() && each.name().equals(name));
  }

  private List<Symbol> symbols(Build.Unit unit) {
    return symbols.computeIfAbsent(
        unit.object(),
        object -> {
          Command.Result result = build.compiler.symbols(build.folder, object);
          if (!result.ok()) {
            throw NotLoaded.unavailable(
                "it needs nm, which fails here (" + result.lastWords() + "); install binutils");
          }
          return SYMBOL
              .matcher(result.output())
              .results()
              .map(line -> new Symbol(line.group(1).charAt(0), line.group(2)))
              .toList();
        });
  }

  /** Returns what the units need and none of them has, which may be a library's. */
  private List<Symbol> undefined(List<Build.Unit> units) {
    List<Symbol> all = units.stream().flatMap(unit -> symbols(unit).stream()).toList();
    Set<String> offered = all.stream().filter(Symbol::isOffered).map(Symbol::text).collect(toSet());
    return all.stream()
        .filter(each -> each.isNeeded() && !offered.contains(each.text))
        .distinct()
        .toList();
  }

  /** Returns the undefined symbols that a linker's failure names. */
  private List<Symbol> namedIn(Command.Result failure, List<Build.Unit> units) {
    return undefined(units).stream()
        .filter(
            each ->
                Pattern.compile("(?m)[`' ]" + Pattern.quote(each.text) + "'?$")
                    .matcher(failure.output())
                    .find())
        .toList();
  }

  private NotLoaded refusal(Command.Result failure, List<Symbol> missing, Build.Unit home) {
    if (missing.isEmpty()) {
      return NotLoaded.rejected("it does not link (" + failure.lastWords() + ")", List.of());
    }
    Symbol first = missing.get(0);
    List<Source> users =
        sources.all().stream()
            .filter(file -> Names.in(file.text()).contains(first.name()))
            .toList();
    for (Source file : users) {
      if (!file.isHeader() && !build.unit(file).ok()) {
        return build.unit(file).messages().refusal();
      }
    }
    if (request.fromClass() && users.isEmpty() && home.glue().names().contains(first.name())) {
      return NotLoaded.unjudged(
          "the instructor's code uses something that none of its files defines", List.of());
    }
    return NotLoaded.rejected(
        new BuildResult.Rejected(
            "it does not link (undefined reference to "
                + SafeText.line(SafeText.clipped(first.text, 100))
                + "); define that",
            List.of(),
            "or give the source that does with --with"));
  }

  /**
   * Returns the functions that must give a value. C lets any other end without one, as textbooks do
   * with procedures that are declared int.
   */
  private static Set<String> valued(List<Routine> routines, Set<String> reached) {
    Set<String> valued = new HashSet<>(reached);
    valued.remove("main");
    routines.stream()
        .filter(each -> reached.contains(each.name()))
        .forEach(each -> valued.removeAll(each.body().ignores()));
    return valued;
  }

  /** Returns a unit in which two mistakes show that the compiler's own checks would hide. */
  private Build.Unit withChecks(Build.Unit unit, Set<String> valued) {
    List<Rewriter.Insert> inserts = new ArrayList<>();
    for (Routine routine : unit.own().toList()) {
      if (!routine.isVoid() && valued.contains(routine.name())) {
        String check = "{ void ishitori_no_return(void); ishitori_no_return(); }";
        routine.body().end().ifPresent(end -> inserts.add(new Rewriter.Insert(end, check)));
      }
      // GCC's filling of locals leaves a bool false. C++ would let no jump pass an initialiser.
      for (Spot at : routine.body().unsetBools()) {
        String code = "%1$s; %1$s = 1; __typeof__(%1$s) ishitori_after_".formatted(at.name());
        if (!Names.in(at.before()).contains("for")) {
          inserts.add(new Rewriter.Insert(at, code));
        }
      }
    }
    if (inserts.isEmpty()) {
      return unit;
    }
    Build.Unit checked = build.compile(unit.source(), unit.glue(), unit.recipe(), inserts);
    return checked.ok() ? checked : unit;
  }

  /**
   * We do not run a bot's main, so a wrong answer may come from a global that it would have set.
   */
  private Optional<String> unprepared(
      List<Build.Unit> units, Build.Unit home, Set<String> reached) {
    List<Routine> routines = routines(units, List.of(home));
    Set<String> unset = new TreeSet<>(reached);
    home.ofGlue().forEach(glue -> unset.removeAll(glue.body().sets()));
    for (Routine setter :
        routines.stream().filter(each -> !reached.contains(each.name())).toList()) {
      for (String global : unset.stream().filter(setter.body().sets()::contains).toList()) {
        if (units.stream().anyMatch(unit -> hasVariable(unit, global))) {
          return Optional.of(
              "it uses %s, which is set in %s, and that is not run"
                  .formatted(global, setter.title()));
        }
      }
    }
    return Optional.empty();
  }
}
