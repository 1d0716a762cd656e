package dev.ishitori.bot.java.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.Code;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.failure.BadInput;
import dev.ishitori.guard.worker.Compilation;
import dev.ishitori.guard.worker.Compilation.Problem;
import dev.ishitori.guard.worker.Outline;
import dev.ishitori.submission.SubmittedFile;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The instructor's call or adapter, as a source in no package that is compiled against a project.
 *
 * @param source what the instructor wrote, with the outline of all that is compiled
 * @param before the code in front of it, which has no line break, so that its lines keep their
 *     numbers
 */
record Glue(Project project, SourceFile source, String before, String after) {
  private static final String CLASS = "import java.io.*; import java.util.*; class IshitoriCall ";

  /** The compiler's keys for errors that the submission's classes could mend. */
  private static final Pattern DEPENDS =
      Pattern.compile("cant\\.resolve|doesnt\\.exist|not\\.override\\.|import\\.static");

  static Glue call(Project project, String expression) {
    return of(
        project,
        CourseFiles.CALL,
        CLASS + "{ static long take(int stones, int maxTake) throws java.lang.Throwable { return (",
        expression,
        "\n); } }");
  }

  static Glue adapter(Project project, SubmittedFile file) {
    String text = file.text();
    Outline.Span packageLine = outline(project, text).packageLine();
    return of(project, CourseFiles.ADAPTER, "", SourceFile.blanked(text, packageLine), "");
  }

  /** Returns a bot that answers as {@link Code#probe} says. */
  static Glue probe(Project project, List<String> calls) {
    return of(
        project,
        CourseFiles.CALL,
        CLASS
            + "implements dev.ishitori.api.Bot { int reading; public void"
            + " newGame(dev.ishitori.api.Game game) { reading = game.stones(); } public int"
            + " take(int stones, int maxTake) { try { return (int) (double) switch (reading) { ",
        IntStream.range(0, calls.size())
            .mapToObj(i -> "case " + (i + 1) + " -> (long) (" + calls.get(i) + ");")
            .collect(joining("\n")),
        "\ndefault -> 0; }; } catch (java.lang.Throwable e) { throw new java.lang.Error(e); } } }");
  }

  private static Outline outline(Project project, String text) {
    return project.compiler.outline(List.of(new Compilation.Source("Glue.java", text))).get(0);
  }

  private static Glue of(Project project, String name, String before, String text, String after) {
    Outline outline = outline(project, before + text + after);
    SubmittedFile noFile = new SubmittedFile(name, 0, InputStream::nullInputStream, null);
    return new Glue(
        project, new SourceFile(noFile, name, text, outline, outline.types()), before, after);
  }

  /**
   * Compiles it against the classes that the project has so far, and changes nothing there. The
   * errors' places are in {@link #source}.
   */
  Compilation compile() {
    Map<String, byte[]> library = new TreeMap<>();
    project.classes.all().forEach(each -> library.put(each.name(), Access.allPublic(each)));
    String start =
        source.freeNames().stream().flatMap(name -> importOf(name).stream()).collect(joining())
            + before;
    Compilation result =
        project.compiler.compile(
            Map.of(source.place(), (start + source.text() + after).getBytes(UTF_8)), library);
    return new Compilation(
        result.classes(),
        result.errors().stream().map(error -> moved(error, start.length())).toList());
  }

  private Problem moved(Problem error, int back) {
    int position =
        error.position() < 0
            ? -1
            : Math.max(0, Math.min(source.text().length(), error.position() - back));
    return new Problem(error.path(), error.line(), position, error.code(), error.message());
  }

  /** A top-level class wins over a nested one, and the submission's own over the course's. */
  private Optional<String> importOf(String name) {
    Comparator<ClassFile> order =
        Comparator.comparing((ClassFile each) -> each.name().contains("$"))
            .thenComparing(each -> project.isCourse(each.name()))
            .thenComparing(each -> each.name().contains("/"));
    List<ClassFile> found =
        project.classes.all().stream()
            .filter(
                each ->
                    ("/" + each.name().replace('$', '/')).endsWith("/" + name) && !each.isSample())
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

  Code.Misfit misfit(List<Problem> errors) {
    return new Code.Misfit(
        new CompileErrors(errors, List.of(source)).shown(),
        errors.stream().map(Problem::line).toList());
  }

  /** Returns the errors that no submission could mend, if the project is the course's alone. */
  List<String> mistakes() {
    project.compile(List.of(), project.sources.all());
    return misfit(
            compile().errors().stream()
                .filter(error -> !DEPENDS.matcher(error.code()).find() || isMisspeltVariable(error))
                .toList())
        .errors();
  }

  /** A submission can supply a class, but no variable, unless the glue inherits it. */
  private boolean isMisspeltVariable(Problem error) {
    if (source.outline().inherits() || error.position() < 0) {
      return false;
    }
    long length =
        source
            .text()
            .chars()
            .skip(error.position())
            .takeWhile(Character::isJavaIdentifierPart)
            .count();
    return source
        .outline()
        .variables()
        .contains(source.text().substring(error.position(), error.position() + (int) length));
  }
}
