package dev.ishitori.entry;

import java.util.List;
import java.util.Map;

/** A submission's sources have errors. */
final class DoesNotCompile extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int MOST_ERRORS = 20;

  private final String[] errors;

  DoesNotCompile(Map<String, List<String>> bySource) {
    errors =
        bySource.entrySet().stream()
            .flatMap(
                source ->
                    source.getValue().stream()
                        .map(
                            error ->
                                source.getKey().substring(source.getKey().lastIndexOf('/') + 1)
                                    + ":"
                                    + error))
            .limit(MOST_ERRORS)
            .toArray(String[]::new);
  }

  /** Returns the errors, each as "File.java:line: message". */
  List<String> errors() {
    return List.of(errors);
  }

  String reason() {
    return "it does not compile ("
        + errors[0]
        + "); fix "
        + (errors.length == 1 ? "that error" : "that error and the ones after it");
  }
}
