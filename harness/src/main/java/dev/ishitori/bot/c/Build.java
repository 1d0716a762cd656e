package dev.ishitori.bot.c;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.ishitori.bot.driver.BotFolder;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.submission.Unpacked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A submission on disk, where its sources are compiled one by one. */
final class Build {
  /** No submitted file has a name that starts with a dot. */
  static final String FOLDER = ".build/";

  private static final String DUMP = ".dump";
  private static final int MAX_DATA_FILES = 200;
  private static final int MAX_DATA_BYTES = 4 << 20;
  private static final int MAX_DUMP_BYTES = 64 << 20;

  /**
   * What lets a new compiler take what an old one took. Without optimisation, code does what it
   * says.
   */
  private static final List<String> FLAGS =
      List.of(
          "-pipe",
          "-O0",
          // The addr2line of binutils 2.40 names the wrong file in DWARF 5.
          "-gdwarf-4",
          "-g1",
          "-fpermissive",
          "-ffunction-sections",
          "-fdata-sections",
          "-fkeep-static-functions",
          // What comes of a macro then has the position where that is used.
          "-ftrack-macro-expansion=0",
          "-fno-diagnostics-show-caret",
          "-fdiagnostics-color=never");

  /**
   * How a source is made to compile.
   *
   * @param standard the version of its language
   * @param usualHeaders whether it gets those that another compiler may have brought in unasked
   * @param own its names that this system has other uses for
   */
  record Recipe(String standard, boolean usualHeaders, Set<String> own) {
    Recipe withHeadersExcept(Set<String> names) {
      return new Recipe(standard, true, names);
    }

    Recipe as(String version) {
      return new Recipe(version, usualHeaders, own);
    }
  }

  /**
   * One compiled source.
   *
   * @param object its file, which is there unless there are errors
   * @param routines its functions, with those of the glue; none if there are errors
   */
  record Unit(
      Source source,
      Glue glue,
      Recipe recipe,
      String object,
      Messages messages,
      List<Routine> routines) {
    boolean ok() {
      return messages.errors.isEmpty();
    }

    Stream<Routine> ofGlue() {
      return routines.stream().filter(this::isOfGlue);
    }

    private boolean isOfGlue(Routine routine) {
      return glue.parts().contains(routine.file()) && !routine.runsAtStart();
    }

    /** Returns its functions without those of the glue. */
    Stream<Routine> own() {
      return routines.stream().filter(each -> !isOfGlue(each));
    }
  }

  final Path folder;
  final Compiler compiler;
  final Sources sources;
  private final Function<Dialect, List<String>> flags;
  private final Rewriter rewriter;
  private final Map<Source, Unit> units = new HashMap<>();
  private final Map<Source, Set<String>> names = new HashMap<>();
  private int objects;

  /** Takes an empty folder, and what gives further flags for each language. */
  Build(Compiler compiler, Path folder, Sources sources, Function<Dialect, List<String>> flags) {
    this.compiler = compiler;
    this.folder = folder;
    this.sources = sources;
    this.flags = flags;
    rewriter = new Rewriter(sources);
  }

  /** Writes the files that are no code, which the program may open. */
  void addData(Unpacked files) {
    files.entries().stream()
        .map(Unpacked.Entry::file)
        .filter(file -> !Dialect.isCode(file) && file.size() <= MAX_DATA_BYTES)
        .limit(MAX_DATA_FILES)
        .forEach(file -> BotFolder.write(folder, file.path(), file.read()));
  }

  /** Writes an object that was compiled elsewhere, and returns its file. */
  String addObject(byte[] bytes) {
    String name = nextObject();
    BotFolder.write(folder, name, bytes);
    return name;
  }

  private String nextObject() {
    return FOLDER + objects++ + ".o";
  }

  /** Returns those of the course's sources that compile with this submission. */
  List<Unit> courseUnits() {
    return sources.all().stream()
        .filter(file -> file.ofCourse() && !file.isHeader())
        .map(this::unit)
        .filter(Unit::ok)
        .toList();
  }

  /** Returns a source compiled, which is done once. Any errors are its own. */
  Unit unit(Source source) {
    return unit(source, Glue.NONE);
  }

  /** Likewise, and includes some glue if that fits, to save compiling it again with that. */
  Unit unit(Source source, Glue likely) {
    return units.computeIfAbsent(
        source,
        unused -> {
          Unit unit = mended(source, likely);
          if (unit.ok() || likely.equals(Glue.NONE)) {
            return unit;
          }
          // A lost brace shows as an error in whatever comes next.
          return unit.messages.inFiles().isEmpty()
              ? mended(source, Glue.NONE)
              : compile(source, Glue.NONE, unit.recipe, List.of());
        });
  }

