package dev.ishitori.program;

import dev.ishitori.wire.Decoder;
import dev.ishitori.wire.Encoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the compiler made of some sources.
 *
 * @param classes bytes by internal name; empty if there are errors
 * @param errors the errors by source path, each as "line: message"
 */
public record Compilation(Map<String, byte[]> classes, Map<String, List<String>> errors) {
  /** Compiles sources. Nothing of theirs is run. */
  public interface Compiler {
    /**
     * Compiles {@code sources} (UTF-8, by path) against the API and {@code library} (class bytes by
     * internal name).
     *
     * @throws BadInput if they take too much time or memory, or if there is no compiler
     */
    Compilation compile(Map<String, byte[]> sources, Map<String, byte[]> library);
  }

  public void write(Encoder out) {
    out.files(classes);
    out.number(errors.size());
    for (Map.Entry<String, List<String>> source : errors.entrySet()) {
      out.text(source.getKey());
      out.number(source.getValue().size());
      for (String error : source.getValue()) {
        out.text(error);
      }
    }
  }

  public static Compilation read(Decoder in) {
    Map<String, byte[]> classes = in.files();
    Map<String, List<String>> errors = new LinkedHashMap<>();
    for (int sources = in.count(); sources > 0; sources--) {
      List<String> found = new ArrayList<>();
      errors.put(in.text(), found);
      for (int left = in.count(); left > 0; left--) {
        found.add(in.text());
      }
    }
    return new Compilation(classes, errors);
  }
}
