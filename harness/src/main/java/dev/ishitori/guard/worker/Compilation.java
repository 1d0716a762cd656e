package dev.ishitori.guard.worker;

import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What the compiler made of some sources.
 *
 * @param classes bytes by internal name; empty if there are errors
 */
public record Compilation(Map<String, byte[]> classes, List<Compilation.Problem> errors) {
  /**
   * One error.
   *
   * @param position its offset in the source, in characters, or -1
   * @param code the compiler's key for its kind, such as {@code compiler.err.expected}
   */
  public record Problem(String path, int line, int position, String code, String message) {}

  /** A text to parse. Since Java 25, its name may be its class's. */
  public record Source(String name, String text) {
    public static Encoder write(List<Source> sources) {
      Encoder out = new Encoder();
      out.number(sources.size());
      for (Source source : sources) {
        out.text(source.name);
        out.text(source.text);
      }
      return out;
    }
  }

  /** Compiles sources. Nothing of theirs is run. */
  public interface Compiler {
    /** Parses each of some sources alone. */
    List<Outline> outline(List<Source> sources);

    /**
     * Compiles {@code sources} (UTF-8, by path) against the API and {@code library} (class bytes by
     * internal name).
     *
     * @throws BadInput if they take too much time or memory
     */
    Compilation compile(Map<String, byte[]> sources, Map<String, byte[]> library);
  }

  void write(Encoder out) {
    out.files(classes);
    out.number(errors.size());
    for (Problem error : errors) {
      out.text(error.path);
      out.number(error.line);
      out.number(error.position + 1L);
      out.text(error.code);
      out.text(error.message);
    }
  }

  public static Compilation read(Decoder in) {
    Map<String, byte[]> classes = in.files();
    List<Problem> errors = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      errors.add(new Problem(in.text(), in.natural(), in.natural() - 1, in.text(), in.text()));
    }
    return new Compilation(classes, errors);
  }
}
