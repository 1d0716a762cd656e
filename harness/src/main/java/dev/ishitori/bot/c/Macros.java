package dev.ishitori.bot.c;

import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.Parameters;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Gives macros the values of {@code --param}. A flag could not, as a plain #define outranks it. */
final class Macros {
  private Macros() {}

  /** Returns a file's text with the values in its definitions. Every line keeps its number. */
  static String withValues(String text, Parameters parameters) {
    return parameters.offered().isEmpty()
        ? text
        : text.lines().map(line -> withValue(line, parameters) + "\n").collect(joining());
  }

  private static String withValue(String line, Parameters parameters) {
    String directive = line.strip();
    String[] words = StringUtils.split(StringUtils.substringAfter(directive, "#"), " \t", 3);
    boolean defines = directive.startsWith("#") && words.length == 3 && words[0].equals("define");
    String value = defines ? parameters.offered().get(words[1]) : null;
    if (value == null) {
      return line;
    }
    String key = words[1];
    String old = StringUtils.substringBefore(words[2], "/").strip();
    if (old.startsWith("\"")) {
      value = '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    } else if (NumberUtils.isCreatable(old) && !NumberUtils.isCreatable(value)) {
      throw parameters.misfit(key, key + " is a number");
    } else if (NumberUtils.isDigits(old) && value.contains(".")) {
      throw parameters.misfit(key, key + " is a whole number");
    } else if (old.contains(".") && NumberUtils.isDigits(value)) {
      // Or a division by it would round.
      value += ".0";
    }
    parameters.noteSet(key);
    // What runs on into the next line stays a comment, or becomes one.
    boolean openComment = line.lastIndexOf("/*") > line.lastIndexOf("*/");
    String end = openComment ? " /*" : directive.endsWith("\\") ? " // \\" : "";
    return "#define " + key + " " + value + end;
  }
}
