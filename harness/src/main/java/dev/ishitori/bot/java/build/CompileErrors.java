package dev.ishitori.bot.java.build;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.BuildResult;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.guard.worker.Compilation.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Shows the compiler's errors. */
final class CompileErrors {
  private static final int MAX_SHOWN = 5;
  private static final int MAX_WIDTH = 160;

  /** The compiler's key for a package that it does not have. */
  private static final String NO_PACKAGE = "compiler.err.doesnt.exist";

  private final List<Problem> errors;
  private final Map<String, SourceFile> files = new HashMap<>();

  CompileErrors(List<Problem> errors, List<SourceFile> sources) {
    this.errors = errors;
    sources.forEach(file -> files.put(file.place(), file));
  }

  BuildResult.Rejected rejection() {
    Problem first = errors.get(0);
    return new BuildResult.Rejected(
        "it does not compile ("
            + headline(first)
            + "); "
            + (errors.size() == 1 ? "fix that error" : "fix that error and the ones after it"),
        shown(),
        errors.stream().anyMatch(error -> error.code().equals(NO_PACKAGE))
            ? "or give a missing library with --with"
            : "");
  }

  /** Returns the first few errors, each with its line of source and a caret. */
  List<String> shown() {
    return errors.stream().limit(MAX_SHOWN).flatMap(this::lines).toList();
  }

  private String headline(Problem error) {
    return fileOf(error).item().name() + ":" + error.line() + ": " + error.message();
  }

  /** Returns the error, its line of source, and a caret under the place. */
  private Stream<String> lines(Problem error) {
    String text = fileOf(error).text();
    if (error.position() < 0 || error.position() > text.length()) {
      return Stream.of(headline(error));
    }
    int at = error.position();
    int start = Math.max(text.lastIndexOf('\n', at - 1), text.lastIndexOf('\r', at - 1)) + 1;
    String before = text.substring(Math.max(start, at - MAX_WIDTH / 2), at).stripLeading();
    String shown = SafeText.line(before.replace('\t', ' '));
    String after = text.substring(at).lines().findFirst().orElse("").replace('\t', ' ');
    return Stream.of(
        headline(error),
        "    " + shown + SafeText.line(SafeText.clipped(after, MAX_WIDTH / 2)),
        "    " + " ".repeat(shown.length()) + "^");
  }

  private SourceFile fileOf(Problem error) {
    return requireNonNull(files.get(error.path()));
  }
}
