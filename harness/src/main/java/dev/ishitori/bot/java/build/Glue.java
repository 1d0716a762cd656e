package dev.ishitori.bot.java.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.Inference;
import dev.ishitori.failure.BadInput;
import dev.ishitori.guard.worker.Compilation;
import dev.ishitori.submission.SubmittedFile;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The instructor's call or adapter, as a source in no package that is compiled against a
 * submission.
 *
 * @param file what the instructor wrote
 * @param before the code in front of it, which has no line break, so that its lines keep their
 *     numbers
 */
record Glue(SourceFile file, String before, String after) {
  private static final String CLASS = "IshitoriCall";
  private static final String IMPORTS = "import java.io.*; import java.util.*; ";

  /** The compiler's keys for errors that the submission's classes could mend. */
  private static final Pattern DEPENDS =
      Pattern.compile("cant\\.resolve|doesnt\\.exist|not\\.override\\.|import\\.static");

  static Glue call(String expression) {
    return new Glue(
        SourceFile.of(CourseFiles.CALL, expression),
        IMPORTS
            + "class "
            + CLASS
            + " { static long take(int stones, int maxTake) throws Throwable { return (",
        "\n); } }");
  }

  static Glue adapter(SubmittedFile file) {
    return new Glue(
        SourceFile.of(CourseFiles.ADAPTER, SourceFile.read(file, file.path()).inNoPackage()),
        "",
        "");
  }

  /** Returns a bot that answers as {@link Inference} wants. Call i is on line i + 1. */
  static Glue probe(List<String> calls) {
    return new Glue(
        SourceFile.of(
            CourseFiles.CALL,
            IntStream.range(0, calls.size())
                .mapToObj(i -> "case " + (i + 1) + " -> (long) (" + calls.get(i) + ");")
                .collect(joining("\n"))),
        IMPORTS
            + "class "
            + CLASS
            + " implements dev.ishitori.api.Bot { int reading; public void"
            + " newGame(dev.ishitori.api.Game game) { reading = game.stones(); } public int"
            + " take(int stones, int maxTake) { try { return (int) (double) switch (reading) { ",
        "\ndefault -> 0; }; } catch (Throwable e) { throw new Error(e); } } }");
  }

  /** Returns the simple names in it that could be a submission's classes. */
  Set<String> classNames() {
    Set<String> names = new TreeSet<>();
    file.names().forEach(name -> names.add(name.replaceFirst("\\..*", "")));
    names.removeIf(
        name ->
            name.isEmpty()
                || Character.isDigit(name.charAt(0))
                || Set.of("stones", "maxTake").contains(name));
    file.types().forEach(type -> names.remove(type.name()));
    file.names().stream()
        .filter(name -> file.code().contains("import " + name + ";"))
        .forEach(name -> names.remove(name.substring(name.lastIndexOf('.') + 1)));
    return names;
  }

  /** What the compiler made of it. The errors' places are in {@link #file}. */
  record Compiled(List<ClassFile> classes, List<Compilation.Problem> errors) {}

  /** Compiles it against the classes that a project has so far, and changes nothing there. */
  Compiled compile(Project project) {
    Map<String, byte[]> library = new TreeMap<>();
    project.classes.all().forEach(each -> library.put(each.name(), Access.allPublic(each)));
    String start =
        classNames().stream().flatMap(name -> importOf(name, project).stream()).collect(joining())
            + before;
    Compilation result =
        project
            .compiler()
            .compile(Map.of(file.place(), (start + file.text() + after).getBytes(UTF_8)), library);
    return new Compiled(
        result.classes().entrySet().stream()
            .map(each -> requireNonNull(ClassFile.parse(each.getKey(), each.getValue())))
            .toList(),
        result.errors().stream()
            .map(
                error ->
                    new Compilation.Problem(
                        error.path(),
                        error.line(),
                        error.position() < 0
                            ? -1
                            : Math.max(
                                0,
                                Math.min(file.text().length(), error.position() - start.length())),
                        error.code(),
                        error.message()))
            .toList());
  }

  /** A top-level class wins over a nested one, and the submission's own over the course's. */
  private static Optional<String> importOf(String name, Project project) {
    Comparator<ClassFile> order =
        Comparator.comparing((ClassFile each) -> each.name().contains("$"))
            .thenComparing(each -> project.isCourse(each.name()))
            .thenComparing(each -> each.name().contains("/"));
    List<ClassFile> found =
        project.classes.all().stream()
            .filter(
                each ->
                    ("/" + each.name().replace('$', '/')).endsWith("/" + name)
                        && !Candidates.isSample(each))
            .sorted(order)
            .toList();
    if (found.size() > 1 && order.compare(found.get(0), found.get(1)) == 0) {
      if (found.get(0).name().contains("$")) { // A nested class can be named through its outer one.
        return Optional.empty();
      }
      throw new BadInput(
          "it has several classes called "
              + name
              + " ("
              + found.get(0).shownName()
              + ", "
              + found.get(1).shownName()
              + "); give the full name");
    }
    // What is in no package needs no import, and can have none.
    return found.stream()
        .findFirst()
        .filter(each -> each.name().contains("/"))
        .map(each -> "import " + each.shownName().replace('$', '.') + "; ");
  }

  List<String> shown(List<Compilation.Problem> errors) {
    return new CompileErrors(errors, List.of(file)).shown();
  }

  /**
   * Returns the errors that no submission could mend, having compiled it against the course's code
   * alone.
   */
  List<String> mistakes(Project course) {
    course.compile(List.of(), course.sources.all());
    boolean inherits =
        file.types().stream().anyMatch(type -> type.header().contains("extends"))
            || file.code().contains("import static");
    return shown(
        compile(course).errors().stream()
            .filter(
                error ->
                    !DEPENDS.matcher(error.code()).find()
                        || (!inherits && isMisspeltVariable(error)))
            .toList());
  }

  /** The compiler also calls the {@code Nim} of {@code Nim.move()} a variable. */
  private boolean isMisspeltVariable(Compilation.Problem error) {
    Matcher name = Pattern.compile("symbol: variable ([^\\s;]+)").matcher(error.message());
    return name.find()
        && !Pattern.compile(Pattern.quote(name.group(1)) + "\\s*(\\.|::)")
            .matcher(file.code())
            .find();
  }
}
