package dev.ishitori.bot.java.build;

import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.Copy;
import dev.ishitori.guard.worker.Compilation;
import dev.ishitori.guard.worker.Outline;
import dev.ishitori.guard.worker.Outline.Declared;
import dev.ishitori.submission.Names;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A Java source and its outline.
 *
 * @param place its path, with the archives that it lies in
 * @param types those of the outline's types that are still in the text
 */
record SourceFile(
    SubmittedFile item, String place, String text, Outline outline, List<Declared> types) {
  private static final List<String> USUAL_TYPES = List.of("void", "int", "long", "Integer", "Long");

  /** Reads some files, whose paths are their places. */
  static List<SourceFile> read(Compilation.Compiler compiler, List<SubmittedFile> items) {
    List<Compilation.Source> texts =
        items.stream().map(item -> new Compilation.Source(item.name(), item.text())).toList();
    List<Outline> outlines = compiler.outline(texts);
    return IntStream.range(0, items.size())
        .mapToObj(i -> of(items.get(i), texts.get(i).text(), outlines.get(i)))
        .toList();
  }

  /**
   * If a syntax error hides all its types, it is taken to hold the class that it is named after.
   */
  private static SourceFile of(SubmittedFile item, String text, Outline outline) {
    List<Declared> types = outline.types();
    if (types.isEmpty() && !outline.whole()) {
      Outline.Span all = new Outline.Span(0, text.length());
      String name = Names.lessExtension(item.name());
      types = List.of(new Declared(name, true, all, List.of(), List.of(), List.of(), true));
    }
    return new SourceFile(item, item.path(), text, outline, types);
  }

  SourceFile at(String newPlace) {
    return new SourceFile(item, newPlace, text, outline, types);
  }

  /** Returns it less the top-level types of the given internal names. */
  SourceFile without(Set<String> others) {
    if (Collections.disjoint(classes(), others)) {
      return this;
    }
    if (others.containsAll(classes())) {
      return new SourceFile(item, place, "", outline, List.of());
    }
    // After a syntax error, the parser may be wrong about where a type ends.
    String kept = text;
    List<Declared> left = new ArrayList<>(types);
    for (Declared type : types) {
      if (outline.whole() && type.topLevel() && others.contains(folder() + type.name())) {
        Outline.Span span = type.span();
        kept = blanked(kept, span);
        left.removeIf(
            each -> each.span().start() >= span.start() && each.span().end() <= span.end());
      }
    }
    return new SourceFile(item, place, kept, outline, left);
  }

  /** Blanks out a part of a text, whose lines keep their numbers. */
  static String blanked(String text, Outline.Span span) {
    return text.substring(0, span.start())
        + text.substring(span.start(), span.end()).replaceAll("[^\\r\\n]", " ")
        + text.substring(span.end());
  }

  boolean imports(String prefix) {
    return outline.imports().stream().anyMatch(name -> name.startsWith(prefix));
  }

  /** Returns whether it may declare or call a method. */
  boolean mentions(String method) {
    return outline.whole() ? outline.names().contains(method) : text.contains(method);
  }

  boolean declares(Declared type, String method) {
    return type.methods().contains(method) || hides(type, method);
  }

  /** Returns whether a type has a method that may give a number from the pile and the limit. */
  boolean hasMove(Declared type, String method) {
    return type.moves().contains(method) || hides(type, method);
  }

  /** A lost brace can hide a method from the parser. No other file may then play in its stead. */
  private boolean hides(Declared type, String method) {
    if (outline.whole()
        || !type.topLevel()
        || types.stream().anyMatch(each -> each.methods().contains(method))) {
      return false;
    }
    String packed = StringUtils.deleteWhitespace(text);
    return USUAL_TYPES.stream()
        .anyMatch(
            word -> packed.contains(word + method + "(") || packed.contains(method + "(" + word));
  }

  /** Returns its package as a path with a closing slash, or an empty string. */
  String folder() {
    return outline.packageName().isEmpty() ? "" : outline.packageName().replace('.', '/') + "/";
  }

  /** Returns the internal names of its top-level types. */
  List<String> classes() {
    return types.stream().filter(Declared::topLevel).map(type -> folder() + type.name()).toList();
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
    Set<String> packages = new HashSet<>(Set.of(folder()));
    outline.imports().stream()
        .filter(name -> name.endsWith("*"))
        .forEach(name -> packages.add(StringUtils.chop(name).replace('.', '/')));
    Set<String> used = new TreeSet<>();
    freeNames().forEach(name -> packages.forEach(each -> used.add(each + name)));
    // Any start of a name with dots may be a package and a class.
    for (String name :
        Stream.concat(outline.imports().stream(), outline.names().stream()).toList()) {
      for (String start = name;
          start.contains(".");
          start = StringUtils.substringBeforeLast(start, ".")) {
        used.add(start.replace('.', '/'));
      }
    }
    used.removeIf(name -> name.endsWith("*"));
    return used;
  }

  /** Returns the simple names in it that are neither its own types' nor imported one by one. */
  Set<String> freeNames() {
    Set<String> free = new TreeSet<>();
    outline.names().forEach(name -> free.add(StringUtils.substringBefore(name, ".")));
    types.forEach(type -> free.remove(type.name()));
    outline.imports().forEach(name -> free.remove(StringUtils.substringAfterLast(name, ".")));
    return free;
  }

  boolean isNamedAfter(String className) {
    return Names.lessExtension(item.name()).equals(Names.simple(className));
  }

  /** Indentation and line ends make no other copy. */
  Copy asCopy() {
    return new Copy(place, text.strip().lines().map(String::strip).collect(joining("\n")));
  }

  /** Returns the folders in front of its package's own. */
  String root() {
    String ending = folder() + item.name();
    String path = item.path();
    return path.endsWith(ending) ? path.substring(0, path.length() - ending.length()) : "";
  }
}
