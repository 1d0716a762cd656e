package dev.ishitori.bot.java.build;

import dev.ishitori.bot.CourseFiles;
import dev.ishitori.guard.worker.Compilation;
import dev.ishitori.submission.SubmittedFile;
import java.util.List;
import java.util.Optional;

/**
 * Finds the mistakes in an instructor's own Java that no submission could mend, in the compiler's
 * words.
 */
public final class CourseCheck {
  private CourseCheck() {}

  public static List<String> ofCall(
      String call, Compilation.Compiler compiler, CourseFiles course) {
    return Glue.call(new Project(compiler, course), call).mistakes();
  }

  /**
   * Of the course's other sources only the syntax counts, as some may need what this machine lacks.
   */
  public static List<String> ofFiles(
      Optional<SubmittedFile> adapter, Compilation.Compiler compiler, CourseFiles course) {
    Project project = new Project(compiler, course);
    List<SourceFile> broken =
        project.sources.all().stream().filter(file -> !file.outline().whole()).toList();
    if (!broken.isEmpty()) {
      return project.errors(project.compile(broken, List.of())).shown();
    }
    return adapter.map(file -> Glue.adapter(project, file).mistakes()).orElse(List.of());
  }
}
