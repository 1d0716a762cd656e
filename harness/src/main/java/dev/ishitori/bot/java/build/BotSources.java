package dev.ishitori.bot.java.build;

import dev.ishitori.guard.worker.Outline.Declared;
import dev.ishitori.submission.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * Picks the sources that may hold the bot, before anything is compiled. It gives one copy of each.
 */
final class BotSources {
  private final Project project;
  private final Sources sources;

  BotSources(Project project) {
    this.project = project;
    sources = project.sources;
  }

  /** Returns the files that declare one of the named classes, be they the course's. */
  List<SourceFile> declaring(Set<String> names) {
    List<String> endings = names.stream().map(name -> "/" + name.replaceAll("[.$]", "/")).toList();
    return oneCopyOfEach(
        (file, type) ->
            pathsOf(file, type).anyMatch(path -> endings.stream().anyMatch(path::endsWith)));
  }

  private static Stream<String> pathsOf(SourceFile file, Declared type) {
    return type.topLevel()
        ? Stream.of("/" + file.folder() + type.name())
        : file.classes().stream().map(outer -> "/" + outer + "/" + type.name());
  }

  /** Returns the files that some glue needs, be they the course's. */
  List<SourceFile> namedBy(SourceFile glue) {
    return Sources.oneForEachClass(
        Stream.concat(
            declaring(glue.freeNames()).stream(),
            sources.neededBy(List.of(glue)).stream().skip(1)));
  }

  /** Returns the files that declare a method with any signature. */
  List<SourceFile> declaringMethod(String method) {
    return project.own(oneCopyOfEach((file, type) -> file.declares(type, method)));
  }

  List<SourceFile> all() {
    return project.own(oneCopyOfEach((file, type) -> type.topLevel()));
  }

  /** Returns the files that look like a bot. */
  List<SourceFile> likely(String method) {
    Set<String> implementers = withHeirs(typesThat(BotSources::implementsBot));
    Stream<String> compiled =
        project.classes.all().stream()
            .filter(file -> Methods.looksLikeBot(project.classes, file, method))
            .map(file -> Names.simple(file.name()));
    Set<String> bots =
        withHeirs(
            Stream.concat(
                compiled,
                typesThat(
                    (file, type) -> implementsBot(file, type) || file.hasMove(type, method))));
    List<SourceFile> found =
        project.own(oneCopyOfEach((file, type) -> type.playable() && bots.contains(type.name())));
    // Beside a Bot, a plain take method is a helper's, and is compiled only if it is needed.
    List<SourceFile> ofApi =
        found.stream()
            .filter(
                file -> file.types().stream().map(Declared::name).anyMatch(implementers::contains))
            .toList();
    return ofApi.isEmpty() || !method.equals(Methods.TAKE) ? found : ofApi;
  }

  private static boolean implementsBot(SourceFile file, Declared type) {
    return type.supertypes().contains("Bot")
        && (file.imports("dev.ishitori.api.")
            || file.outline().names().contains("dev.ishitori.api.Bot"));
  }

  private Stream<String> typesThat(BiPredicate<SourceFile, Declared> test) {
    return sources.all().stream()
        .flatMap(file -> file.types().stream().filter(type -> test.test(file, type)))
        .map(Declared::name);
  }

  private Set<String> withHeirs(Stream<String> bases) {
    Set<String> names = new HashSet<>(bases.toList());
    for (int known = 0; known < names.size(); ) {
      known = names.size();
      names.addAll(
          typesThat((file, type) -> !Collections.disjoint(type.supertypes(), names)).toList());
    }
    return names;
  }

  /**
   * A copy in a folder of old work often has that folder as its package, so packages do not count.
   */
  private List<SourceFile> oneCopyOfEach(BiPredicate<SourceFile, Declared> test) {
    Map<String, List<SourceFile>> copies = new LinkedHashMap<>();
    for (SourceFile file : sources.all()) {
      List<Declared> fit = file.types().stream().filter(type -> test.test(file, type)).toList();
      if (!fit.isEmpty()) {
        String name =
            Stream.concat(fit.stream(), file.types().stream())
                .filter(Declared::topLevel)
                .map(Declared::name)
                .min(Comparator.comparing(each -> !file.isNamedAfter(each)))
                .orElse(file.place());
        copies.computeIfAbsent(name, key -> new ArrayList<>()).add(file);
      }
    }
    // An old copy must not win just because the newest has lost its method.
    copies.forEach(
        (name, files) -> {
          String full = files.get(0).folder() + name;
          sources.all().stream()
              .filter(file -> file.classes().contains(full) && !files.contains(file))
              .filter(file -> file.isNamedAfter(name))
              .forEach(files::add);
        });
    return copies.entrySet().stream()
        .map(each -> sources.preferred(each.getKey(), each.getValue(), null))
        .toList();
  }
}
