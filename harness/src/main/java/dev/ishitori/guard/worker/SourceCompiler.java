package dev.ishitori.guard.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ishitori.common.text.SafeText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Runs javac on sources in memory, with annotation processing off. One instance serves a whole
 * class.
 */
final class SourceCompiler {
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-g", "-nowarn", "-Xlint:none", "-implicit:none", "-Xmaxerrs", "50");

  private final JavaCompiler javac = requireNonNull(ToolProvider.getSystemJavaCompiler());
  private final StandardJavaFileManager jdk =
      javac.getStandardFileManager(null, Locale.ROOT, UTF_8);

  SourceCompiler() {
    try {
      jdk.setLocation(StandardLocation.CLASS_PATH, List.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Compilation compile(Map<String, byte[]> sources, Map<String, byte[]> library) {
    List<MemoryFile> units = new ArrayList<>();
    sources.forEach(
        (path, bytes) -> units.add(new MemoryFile(path, JavaFileObject.Kind.SOURCE, bytes)));
    MemoryFiles files = new MemoryFiles(jdk, library);
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    List<Compilation.Problem> errors = new ArrayList<>();
    String firstPath = sources.keySet().iterator().next();
    boolean compiled;
    try {
      compiled = javac.getTask(Writer.nullWriter(), files, found, OPTIONS, null, units).call();
    } catch (RuntimeException | StackOverflowError e) {
      compiled = false;
    }
    for (Diagnostic<? extends JavaFileObject> each : found.getDiagnostics()) {
      if (each.getKind() == Diagnostic.Kind.ERROR) {
        String path = each.getSource() == null ? firstPath : each.getSource().getName();
        String message =
            each.getMessage(Locale.ROOT).replaceAll("\\s*\n\\s*", "; ").replaceAll(" +", " ");
        errors.add(
            new Compilation.Problem(
                sources.containsKey(path) ? path : firstPath,
                (int) Math.max(1, each.getLineNumber()),
                (int) each.getPosition(),
                String.valueOf(each.getCode()),
                SafeText.clipped(message, 300)));
      }
    }
    if (!compiled && errors.isEmpty()) {
      String message = "the compiler gave up; the code may be nested too deeply";
      errors.add(new Compilation.Problem(firstPath, 1, -1, Compilation.GAVE_UP, message));
    }
    return new Compilation(compiled ? files.written() : Map.of(), errors);
  }
}
