package dev.ishitori.bot.java.build;

import dev.ishitori.submission.Names;
import dev.ishitori.submission.SubmittedFile;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A Java source and its outline. The outline comes from its words, as the file may not compile.
 *
 * @param place its path, with the archives that it lies in
 * @param code its text with comments and literals blanked out
 * @param folder its package as a path with a closing slash, or empty
 * @param types every named type in it, nested ones too
 * @param names every name in it, with its dots
 */
record SourceFile(
    SubmittedFile item,
    String place,
    String text,
    String code,
    String folder,
    List<SourceFile.Declared> types,
    Set<String> names) {
  private static final int ARCHIVE_DEPTH = 1_000;
  private static final String WORD = "\\p{javaJavaIdentifierPart}";
  private static final Pattern NAME = Pattern.compile("[" + WORD + ".]++");
  private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+([" + WORD + ".]+)\\s*;");
  private static final Pattern STRUCTURE =
      Pattern.compile(
          "[{}]|(?<![.\\w])(?<abstract>abstract\\s+(?:\\w+\\s+)?)?(?<kind>class|interface|enum|record)"
              + "\\s+(?<name>"
              + WORD
              + "++)(?<header>[^{};]{0,2000}+)\\{");

  /**
   * A named type.
   *
   * @param header the words between its name and its body
   * @param members the code directly inside its body
   */
  record Declared(
      String name, boolean topLevel, boolean concrete, Set<String> header, String members) {}

  private record Open(String name, boolean concrete, Set<String> header, StringBuilder members) {}

  static SourceFile read(SubmittedFile item, String place) {
    return of(item, place, item.text());
  }

  /** Makes a source that is in no file. */
  static SourceFile of(String name, String text) {
    return of(new SubmittedFile(name, 0, InputStream::nullInputStream, null), name, text);
  }

  private static SourceFile of(SubmittedFile item, String place, String text) {
    String code = blanked(text);
    Matcher declared = PACKAGE.matcher(code);
    return new SourceFile(
        item,
        place,
        text,
        code,
        declared.find() ? declared.group(1).replace('.', '/') + "/" : "",
        typesIn(code),
        NAME.matcher(code).results().map(MatchResult::group).collect(Collectors.toSet()));
  }

  private static String blanked(String text) {
    char[] code = text.toCharArray();
    int at = 0;
    while (at < code.length) {
      int end =
          switch (code[at]) {
            case '/' ->
                text.startsWith("//", at)
                    ? after(text, at, "\n", false)
                    : text.startsWith("/*", at) ? after(text, at + 2, "*/", false) : at;
            case '"' ->
                text.startsWith("\"\"\"", at)
                    ? after(text, at + 3, "\"\"\"", true)
                    : after(text, at + 1, "\"", true);
            case '\'' -> after(text, at + 1, "'", true);
            default -> at;
          };
      Arrays.fill(code, at, end, ' ');
      at = Math.max(end, at + 1);
    }
    return new String(code);
  }

  /** Returns where a comment or a literal ends. One that is left open ends with its line. */
  private static int after(String text, int from, String closer, boolean escapes) {
    int lineEnd = -1;
    for (int at = from; at < text.length(); at += escapes && text.charAt(at) == '\\' ? 2 : 1) {
      if (text.startsWith(closer, at)) {
        return at + closer.length();
      }
      if (lineEnd < 0 && (text.charAt(at) == '\n' || text.charAt(at) == '\r')) {
        lineEnd = at;
        if (closer.length() == 1) {
          break;
        }
      }
    }
    return lineEnd < 0 ? text.length() : lineEnd;
  }

  private static List<Declared> typesIn(String code) {
    List<Declared> types = new ArrayList<>();
    Deque<Open> open = new ArrayDeque<>();
    Matcher found = STRUCTURE.matcher(code);
    for (int from = 0; found.find(); from = found.end()) {
      if (!open.isEmpty()) {
        open.element().members.append(code, from, found.start()).append(';');
      }
      if (found.group("name") != null) {
        open.push(
            new Open(
                found.group("name"),
                found.group("abstract") == null && !found.group("kind").equals("interface"),
                Set.copyOf(Arrays.asList(found.group("header").split("[^" + WORD + "]+", -1))),
                new StringBuilder()));
      } else if (found.group().equals("{")) {
        open.push(new Open("", false, Set.of(), new StringBuilder()));
      } else if (!open.isEmpty()) {
        close(open, types);
      }
    }
    while (!open.isEmpty()) {
      close(open, types);
    }
    return types;
  }

  private static void close(Deque<Open> open, List<Declared> types) {
    Open last = open.pop();
    if (!last.name.isEmpty()) {
      types.add(
          new Declared(
              last.name, open.isEmpty(), last.concrete, last.header, last.members.toString()));
    }
  }

  /**
   * Returns it with the top-level types of the given internal names blanked out. Its lines keep
   * their numbers.
   */
  SourceFile without(Set<String> others) {
    if (Collections.disjoint(classes(), others)) {
      return this;
    }
    if (others.containsAll(classes()) || !bracesPair()) {
      return of(item, place, others.containsAll(classes()) ? "" : text);
    }
    StringBuilder kept = new StringBuilder(text);
    int depth = 0;
    int start = 0;
    for (int at = 0; at < code.length(); at++) {
      char c = code.charAt(at);
      depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      if (depth == 0 && (c == ';' || c == '}')) {
        if (typesIn(code.substring(start, at + 1)).stream()
            .anyMatch(type -> type.topLevel && others.contains(folder + type.name))) {
          kept.replace(start, at + 1, text.substring(start, at + 1).replaceAll("[^\\r\\n]", " "));
        }
        start = at + 1;
      }
    }
    return of(item, place, kept.toString());
  }

  /** Returns its text with the package's declaration blanked out. */
  String inNoPackage() {
    Matcher declared = PACKAGE.matcher(code);
    return !declared.find()
        ? text
        : text.substring(0, declared.start())
            + declared.group().replaceAll("[^\\r\\n]", " ")
            + text.substring(declared.end());
  }

  /** Returns the internal names of its top-level types. */
  List<String> classes() {
    return types.stream().filter(Declared::topLevel).map(type -> folder + type.name).toList();
  }

  /** Returns whether a class, given by its internal name, comes from this file. */
  boolean yields(String name) {
    return classes().stream().anyMatch(own -> name.equals(own) || name.startsWith(own + "$"));
  }

  /**
   * Returns the internal names of the top-level classes that its names could stand for. Most of
   * them do not exist.
   */
  Set<String> mayUse() {
    Set<String> settled = new HashSet<>();
    types.forEach(type -> settled.add(type.name));
    Set<String> packages = new HashSet<>(Set.of(folder));
    Set<String> used = new TreeSet<>();
    for (String name : names) {
      String path = name.replace('.', '/');
      if (name.endsWith(".") && code.contains(name + "*")) {
        packages.add(path);
      } else if (name.contains(".") && code.contains("import " + name + ";")) {
        settled.add(name.substring(name.lastIndexOf('.') + 1));
      }
      for (int end = path.indexOf('/'); end >= 0; ) {
        end = path.indexOf('/', end + 1);
        used.add(end < 0 ? path : path.substring(0, end));
      }
    }
    for (String name : names) {
      String first = name.contains(".") ? name.substring(0, name.indexOf('.')) : name;
      if (!settled.contains(first)) {
        packages.forEach(each -> used.add(each + first));
      }
    }
    return used;
  }

  boolean isNamedAfter(String className) {
    return Names.lessExtension(item.name()).equals(Names.simple(className));
  }

  /** If they do not pair up, the outline cannot be trusted. */
  boolean bracesPair() {
    return code.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum() == 0;
  }

  /** Returns how deep it lies. What is in an archive beside other files lies below them all. */
  long depth() {
    if (place.matches("(?i).*\\.(zip|jar|tar|tgz|gz|xz|bz2|7z)/.*")) {
      return ARCHIVE_DEPTH + slashes();
    }
    return slashes();
  }

  private long slashes() {
    return place.chars().filter(c -> c == '/').count();
  }

  /** Returns the folders in front of its package's own. */
  String root() {
    String ending = folder + item.name();
    String path = item.path();
    return path.endsWith(ending) ? path.substring(0, path.length() - ending.length()) : "";
  }
}
