package dev.ishitori.guard.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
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

  /** Answers {@link Compilation.Compiler#outline}. */
  byte[] outline(Decoder in) {
    Encoder out = new Encoder();
    for (int left = in.count(); left > 0; left--) {
      outline(new MemoryFile(in.text(), JavaFileObject.Kind.SOURCE, in.bytes())).write(out);
    }
    return out.toBytes();
  }

  private Outline outline(MemoryFile file) {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    JavacTask task =
        (JavacTask) javac.getTask(Writer.nullWriter(), jdk, found, OPTIONS, null, List.of(file));
    try {
      CompilationUnitTree unit = task.parse().iterator().next();
      boolean whole =
          found.getDiagnostics().stream()
              .noneMatch(each -> each.getKind() == Diagnostic.Kind.ERROR);
      return OutlineScanner.outline(unit, Trees.instance(task).getSourcePositions(), whole);
    } catch (IOException | RuntimeException | StackOverflowError e) {
      // Compiling it will tell its author.
      return new Outline(
          "", new Outline.Span(0, 0), List.of(), List.of(), List.of(), List.of(), false, false);
    }
  }

  /** Answers {@link Compilation.Compiler#compile}. */
  byte[] compile(Decoder in) {
    Encoder out = new Encoder();
    compile(in.files(), in.files()).write(out);
    return out.toBytes();
  }

  private Compilation compile(Map<String, byte[]> sources, Map<String, byte[]> library) {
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
      errors.add(new Compilation.Problem(firstPath, 1, -1, "gave-up", message));
    }
    return new Compilation(compiled ? files.written() : Map.of(), errors);
  }
}
