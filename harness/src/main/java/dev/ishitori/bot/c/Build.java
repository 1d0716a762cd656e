package dev.ishitori.bot.c;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.driver.BotFolder;
import dev.ishitori.submission.Unpacked;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** A submission on disk, where it is compiled and linked. It knows nothing of the driver. */
final class Build {
  /** No submitted file has a name that starts with a dot. */
  private static final String FOLDER = ".build/";

  static final String PROGRAM = FOLDER + "bot";
  private static final int MAX_DATA_FILES = 200;
  private static final int MAX_DATA_BYTES = 4 << 20;

  /**
   * What lets a new compiler take what an old one took. Without optimisation, code does what it
   * says.
   */
  private static final List<String> FLAGS =
      List.of(
          "-c",
          "-pipe",
          "-O0",

          // The addr2line of binutils 2.40 names the wrong file in DWARF 5.
          "-gdwarf-4",
          "-g1",
          "-fpermissive",
          "-ffunction-sections",
          "-fdata-sections",
          "-fdiagnostics-color=never");

  private static final List<String> C_FLAGS =
      List.of(
          "-fcommon",
          "-fgnu89-inline",
          "-Wno-error=implicit-function-declaration",
          "-Wno-error=implicit-int",
          "-Wno-error=int-conversion",
          "-Wno-error=incompatible-pointer-types");
  private static final List<String> CPP_FLAGS = List.of("-fno-access-control", "-Wno-narrowing");

  /**
   * One compiled source.
   *
   * @param object its file, which is there unless there are errors
   */
  record Unit(String object, Messages messages) {
    boolean ok() {
      return messages.errors.isEmpty();
    }
  }

  final Path folder;
  private final Compiler compiler;
  private final Sources sources;
  private final Function<Dialect, List<String>> flags;
  private final Rewriter rewriter;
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
        .filter(file -> !Sources.isCode(file) && file.size() <= MAX_DATA_BYTES)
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

  /**
   * Compiles a source, in the first way that works: as it is, with the usual headers, or as another
   * version of its language.
   *
   * @param glue the instructor's code, which goes after the source
   * @param valued the functions of C that must not end without a value
   */
  Unit compile(Source source, List<Source> glue, Set<String> valued) {
    Dialect dialect = Dialect.of(source.file).orElse(compiler.dialect);
    String object = nextObject();
    BiFunction<String, String, Messages> run =
        (standard, includes) ->
            new Messages(
                compiler.run(
                    folder,
                    arguments(dialect, standard, object),
                    unit(source, includes, glue, dialect == Dialect.C ? valued : Set.of())),
                source,
                sources.all,
                glue);
    String standard = dialect.standards.get(0);
    Messages best = withRenaming(() -> run.apply(standard, ""), glue);
    String includes = "";
    if (!best.errors.isEmpty()) {
      Messages other = withRenaming(() -> run.apply(standard, dialect.usualIncludes), glue);
      if (other.errors.size() < best.errors.size()) {
        best = other;
        includes = dialect.usualIncludes;
      }
    }
    for (String version : dialect.standards.subList(1, dialect.standards.size())) {
      if (!compiler.hasStandard() && !best.outside(glue).isEmpty()) {
        Messages other = run.apply(version, includes);
        best = other.outside(glue).isEmpty() ? other : best;
      }
    }
    return new Unit(object, best);
  }

  /**
   * Compiles, and tries again with other names for those of the submission's that the errors
   * mention, as this system's headers may have them too. The names stay only if that helps.
   */
  private Messages withRenaming(Supplier<Messages> run, List<Source> glue) {
    Messages found = run.get();
    Set<String> names = new HashSet<>();
    found.outside(glue).forEach(error -> names.addAll(Words.in(error.words())));
    names.removeIf(name -> sources.own().stream().noneMatch(file -> file.defines(name)));
    names.removeAll(rewriter.clashes);
    names.remove("main");
    if (!rewriter.clashes.addAll(names)) {
      return found;
    }
    Messages renamed = run.get();
    if (renamed.outside(glue).size() < found.outside(glue).size()) {
      return renamed;
    }
    rewriter.clashes.removeAll(names);
    return found;
  }

  /**
   * Writes a source and what it includes, and returns the text to compile. That holds the glue, so
   * it goes into no file that the submission could read.
   */
  private String unit(Source source, String includes, List<Source> glue, Set<String> valued) {
    List<Source> present = sources.withIncluded(source);
    Set<Source> files = new LinkedHashSet<>(present);
    glue.forEach(each -> files.addAll(sources.withIncluded(each)));
    files.stream()
        .filter(file -> !glue.contains(file))
        .forEach(
            file ->
                BotFolder.write(
                    folder,
                    FOLDER + rewriter.diskName(file),
                    rewriter.text(file, List.of(), valued).getBytes(UTF_8)));
    // Of two definitions the course's wins, but the main that runs is the student's.
    return includes
        + (source.ofCourse ? "#undef main\n#define main ishitori_course_main\n" : "")
        + rewriter.standIns(List.copyOf(files))
        + "#include \""
        + rewriter.diskName(source)
        + "\"\n"
        + glue.stream().map(each -> rewriter.text(each, present, Set.of())).collect(joining());
  }

  private List<String> arguments(Dialect dialect, String standard, String object) {
    List<String> words = new ArrayList<>(FLAGS);
    words.addAll(dialect == Dialect.C ? C_FLAGS : CPP_FLAGS);
    words.addAll(flags.apply(dialect));
    if (!compiler.hasStandard()) {
      words.add("-std=" + standard);
    }
    words.addAll(List.of("-x", dialect.label, "-iquote", FOLDER, "-", "-o", object));
    return words;
  }

  /**
   * Links the objects into {@link #PROGRAM}. Code that is never reached may lack what it calls, and
   * of two definitions the earlier wins.
   */
  Compiler.Result link(List<String> files) {
    List<String> words = new ArrayList<>(files);
    words.addAll(
        List.of(
            "-o",
            PROGRAM,
            "-no-pie",
            "-Wl,--gc-sections,--allow-multiple-definition",
            "-pthread",
            "-lm"));
    words.addAll(compiler.libraryFlags());
    return compiler.run(folder, words, "");
  }
}
