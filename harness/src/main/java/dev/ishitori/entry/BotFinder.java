package dev.ishitori.entry;

import static java.util.stream.Collectors.joining;

import dev.ishitori.failure.BadInput;
import dev.ishitori.program.BotClasses;
import dev.ishitori.program.Compilation;
import dev.ishitori.text.Encoding;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the bot in one submission's files. */
final class BotFinder {
  private static final String SERVICES = "META-INF/services/dev.ishitori.api.Bot";

  private final Compilation.Compiler compiler;
  private final String method;
  private final @Nullable Charset zipNames;

  BotFinder(Compilation.Compiler compiler, String method, @Nullable Charset zipNames) {
    this.compiler = compiler;
    this.method = method;
    this.zipNames = zipNames;
  }

  /**
   * Returns the bot and what it needs.
   *
   * @param wanted the class named after {@code #}, or null
   * @param whole whether to keep every file, for a bot that may use reflection
   * @throws BadInput with a sentence for the bot's author
   * @throws DoesNotCompile if its sources have errors
   */
  BotClasses find(List<Item> items, @Nullable String wanted, boolean whole) {
    try (Contents contents = new Contents(zipNames)) {
      contents.read(items);
      ClassSet classes = new ClassSet();
      Item damaged = null;
      for (Item item : contents.classes) {
        ClassFile file = ClassFile.parse(item.path(), item.read());
        if (file == null) {
          damaged = item;
        } else {
          classes.add(file);
        }
      }
      Candidates candidates = new Candidates(classes, method);
      // In a project the source is the truth, and its builds may be old. In a JAR the classes are.
      Sources sources = new Sources(contents.looseSources, method);
      if (sources.isEmpty() && !candidates.any()) {
        sources = new Sources(contents.jarSources, method);
      }
      if (sources.mayHoldABot() || (!sources.isEmpty() && !candidates.any())) {
        sources.compileInto(classes, compiler);
      }
      if (damaged != null && !candidates.any()) {
        throw new BadInput(damaged.name() + " is not a valid class file; compile it again");
      }
      if (classes.all().isEmpty() && sources.isEmpty()) {
        String others = contents.others.stream().limit(3).map(Item::name).collect(joining(", "));
        throw new BadInput(
            "it holds no bot: no Java source or class of its own, tests aside"
                + (others.isEmpty() ? "" : " (it has " + others + ")")
                + "; hand in a .java file, or a JAR or zip with your classes");
      }
      Candidates.Candidate bot = candidates.choose(wanted, services(contents));
      List<ClassFile> needed = classes.neededBy(bot.file());
      boolean readsResources =
          whole
              || needed.stream()
                  .anyMatch(
                      file -> file.mentions("getResource") || file.mentions("getSystemResource"));
      Set<String> roots = new HashSet<>(sources.roots());
      needed.forEach(file -> roots.add(file.root()));
      return new BotClasses(
          ClassSet.bytes(whole ? classes.all() : needed),
          readsResources ? resources(contents, roots) : Map.of(),
          bot.file().name(),
          bot.method());
    }
  }

  private static Set<String> services(Contents contents) {
    return contents.others.stream()
        .filter(item -> item.path().endsWith(SERVICES))
        .flatMap(item -> Encoding.text(item.read()).lines())
        .map(line -> line.replaceFirst("#.*", "").strip())
        .collect(Collectors.toSet());
  }

  /**
   * Names each file as it would be named in a JAR built from the project. A source's copy wins over
   * a build's.
   */
  private static Map<String, byte[]> resources(Contents contents, Set<String> roots) {
    Map<String, byte[]> resources = new TreeMap<>();
    for (Item item : contents.others) {
      String path = item.path();
      int start = roots.stream().filter(path::startsWith).mapToInt(String::length).max().orElse(0);
      int maven = path.indexOf("src/main/resources/");
      if (maven >= 0) {
        resources.put(path.substring(maven + "src/main/resources/".length()), item.read());
      } else {
        resources.computeIfAbsent(path.substring(start), name -> item.read());
      }
    }
    return resources;
  }
}
