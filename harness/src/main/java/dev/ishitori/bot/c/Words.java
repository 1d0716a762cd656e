package dev.ishitori.bot.c;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells the code in a text from the rest. Blanking keeps every other character in its place. */
final class Words {
  static final Pattern NAME = Pattern.compile("\\b[A-Za-z_]\\w*+");
  private static final Pattern RAW_STRING = Pattern.compile("R\"([^\\s()\\\\]{0,16})\\(");
  private static final Pattern NEVER = Pattern.compile("#\\s*if\\s+0\\s*");

  private Words() {}

  /** Returns the names in some code, in their order. */
  static Set<String> in(CharSequence code) {
    return NAME.matcher(code)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Blanks comments and literals. */
  static String code(String text) {
    StringBuilder code = new StringBuilder();
    Matcher raw = RAW_STRING.matcher(text);
    int at = 0;
    while (at < text.length()) {
      char c = text.charAt(at);
      boolean inNumber = c == '\'' && at > 0 && Character.isDigit(text.charAt(at - 1));
      int end =
          text.startsWith("//", at)
              ? endOfLine(text, at, '\n')
              : text.startsWith("/*", at)
                  ? after(text, at + 2, "*/")
                  : c == 'R' && raw.region(at, text.length()).lookingAt()
                      ? after(text, at, ")" + raw.group(1) + "\"")
                      : c == '"' || (c == '\'' && !inNumber) ? endOfLine(text, at, c) : at;
      if (end == at) {
        code.append(c);
        at++;
      }
      for (; at < end; at++) {
        code.append(text.charAt(at) == '\n' ? '\n' : ' ');
      }
    }
    return code.toString();
  }

  private static int after(String text, int from, String closer) {
    int found = text.indexOf(closer, from);
    return found < 0 ? text.length() : found + closer.length();
  }

  private static int endOfLine(String text, int from, char closer) {
    for (int at = from + 1; at < text.length(); at += text.charAt(at) == '\\' ? 2 : 1) {
      if (text.charAt(at) == closer || text.charAt(at) == '\n') {
        return at + 1;
      }
    }
    return text.length();
  }

  /** Blanks the directives in some code, and what {@code #if 0} leaves out. */
  static String withoutDirectives(String code) {
    List<String> lines = new ArrayList<>();
    int skipped = 0;
    boolean continued = false;
    for (String line : code.split("\n", -1)) {
      String start = line.strip();
      boolean directive = continued || start.startsWith("#");
      continued = directive && start.endsWith("\\");
      if (skipped == 0) {
        skipped = NEVER.matcher(start).matches() ? 1 : 0;
      } else if (start.matches("#\\s*if.*")) {
        skipped++;
      } else if (start.matches("#\\s*endif.*") || (skipped == 1 && start.matches("#\\s*el.*"))) {
        skipped--;
      }
      lines.add(directive || skipped > 0 ? " ".repeat(line.length()) : line);
    }
    return String.join("\n", lines);
  }
}
