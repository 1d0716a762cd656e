package dev.ishitori.bot.java.build;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Picks the sources that may hold the bot, before anything is compiled. */
final class BotSources {
  private static final String NUMBER = "\\b(?:int|long|Integer|Long)\\b";

  private final Sources sources;
  private final String method;
  private final Pattern fitting;
  private final Pattern declared;

  BotSources(Sources sources, String method) {
    this.sources = sources;
    this.method = method;
    declared =
        Pattern.compile(
            "[\\w>\\]]\\s+(?<!\\b(?:return|new|else|yield)\\s)"
                + Pattern.quote(method)
                + "\\s*\\(");
    fitting =
        Pattern.compile(
            "%1$s\\s+%2$s\\s*\\([^(){};]{0,99}?(,|%1$s[^(){};]{0,99}?%1$s)"
                .formatted(NUMBER, Pattern.quote(method)));
  }

  /** Returns the files that declare one of the named classes, one copy of each. */
  List<SourceFile> declaring(Set<String> names) {
    return oneCopyOfEach(
        (file, type) ->
            names.stream()
                .map(name -> "/" + name.replaceAll("[.$]", "/"))
                .anyMatch(name -> pathsOf(file, type).anyMatch(path -> path.endsWith(name))));
  }

  /** Returns the files that declare the method with any signature, one copy of each. */
  List<SourceFile> declaringMethod() {
    return oneCopyOfEach(
        (file, type) -> declared.matcher(file.bracesPair() ? type.members() : file.code()).find());
  }

  /** Returns one copy of every file. */
  List<SourceFile> all() {
    return oneCopyOfEach((file, type) -> type.topLevel());
  }

  private static Stream<String> pathsOf(SourceFile file, SourceFile.Declared type) {
    return type.topLevel()
        ? Stream.of("/" + file.folder() + type.name())
        : file.classes().stream().map(outer -> "/" + outer + "/" + type.name());
  }

  /**
   * Returns the files that look like a bot, one copy of each.
   *
   * @param bases the simple names of the submission's compiled classes that make a subclass a bot
   */
  List<SourceFile> likely(Set<String> bases) {
    Set<String> heirs =
        withHeirs(bases, (file, type) -> implementsBot(file, type) || hasMethod(file, type));
    Set<String> implementers = withHeirs(Set.of(), BotSources::implementsBot);
    List<SourceFile> found =
        oneCopyOfEach(
            (file, type) ->
                heirs.contains(type.name())
                    && (type.concrete()
                        || (type.members().contains("static") && hasMethod(file, type))));
    // Beside a Bot, a plain take method is a helper's, and is compiled only if it is needed.
    List<SourceFile> bots =
        found.stream()
            .filter(
                file -> file.types().stream().anyMatch(type -> implementers.contains(type.name())))
            .toList();
    return bots.isEmpty() || !method.equals(Candidates.TAKE) ? found : bots;
  }

  private static boolean implementsBot(SourceFile file, SourceFile.Declared type) {
    return type.header().contains("implements")
        && type.header().contains("Bot")
        && file.code().contains("dev.ishitori.api.");
  }

  private boolean hasMethod(SourceFile file, SourceFile.Declared type) {
    return fitting.matcher(type.members()).find()
        || (type.topLevel() && !file.bracesPair() && fitting.matcher(file.code()).find());
  }

  private Set<String> withHeirs(
      Set<String> bases, BiPredicate<SourceFile, SourceFile.Declared> test) {
    Set<String> names = new HashSet<>(bases);
    for (SourceFile file : sources.all()) {
      file.types().stream()
          .filter(type -> test.test(file, type))
          .forEach(type -> names.add(type.name()));
    }
    for (int known = 0; known < names.size(); ) {
      known = names.size();
      sources.all().stream()
          .flatMap(file -> file.types().stream())
          .filter(type -> !Collections.disjoint(type.header(), names))
          .forEach(type -> names.add(type.name()));
    }
    return names;
  }

  /**
   * A copy in a folder of old work often has that folder as its package, so packages do not count.
   */
  private List<SourceFile> oneCopyOfEach(BiPredicate<SourceFile, SourceFile.Declared> test) {
    Map<String, List<SourceFile>> copies = new LinkedHashMap<>();
    for (SourceFile file : sources.all()) {
      List<SourceFile.Declared> fit =
          file.types().stream().filter(type -> test.test(file, type)).toList();
      if (!fit.isEmpty()) {
        String name =
            Stream.concat(fit.stream(), file.types().stream())
                .filter(SourceFile.Declared::topLevel)
                .map(SourceFile.Declared::name)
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
