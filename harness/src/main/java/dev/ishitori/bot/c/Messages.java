package dev.ishitori.bot.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.bot.NotLoaded;
import dev.ishitori.common.text.SafeText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the compiler or the linker found wrong. */
final class Messages {
  private static final int MAX_SHOWN = 5;
  private static final int MAX_WIDTH = 160;
  private static final Pattern LINE =
      Pattern.compile(
          "([^:]+):(\\d{1,9}):(?:(\\d{1,9}):)? +(?:(?:fatal )?(error|warning|note): )?(.*)");

  /** Students are forgiven these, but a call that causes one does not fit. */
  private static final Pattern MISFIT =
      Pattern.compile(
          " \\[-(fpermissive|Wint-conversion|Wimplicit-function-declaration|Wincompatible-pointer-types)]$");

  private static final Pattern SYNTAX = Pattern.compile("(expected|stray|missing terminating) .*");
  private static final Pattern UNKNOWN =
      Pattern.compile(
          "undeclared|not (been )?declared|unknown type|does not name a|incomplete type");
  private static final Pattern UNDEFINED =
      Pattern.compile("undefined (?:reference to [`']|symbol: )([^'\\n]+)");

  /**
   * One error.
   *
   * @param file null if it is at no line of the submission's or the course's
   * @param column counted in bytes of UTF-8, from 1
   */
  record Problem(@Nullable Source file, int line, int column, String words) {
    String headline() {
      return SafeText.line(
          (file == null ? "" : file.file.name() + ":" + line + ": ")
              + SafeText.clipped(words, 300));
    }

    /** Returns the error, its line of source, and a caret under the place. */
    Stream<String> shown() {
      String text =
          file == null ? "" : file.text.lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
      if (text.isBlank()) {
        return Stream.of(headline());
      }
      byte[] bytes = text.replace('\t', ' ').getBytes(UTF_8);
      int at = Math.min(bytes.length, Math.max(0, column - 1));
      String before = SafeText.line(new String(bytes, 0, at, UTF_8).stripLeading());
      before = before.substring(Math.max(0, before.length() - MAX_WIDTH / 2));
      String after =
          SafeText.clipped(new String(bytes, at, bytes.length - at, UTF_8), MAX_WIDTH / 2);
      return Stream.of(
          headline(),
          "    " + before + SafeText.line(after),
          "    " + " ".repeat(before.length()) + "^");
    }

    boolean isIn(Source source) {
      return source.equals(file);
    }
  }

  final List<Problem> errors = new ArrayList<>();

  /** Reads a compiler's output, in which {@code glue} is held to stricter rules than the files. */
  Messages(Compiler.Result result, Source compiled, List<Source> files, List<Source> glue) {
    Map<String, Source> byName = new HashMap<>();
    files.forEach(file -> byName.put(Rewriter.OWN + file.place, file));

    // What closes a call has the call's name, and comes after it.
    for (int i = glue.size() - 1; i >= 0; i--) {
      byName.put(Rewriter.OWN + glue.get(i).place, glue.get(i));
    }
    Problem user = new Problem(null, 0, 0, "");
    for (String text : result.output().lines().toList()) {
      Matcher line = LINE.matcher(text);
      if (!line.matches()) {
        continue;
      }
      Source file = byName.get(line.group(1));
      String kind = Objects.requireNonNullElse(line.group(4), "");
      Matcher misfit = MISFIT.matcher(line.group(5));
      boolean wrong =
          kind.equals("error") || (file != null && glue.contains(file) && misfit.find());
      Problem here =
          new Problem(
              file,
              Integer.parseInt(line.group(2)),
              line.group(3) == null ? 1 : Integer.parseInt(line.group(3)),
              misfit.replaceFirst("").replace(Rewriter.OWN, "").replace("ishitori_main", "main"));
      if (wrong && file == null && here.words.endsWith("at end of input")) {
        errors.add(
            new Problem(
                compiled,
                (int) compiled.text.stripTrailing().lines().count(),
                Integer.MAX_VALUE,
                here.words));
      } else if (wrong) {
        // An error inside a library's template belongs to the line that used it.
        errors.add(
            file == null ? new Problem(user.file, user.line, user.column, here.words) : here);
      } else if (here.words.startsWith("required from here")) {
        user = here;
      }
    }
    if (!result.ok() && errors.isEmpty()) {
      errors.add(new Problem(null, 0, 0, lastWords(result)));
    }
  }

  /** Returns why a run failed that blamed no line, without the machine's paths. */
  static String lastWords(Compiler.Result result) {
    List<String> lines =
        result
            .output()
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("collect2"))
            .toList();
    String line =
        lines.stream()
            .filter(each -> each.toLowerCase(Locale.ROOT).contains("error"))
            .findFirst()
            .orElse(lines.isEmpty() ? "no message" : lines.get(lines.size() - 1));
    return SafeText.line(
        SafeText.clipped(line.replace(Rewriter.OWN, "").replaceAll("/\\S*/", ""), 200));
  }

  /** Returns the first name that a linker missed. */
  static Optional<String> undefined(Compiler.Result result) {
    return UNDEFINED
        .matcher(result.output())
        .results()
        .map(found -> SafeText.line(SafeText.clipped(found.group(1), 100)))
        .findFirst();
  }

  /** Returns whether the code is wrong whatever a submission might declare. */
  boolean isMalformed() {
    return !errors.isEmpty()
        && SYNTAX.matcher(errors.get(0).words).matches()
        && errors.stream().noneMatch(error -> UNKNOWN.matcher(error.words).find());
  }

  /** Returns the errors that are not in the glue. */
  List<Problem> outside(List<Source> glue) {
    return errors.stream().filter(error -> glue.stream().noneMatch(error::isIn)).toList();
  }

  List<String> shown() {
    return errors.stream().limit(MAX_SHOWN).flatMap(Problem::shown).toList();
  }

  NotLoaded rejection() {
    return NotLoaded.rejected(
        "it does not compile ("
            + errors.get(0).headline()
            + (errors.size() == 1
                ? "); fix that error"
                : "); fix that error and the ones after it"),
        shown());
  }
}
