package dev.ishitori.bot.c;

import static java.util.stream.Collectors.joining;

import dev.ishitori.submission.SubmittedFile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What differs between C and C++. */
@SuppressWarnings("ImmutableEnumChecker")
enum Dialect {
  C(
      "c",
      "CC",
      "cc",
      Set.of("c"),
      List.of("gnu11", "gnu2x"),
      List.of(
          "-fcommon",
          "-fgnu89-inline",
          "-Wno-error=implicit-function-declaration",
          "-Wno-error=implicit-int",
          "-Wno-error=int-conversion",
          "-Wno-error=incompatible-pointer-types"),
      "ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h time.h"),
  CPP(
      "c++",
      "CXX",
      "c++",
      Set.of("cpp", "cc", "cxx", "c++"),
      List.of("gnu++17", "gnu++2b", "gnu++11"),
      List.of("-fno-access-control", "-Wno-narrowing"),
      "algorithm climits cmath cstdint cstdio cstdlib cstring ctime iostream limits string vector");

  /** Its name in reports, and for the compiler's {@code -x}. */
  final String label;

  final String variable;
  final String usualCompiler;

  final Set<String> extensions;

  /** The versions of the language to try, in order. */
  final List<String> standards;

  /** What lets a new compiler take what an old one took, and glue reach what is private. */
  final List<String> flags;

  /** Includes the headers that another compiler may have brought in unasked. */
  final String usualIncludes;

  Dialect(
      String label,
      String variable,
      String usualCompiler,
      Set<String> extensions,
      List<String> standards,
      List<String> flags,
      String headers) {
    this.label = label;
    this.variable = variable;
    this.usualCompiler = usualCompiler;
    this.extensions = extensions;
    this.standards = standards;
    this.flags = flags;
    usualIncludes =
        Stream.of(headers.split(" ")).map(name -> "#include <" + name + ">\n").collect(joining());
  }

  /** Returns the language of a source; nothing for a header or any other file. */
  static Optional<Dialect> of(String name) {
    String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(each -> name.contains(".") && each.extensions.contains(extension))
        .findFirst();
  }

  /** Returns whether a file is a source or a header. */
  static boolean isCode(SubmittedFile file) {
    return of(file.name()).isPresent()
        || Set.of("h", "hpp", "hh", "hxx").contains(file.extension());
  }

  /** Returns what starts a declaration that the driver shares. */
  String linkage() {
    return this == C ? "" : "extern \"C\" ";
  }
}