  /**
   * Returns a source compiled with glue, in which any errors are the glue's.
   *
   * @throws NotLoaded if the source has errors of its own
   */
  Unit withGlue(Source source, Glue glue) {
    Unit alone = unit(source, glue);
    if (!alone.ok()) {
      throw alone.messages.refusal();
    }
    Unit unit = alone.glue.equals(glue) ? alone : compile(source, glue, alone.recipe, List.of());
    return unit.ok() || unit.recipe.usualHeaders
        ? unit
        : better(unit, again(unit, unit.recipe.withHeadersExcept(Set.of())));
  }

  /**
   * Compiles a source in the first way that works: as it is, with the usual headers, with the names
   * that its errors point at left to it, or as another version of its language.
   */
  private Unit mended(Source source, Glue glue) {
    List<String> standards = dialect(source).standards;
    Unit plain = compile(source, glue, new Recipe(standards.get(0), false, Set.of()), List.of());
    if (plain.messages.inFiles().isEmpty()) {
      return plain;
    }
    Unit withHeaders = again(plain, plain.recipe.withHeadersExcept(Set.of()));
    Unit best = better(plain, withHeaders);
    Set<String> blamed = new TreeSet<>(blamedNames(best));
    blamed.addAll(blamedNames(withHeaders));
    if (!best.messages.inFiles().isEmpty() && !blamed.isEmpty()) {
      Unit renamed = again(plain, plain.recipe.withHeadersExcept(blamed));
      // A wrong call of the library's function must not pass as a call of an undeclared one.
      if (Collections.disjoint(renamed.messages.undeclared, blamed)
          && renamed.messages.errors.stream().allMatch(error -> error.spot().isPresent())) {
        best = better(best, renamed);
      }
    }
    for (String version : standards.subList(1, standards.size())) {
      if (!compiler.hasStandard() && !best.messages.inFiles().isEmpty()) {
        Unit other = again(best, best.recipe.as(version));
        best = other.messages.inFiles().isEmpty() ? other : best;
      }
    }
    return best;
  }

  private static Unit better(Unit first, Unit second) {
    return second.messages.errors.size() < first.messages.errors.size() ? second : first;
  }

  /** An error in {@code void main} points at the type, and is about the name. */
  private static Set<String> blamedNames(Unit unit) {
    return unit.messages.inFiles().stream()
        .flatMap(error -> error.spot().stream())
        .map(at -> at.name().equals("void") ? Names.bare(at.after()) : at.name())
        .map(name -> name.equals("_tmain") ? "main" : name)
        .filter(name -> !name.isEmpty())
        .collect(toSet());
  }

  private Unit again(Unit unit, Recipe recipe) {
    return compile(unit.source, unit.glue, recipe, List.of());
  }

  Unit compile(Source source, Glue glue, Recipe recipe, List<Rewriter.Insert> inserts) {
    List<Source> present = sources.withIncluded(source);
    Set<Source> files = new LinkedHashSet<>(present);
    glue.parts().forEach(part -> files.addAll(sources.withIncluded(part)));
    files.stream()
        .filter(file -> !glue.parts().contains(file))
        .forEach(file -> write(file, rewriter.text(file, inserts)));
    String object = nextObject();
    List<String> words = new ArrayList<>(List.of("-c", "-o", object));
    words.add("-fdump-tree-lower-lineno=" + DUMP);
    if (!recipe.own.isEmpty()) {
      // A name that the headers cannot do without gives errors in every line of them.
      words.add("-fmax-errors=100");
    }
    // In C++ this would compile much of the library, so it is only for what the pragma leaves out.
    if (dialect(source) == Dialect.C || present.stream().anyMatch(Build::mayHaveStaticInline)) {
      words.add("-fkeep-inline-functions");
    }
    // The glue goes into no file that the submission could read.
    String text =
        prelude(source, files, recipe)
            + include(source)
            + glue.parts().stream()
                .map(part -> rewriter.glueText(part, present))
                .collect(joining());
    Command.Result result = run(source, recipe.standard, words, text);
    Function<String, Optional<Source>> at = place -> sources.at(place).or(() -> glue.at(place));
    Messages messages = new Messages(result, source, glue, at);
    String dump = takeDump();
    return new Unit(
        source,
        glue,
        recipe,
        object,
        messages,
        messages.errors.isEmpty() ? Listing.routines(dump, at) : List.of());
  }

