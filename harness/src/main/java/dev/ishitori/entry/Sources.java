package dev.ishitori.entry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ishitori.program.Compilation;
import dev.ishitori.text.Encoding;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A submission's Java sources, less its tests and any copy of the API. */
final class Sources {
  private static final Pattern TEST =
      Pattern.compile("(?m)^\\s*import\\s+(static\\s+)?(org\\.junit|junit|org\\.testng)\\.");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");

  private final Map<String, String> texts = new TreeMap<>();
  private final Set<String> roots = new HashSet<>();
  private final Pattern botLike;

  Sources(List<Item> items, String method) {
    botLike = Pattern.compile("\\b" + Pattern.quote(method) + "\\s*\\(|\\bBot\\b");
    Set<String> seen = new HashSet<>();
    for (Item item : items) {
      String text = Encoding.text(item.read());
      Matcher declared = PACKAGE.matcher(text);
      String folder = declared.find() ? declared.group(1).replace('.', '/') + "/" : "";
      if (!folder.equals("dev/ishitori/api/")
          && (items.size() == 1 || !TEST.matcher(text).find())
          && seen.add(text)) {
        String path = item.path();
        // Two archives can hold different files under one path.
        while (texts.containsKey(path)) {
          path = "copy/" + path;
        }
        texts.put(path, text);
        String ending = folder + item.name();
        roots.add(
            item.path().endsWith(ending)
                ? item.path().substring(0, item.path().length() - ending.length())
                : "");
      }
    }
  }

  boolean isEmpty() {
    return texts.isEmpty();
  }

  boolean mayHoldABot() {
    return texts.values().stream().anyMatch(text -> botLike.matcher(text).find());
  }

  /** Returns the folders in front of the packages' own. */
  Set<String> roots() {
    return roots;
  }

  /**
   * Compiles them into {@code classes}. A broken file is left out if it cannot be the bot and
   * nothing needs it.
   */
  void compileInto(ClassSet classes, Compilation.Compiler compiler) {
    Map<String, byte[]> library = ClassSet.bytes(classes.all());
    Map<String, byte[]> sources = new TreeMap<>();
    texts.forEach((path, text) -> sources.put(path, text.getBytes(UTF_8)));
    Compilation all = compiler.compile(sources, library);
    Compilation result = all;
    for (int retries = 0; !result.errors().isEmpty(); retries++) {
      Set<String> broken = result.errors().keySet();
      sources.keySet().removeAll(broken);
      if (retries == 2
          || sources.isEmpty()
          || broken.stream()
              .anyMatch(path -> botLike.matcher(texts.getOrDefault(path, "")).find())) {
        throw new DoesNotCompile(all.errors());
      }
      // An old build of a file that was left out must not stand in for it.
      library
          .keySet()
          .removeIf(
              name ->
                  broken.stream()
                      .anyMatch(
                          path ->
                              ("/" + path)
                                  .endsWith("/" + name.replaceFirst("\\$.*", "") + ".java")));
      result = compiler.compile(sources, library);
    }
    result
        .classes()
        .forEach((name, bytes) -> classes.replace(requireNonNull(ClassFile.parse(name, bytes))));
  }
}
