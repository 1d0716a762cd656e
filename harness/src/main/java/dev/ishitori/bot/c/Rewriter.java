package dev.ishitori.bot.c;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes the text that the compiler gets. Every line keeps its number. */
record Rewriter(Sources sources) {
  /** Marks a file's name, in messages and in the program, as none of the system's. */
  static final String OWN = "/@/";

  /** What a main is compiled as that the language would refuse. */
  static final String MAIN = "ishitori_main";

  /** Stands for a header that is left out. */
  private static final String NOTHING = "<stddef.h>";

  private static final Pattern STOOD_IN_FOR =
      Pattern.compile(
          "(?i)(conio|windows|dos|process|tchar|stdafx|pch|targetver|sdkddkver|winsdkver|iostream)\\.h");
  private static final List<String> STAND_INS =
      new String(Driver.resource("stand-ins.txt"), UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .toList();

  /** Code to put in at a position. */
  record Insert(Spot at, String code) {}

  /** Reads a position from the first three groups of a match, unless it is in a system's file. */
  static Optional<Spot> spot(MatchResult position, Function<String, Optional<Source>> files) {
    int line = Integer.parseInt(position.group(2));
    int column = position.group(3) == null ? 1 : Integer.parseInt(position.group(3));
    return Optional.of(position.group(1))
        .filter(name -> name.startsWith(OWN))
        .flatMap(name -> files.apply(name.substring(OWN.length())))
        .map(file -> new Spot(file, line, column));
  }

  String diskName(Source file) {
    return "file" + sources.all().indexOf(file) + ".h";
  }

  /**
   * Returns what stands in for the old functions that the files use.
   *
   * @param own the names that the submission has other uses for
   */
  static String standIns(Collection<Source> files, Set<String> own) {
    Set<String> used = new HashSet<>();
    files.forEach(file -> used.addAll(Names.in(file.text())));
    used.removeAll(own);
    String code =
        STAND_INS.stream()
            .map(line -> line.split(" +", 2))
            .filter(parts -> used.contains(parts[0]))
            .map(parts -> parts[1] + "\n")
            .collect(joining());
    if (includes(files).anyMatch(include -> include.path().equals("iostream.h"))) {
      code = "#include <iostream>\nusing namespace std;\n" + code;
    }
    return code.isEmpty() ? "" : "#include <stdio.h>\n" + code;
  }

  /**
   * Returns code that includes the usual headers, and takes some names out of them and out of the
   * others that the files use. The files can then have those names for themselves.
   */
  String systemHeaders(Dialect dialect, Collection<Source> files, Set<String> own) {
    StringBuilder code = new StringBuilder();
    own.forEach(name -> code.append("#define %1$s ishitori_system_%1$s\n".formatted(name)));
    code.append(dialect.usualIncludes);
    if (!own.isEmpty()) {
      includes(files)
          .filter(include -> !include.isQuoted() && sources.at(include.path()).isEmpty())
          .map(Source.Include::operand)
          .map("#if __has_include(%1$s)\n#include %1$s\n#endif\n"::formatted)
          .forEach(code::append);
    }
    own.forEach(name -> code.append("#undef " + name + "\n"));
    return code.toString();
  }

  private static Stream<Source.Include> includes(Collection<Source> files) {
    return files.stream().flatMap(file -> file.includes().stream());
  }

  /** Returns a file's text, with its directives leading to the files on disk. */
  String text(Source file, List<Insert> inserts) {
    // The pragma makes g++ compile, and so list, the inline functions that nothing calls.
    return firstLine(file)
        + "#ifdef __cplusplus\n#pragma interface \"bot\"\n#endif\n"
        + text(file, inserts, List.of(), Rewriter::isStoodInFor);
  }

  /**
   * Likewise for glue.
   *
   * @param present the files that are included already, where it goes
   */
  String glueText(Source glue, List<Source> present) {
    return text(glue, List.of(), present, Rewriter::isStoodInFor);
  }

  /** Returns a file's text without the headers of others, so that no missing one ends the run. */
  String textWithoutLibraries(Source file) {
    return text(file, List.of(), List.of(), include -> true);
  }

  private static boolean isStoodInFor(Source.Include include) {
    return STOOD_IN_FOR.matcher(include.path()).matches();
  }

  private static String firstLine(Source file) {
    return "#line 1 \"" + OWN + file.place() + "\"\n";
  }

  private String text(
      Source file, List<Insert> inserts, List<Source> present, Predicate<Source.Include> leftOut) {
    List<String> lines = new ArrayList<>(file.text().lines().toList());
    inserts.stream()
        .filter(insert -> insert.at.file().equals(file))
        .distinct()
        .sorted(Comparator.comparingInt(insert -> -insert.at.column()))
        .forEach(
            insert -> {
              StringBuilder line = new StringBuilder(lines.get(insert.at.line() - 1));
              line.insert(insert.at.before().length(), insert.code);
              lines.set(insert.at.line() - 1, line.toString());
            });
    for (Source.Include include : file.includes()) {
      Optional<Source> own = sources.resolve(file, include);
      if (own.isPresent() || leftOut.test(include)) {
        String operand =
            own.filter(each -> !present.contains(each))
                .map(each -> '"' + diskName(each) + '"')
                .orElse(NOTHING);
        lines.set(include.line(), lines.get(include.line()).replace(include.operand(), operand));
      }
    }
    return firstLine(file) + String.join("\n", lines) + "\n\n";
  }
}