  private static boolean mayHaveStaticInline(Source file) {
    return file.text()
        .lines()
        .filter(line -> line.contains("static") && line.contains("("))
        .anyMatch(line -> line.contains("inline") || line.contains("constexpr"));
  }

  private String prelude(Source source, Set<Source> files, Recipe recipe) {
    Dialect dialect = dialect(source);
    // The main that runs is the student's. Under another name, C++ lets it be void.
    String main = source.ofCourse() ? "ishitori_course_main" : Rewriter.MAIN;
    boolean renamed = source.ofCourse() || recipe.own.contains("main");
    return (dialect == Dialect.CPP ? "#pragma implementation \"bot\"\n" : "")
        + (recipe.usualHeaders ? rewriter.systemHeaders(dialect, files, recipe.own) : "")
        + (renamed ? "#define main " + main + "\n" : "")
        + Rewriter.standIns(files, recipe.own);
  }

  /**
   * Returns the errors of some glue alone, if they are of a kind that no declaration could mend.
   */
  List<String> malformed(Glue glue) {
    Recipe recipe = new Recipe(compiler.dialect.standards.get(0), true, Set.of());
    Messages messages = compile(Source.of("", ""), glue, recipe, List.of()).messages;
    messages.errors.removeIf(Messages.Problem::isUndeclaredFunction);
    return messages.isMalformed() ? messages.shown() : List.of();
  }

  /** Returns the functions that a source defines, as far as the compiler can tell past errors. */
  Set<String> namesInBroken(Source source) {
    return names.computeIfAbsent(source, unused -> namesIn(source, ""));
  }

  /** Returns where a function has its name in its definition, in a source that may not compile. */
  Optional<Spot> definitionOf(String name, Source source) {
    // The macro puts the number of its line into the name.
    String macros =
        """
        #define ishitori_join(name, line) name##line
        #define ishitori_at(line) ishitori_join(ishitori_line_, line)
        #define %s ishitori_at(__LINE__)
        """;
    return namesIn(source, macros.formatted(name)).stream()
        .filter(each -> each.matches("ishitori_line_\\d{1,9}"))
        .map(each -> Integer.parseInt(StringUtils.substringAfterLast(each, "_")))
        .flatMap(line -> Spot.first(name, source, line).stream())
        .findFirst();
  }

  private Set<String> namesIn(Source source, String directives) {
    sources.withIncluded(source).stream()
        .skip(1)
        .forEach(file -> write(file, rewriter.textWithoutLibraries(file)));
    Dialect dialect = dialect(source);
    run(
        source,
        dialect.standards.get(0),
        List.of("-fsyntax-only", "-w", "-fdump-tree-original=" + DUMP),
        "#include <stdint.h>\n" + directives + rewriter.textWithoutLibraries(source));
    return Listing.names(takeDump());
  }

  private Command.Result run(Source source, String standard, List<String> more, String text) {
    Dialect dialect = dialect(source);
    List<String> words = new ArrayList<>(FLAGS);
    words.addAll(dialect.flags);
    words.addAll(flags.apply(dialect));
    if (!compiler.hasStandard()) {
      words.add("-std=" + standard);
    }
    words.addAll(more);
    words.addAll(List.of("-x", dialect.label, "-iquote", FOLDER, "-"));
    return compiler.run(folder, words, text);
  }

  private Dialect dialect(Source source) {
    return source.dialect().orElse(compiler.dialect);
  }

  private void write(Source file, String text) {
    BotFolder.write(folder, FOLDER + rewriter.diskName(file), text.getBytes(UTF_8));
  }

  private String include(Source file) {
    return "#include \"" + rewriter.diskName(file) + "\"\n";
  }

  /** Reads the dump and deletes it, as it holds the glue. */
  private String takeDump() {
    Path dump = folder.resolve(DUMP);
    if (!Files.exists(dump)) {
      return "";
    }
    try {
      if (Files.size(dump) > MAX_DUMP_BYTES) {
        throw new BadInput("it compiles to too much code; make it smaller");
      }
      String text = new String(Files.readAllBytes(dump), UTF_8);
      Files.delete(dump);
      return text;
    } catch (IOException e) {
      throw new HarnessFailure("read the compiler's list of functions", e);
    }
  }
}
