package dev.ishitori.bot.java.build;

import dev.ishitori.bot.CourseFiles;
import dev.ishitori.guard.worker.Compilation;
import dev.ishitori.submission.SubmittedFile;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds the mistakes in an instructor's own Java that no submission could mend, in the compiler's
 * words.
 */
public final class CourseCheck {
  private static final Pattern SYNTAX =
      Pattern.compile(
          "expected|illegal\\.start|unclosed|premature\\.eof|not\\.stmt|illegal\\.char");

  private CourseCheck() {}

  public static List<String> ofCall(
      String call, Compilation.Compiler compiler, CourseFiles course) {
    return Glue.call(call).mistakes(new Project(compiler, course));
  }

  /**
   * Of the course's other sources only the syntax counts, as some may need what this machine lacks.
   */
  public static List<String> ofFiles(
      Optional<SubmittedFile> adapter, Compilation.Compiler compiler, CourseFiles course) {
    Project project = new Project(compiler, course);
    List<Compilation.Problem> syntax =
        project.compile(project.sources.all(), List.of()).stream()
            .filter(error -> SYNTAX.matcher(error.code()).find())
            .toList();
    if (!syntax.isEmpty() || adapter.isEmpty()) {
      return new CompileErrors(syntax, project.sources.all()).shown();
    }
    return Glue.adapter(adapter.get()).mistakes(project);
  }
}
