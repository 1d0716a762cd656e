package dev.ishitori.bot.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the text that the compiler gets. Every line keeps its number. */
final class Rewriter {
  /** Marks a file's name, in messages and in the program, as none of the system's. */
  static final String OWN = "/@/";

  private static final Pattern STOOD_IN_FOR =
      Pattern.compile(
          "(?i)(conio|windows|dos|process|tchar|stdafx|pch|targetver|sdkddkver|winsdkver|iostream)\\.h");

  /** "Press any key", which would swallow a line that is meant for the game. */
  private static final Pattern PAUSE =
      Pattern.compile("(?:[;{}]|\\belse\\b)\\s*+(_?getche?[ \\t]*\\([ \\t]*\\))(?=\\s*;)");

  /** A statement that declares local bools. */
  private static final Pattern BOOLS =
      Pattern.compile("[;{}]\\s*+(?:bool|_Bool)(\\s[\\w\\s,=]++)(?=;)");

  private static final Pattern LOCAL_TYPE =
      Pattern.compile("\\b(struct|union|class)\\b[\\w\\s]*+\\{");

  private static final List<String> STAND_INS =
      new String(Resources.read("stand-ins.txt"), UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .toList();

  private final Sources sources;

  /** Names of the submission's own that the system's headers have too. */
  final Set<String> clashes = new TreeSet<>();

  private record Edit(int start, int end, String text) {}

  Rewriter(Sources sources) {
    this.sources = sources;
  }

  String diskName(Source file) {
    return "file" + sources.all.indexOf(file) + ".h";
  }

  /** Returns what stands in for the old functions that the files use. */
  String standIns(List<Source> files) {
    Set<String> used = new HashSet<>();
    files.forEach(file -> used.addAll(Words.in(file.code)));
    StringBuilder code = new StringBuilder();
    for (String line : STAND_INS) {
      String[] parts = line.split(" +", 2);
      if (used.contains(parts[0])
          && sources.all.stream().noneMatch(file -> file.defines(parts[0]))) {
        code.append(parts[1]).append('\n');
      }
    }
    if (files.stream()
        .flatMap(file -> file.includes.stream())
        .anyMatch(include -> include.path().equals("iostream.h"))) {
      code.insert(0, "#include <iostream>\nusing namespace std;\n");
    }
    return code.isEmpty() ? "" : "#include <stdio.h>\n" + code;
  }

  /**
   * Returns a file's text.
   *
   * @param present the files that are included already, where this one goes
   * @param valued the functions that must not end without a value
   */
  String text(Source file, List<Source> present, Set<String> valued) {
    List<Edit> edits = new ArrayList<>();
    for (Source.Include include : file.includes) {
      Optional<Source> own = sources.resolve(file, include);
      if (own.isPresent() || STOOD_IN_FOR.matcher(include.path()).matches()) {
        edits.add(
            new Edit(
                include.start(),
                include.end(),
                own.filter(each -> !present.contains(each))
                    .map(each -> "#include \"" + diskName(each) + "\"")
                    .orElse("")));
      }
    }
    Words.NAME
        .matcher(file.code)
        .results()
        .filter(
            name ->
                clashes.contains(name.group())
                    && !file.code.startsWith("std::", name.start() - "std::".length()))
        .filter(
            name ->
                file.includes.stream()
                    .noneMatch(
                        include -> name.start() >= include.start() && name.start() < include.end()))
        .forEach(name -> edits.add(new Edit(name.end(), name.end(), "_")));
    file.outline.routines.stream()
        .filter(
            each ->
                (each.isMain() || valued.contains(each.name()))
                    && !each.isVoid()
                    && each.end() < file.text.length())
        .forEach(
            each ->
                edits.add(
                    new Edit(
                        each.end(),
                        each.end(),

                        // Under its new name, main no longer returns 0 by itself.
                        each.isMain()
                            ? "return 0;"
                            : "{ void ishitori_no_return(void); ishitori_no_return(); }")));
    if (sources.all.stream().noneMatch(each -> each.defines("getch") || each.defines("getche"))) {
      PAUSE
          .matcher(file.code)
          .results()
          .forEach(pause -> edits.add(new Edit(pause.start(1), pause.end(1), "(void) 0")));
    }
    file.outline.routines.forEach(each -> edits.addAll(unsetBools(file, each)));
    edits.sort(Comparator.comparingInt(Edit::start).reversed());
    StringBuilder text = new StringBuilder(file.text);
    edits.forEach(edit -> text.replace(edit.start, edit.end, edit.text));
    return "#line 1 \"" + OWN + file.place + "\"\n" + text + "\n\n";
  }

  /** GCC's filling of locals leaves a bool false, which would hide that it was never set. */
  private static List<Edit> unsetBools(Source file, Routine routine) {
    List<Edit> edits = new ArrayList<>();
    // The members of a type look like locals, and may have no value.
    if (!LOCAL_TYPE.matcher(routine.body()).find()) {
      int body = routine.end() - routine.body().length() + routine.body().indexOf('{');
      Matcher bools = BOOLS.matcher(file.code).region(body, routine.end());
      while (bools.find()) {
        for (String name : bools.group(1).split(",", -1)) {
          if (!name.contains("=")) {
            // C++ would let no jump pass an initialiser.
            edits.add(new Edit(bools.end(), bools.end(), "; " + name.strip() + " = 1"));
          }
        }
      }
    }
    return edits;
  }
}
