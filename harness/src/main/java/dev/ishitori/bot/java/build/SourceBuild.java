package dev.ishitori.bot.java.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ishitori.guard.worker.Compilation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Compiles some of a submission's sources, with those that they need, into its classes. */
final class SourceBuild {
  private static final int MAX_RETRIES = 3;

  private final Compilation.Compiler compiler;
  private final Sources sources;
  private final ClassSet classes;

  SourceBuild(Compilation.Compiler compiler, Sources sources, ClassSet classes) {
    this.compiler = compiler;
    this.sources = sources;
    this.classes = classes;
  }

  /**
   * Compiles {@code required}, and those of {@code optional} that it can. Any other broken file is
   * left out if the rest compile without it.
   *
   * @return the errors that stop the required files, which are none if they compiled
   */
  List<Compilation.Problem> compile(List<SourceFile> required, List<SourceFile> optional) {
    Map<String, byte[]> library = ClassSet.bytes(classes.all());
    List<SourceFile> needed = sources.neededBy(required);
    List<SourceFile> files = new ArrayList<>(needed);
    Set<String> declared = new HashSet<>();
    needed.forEach(file -> declared.addAll(file.classes()));
    optional.stream()
        .sorted(Comparator.comparingLong(SourceFile::depth))
        .filter(
            file ->
                Collections.disjoint(declared, file.classes()) && declared.addAll(file.classes()))
        .forEach(files::add);
    List<Compilation.Problem> errors = attempt(required, files, library);
    return errors.isEmpty() || files.size() == needed.size()
        ? errors
        : attempt(required, needed, library);
  }

  private List<Compilation.Problem> attempt(
      List<SourceFile> required, List<SourceFile> files, Map<String, byte[]> library) {
    Map<String, byte[]> texts = new TreeMap<>();
    files.forEach(file -> texts.put(file.place(), file.text().getBytes(UTF_8)));
    List<Compilation.Problem> first = List.of();
    for (int retries = 0; retries <= MAX_RETRIES && !texts.isEmpty(); retries++) {
      Compilation result = compiler.compile(texts, library);
      if (result.errors().isEmpty()) {
        result
            .classes()
            .forEach(
                (name, bytes) -> classes.replace(requireNonNull(ClassFile.parse(name, bytes))));
        return List.of();
      }
      first = retries == 0 ? result.errors() : first;
      result.errors().forEach(error -> texts.remove(error.path()));
      if (!required.stream().allMatch(file -> texts.containsKey(file.place()))) {
        break;
      }
    }
    return first;
  }
}
