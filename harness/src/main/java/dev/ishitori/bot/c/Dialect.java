package dev.ishitori.bot.c;

import static java.util.stream.Collectors.joining;

import dev.ishitori.submission.SubmittedFile;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What differs between C and C++. */
enum Dialect {
  C(
      "c",
      "CC",
      "cc",
      Set.of("c"),
      List.of("gnu11", "gnu2x"),
      "ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h time.h"),
  CPP(
      "c++",
      "CXX",
      "c++",
      Set.of("cpp", "cc", "cxx", "c++"),
      List.of("gnu++17", "gnu++2b", "gnu++11"),
      "algorithm climits cmath cstdint cstdio cstdlib cstring ctime iostream limits string vector");

  /** Its name in reports, and for the compiler's {@code -x}. */
  final String label;

  final String variable;
  final String usualCompiler;

  @SuppressWarnings("ImmutableEnumChecker")
  final Set<String> extensions;

  /** The versions of the language to try, in order. */
  @SuppressWarnings("ImmutableEnumChecker")
  final List<String> standards;

  /** Includes the headers that another compiler may have brought in unasked. */
  final String usualIncludes;

  Dialect(
      String label,
      String variable,
      String usualCompiler,
      Set<String> extensions,
      List<String> standards,
      String headers) {
    this.label = label;
    this.variable = variable;
    this.usualCompiler = usualCompiler;
    this.extensions = extensions;
    this.standards = standards;
    usualIncludes =
        Stream.of(headers.split(" ")).map(name -> "#include <" + name + ">\n").collect(joining());
  }

  /** Returns the language of a source; nothing for a header or any other file. */
  static Optional<Dialect> of(SubmittedFile file) {
    return Stream.of(values())
        .filter(each -> each.extensions.contains(file.extension()))
        .findFirst();
  }

  static boolean isHeader(SubmittedFile file) {
    return Set.of("h", "hpp", "hh", "hxx").contains(file.extension());
  }

  /** Returns what starts a declaration that the driver shares. */
  String linkage() {
    return this == C ? "" : "extern \"C\" ";
  }
}
