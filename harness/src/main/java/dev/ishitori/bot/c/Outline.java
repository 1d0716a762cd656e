package dev.ishitori.bot.c;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a file defines. It comes from the file's words, as the file may not compile; the compiler
 * checks each call that is made from it.
 */
final class Outline {
  private static final int MAX_HEAD = 2_000;
  private static final Pattern SCOPE =
      Pattern.compile(
          "(?:\\b(namespace|class|struct)\\b\\s*([\\w:]*?)\\s*(?:final\\s*)?(?::(?!:)[^()=]*)?|\\bextern\\s*)$");
  private static final Pattern HEAD =
      Pattern.compile(
          "([^()=]*?)((?:\\b\\w+ ?:: ?)*)(~?\\b\\w+|operator ?[^\\w( ]+)"
              + " ?\\(((?:[^()]|\\([^()]*+\\))*+)\\) ?(.*)");
  private static final Pattern OLD_HEAD =
      Pattern.compile(
          "[\\w *]+\\( ?\\w+(?: ?, ?\\w+)*+ ?\\)"
              + " ?(?!const\\b|throw\\b|noexcept\\b|override\\b)\\w+[ *][\\w ,*\\[\\];]*");
  private static final Pattern NO_TYPE =
      Pattern.compile(
          "\\b(static|inline|extern|virtual|constexpr|friend|__cdecl|(public|private|protected)"
              + " ?:)(?!\\w)");
  private static final Pattern DECORATION =
      Pattern.compile("\\[\\[.*?]]|__attribute__ ?\\(\\(.*?\\)\\)");
  private static final Pattern DECLARED = Pattern.compile("(\\w+) ?(?:[\\[(={].*)?$");

  final List<Routine> routines = new ArrayList<>();
  final Set<String> classes = new HashSet<>();

  /** Its variables outside functions and classes. */
  final Set<String> globals = new TreeSet<>();

  /** Its code outside the functions' bodies. */
  final StringBuilder outside = new StringBuilder();

  /** Takes code in which comments, literals and directives are blank. */
  Outline(String code) {
    Deque<String> owners = new ArrayDeque<>(List.of(""));
    int start = 0;
    for (int at = 0; at < code.length(); at++) {
      char c = code.charAt(at);
      if (c != '{' && c != '}' && c != ';') {
        continue;
      }
      String head =
          DECORATION
              .matcher(code.substring(start, at).strip().replaceAll("\\s+", " "))
              .replaceAll("")
              .strip();
      head = head.length() > MAX_HEAD ? "" : head;
      if (c == ';' && OLD_HEAD.matcher(head).matches()) {
        continue;
      }
      Matcher scope = SCOPE.matcher(head);
      Matcher function = HEAD.matcher(head);
      int next = at;
      if (c == '}' && owners.size() > 1) {
        owners.pop();
      } else if (c == '{' && !head.contains("(") && scope.find()) {
        String name = Objects.requireNonNullElse(scope.group(2), "");
        if (scope.group(1) != null && !scope.group(1).equals("namespace")) {
          classes.add(name);
        }
        owners.push(
            owners.element()
                + (name.isEmpty() && !"struct".equals(scope.group(1)) ? "" : name + "::"));
      } else if (c == '{' && function.matches()) {
        next = closing(code, at);
        routines.add(routine(owners.element(), function, code.substring(at, next), next));
      } else if (c != '}') {
        at = next = c == '{' ? closing(code, at) : at;
        if (classes.stream().noneMatch(name -> owners.element().endsWith(name + "::"))) {
          addGlobals(head);
        }
      }
      outside.append(code, start, at).append(';');
      at = next;
      start = Math.min(code.length(), at + 1);
    }
  }

  private void addGlobals(String statement) {
    if (!statement.matches(
        "(typedef|using|extern|template|enum)\\b.*|[^=]*\\("
            + " ?(\\)|(void|int|long|unsigned|char|const)\\b).*")) {
      for (String part : split(statement)) {
        Matcher declared = DECLARED.matcher(part);
        if (declared.find()) {
          globals.add(declared.group(1));
        }
      }
    }
  }

  private static Routine routine(String owner, Matcher head, String body, int end) {
    List<String> parameters =
        head.group(4).strip().equals("void") ? List.of() : split(head.group(4));
    String after = head.group(5);
    boolean oldStyle =
        after.endsWith(";")
            || (!parameters.isEmpty()
                && parameters.stream()
                    .allMatch(each -> each.matches("(?!(int|long|unsigned)$)\\w+")));
    String result =
        after.contains("->")
            ? after.substring(after.indexOf("->") + 2)
            : NO_TYPE.matcher(head.group(1)).replaceAll("");
    return new Routine(
        owner + head.group(2).replace(" ", ""),
        head.group(3),
        result.strip(),
        oldStyle
            ? parameters.stream().map(name -> oldDeclaration(name, after)).toList()
            : parameters,
        oldStyle,
        Words.in(head.group(1)).contains("static"),
        after + body,
        end);
  }

  /**
   * Returns what the declarations before a body say of a parameter, which is an int without one.
   */
  private static String oldDeclaration(String name, String declarations) {
    for (String declaration : declarations.split(";", -1)) {
      List<String> parts = split(declaration);
      for (String part : parts) {
        if (Words.in(part).contains(name)) {
          return part.equals(parts.get(0))
              ? part
              : parts.get(0).replaceFirst("[ *]+\\w+[\\[\\]\\d ]*$", " ") + part;
        }
      }
    }
    return "int " + name;
  }

  /** Splits at the commas that lie in no brackets. */
  private static List<String> split(String list) {
    List<String> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int at = 0; at <= list.length(); at++) {
      char c = at < list.length() ? list.charAt(at) : ',';
      depth += "(<[".indexOf(c) >= 0 ? 1 : ")>]".indexOf(c) >= 0 ? -1 : 0;
      if (c == ',' && (depth <= 0 || at == list.length())) {
        parts.add(list.substring(start, at).strip());
        start = at + 1;
      }
    }
    parts.removeIf(String::isEmpty);
    return parts;
  }

  /** Returns where the brace is that closes the one at {@code open}, or else the end. */
  private static int closing(String code, int open) {
    int depth = 0;
    for (int at = open; at < code.length(); at++) {
      depth += code.charAt(at) == '{' ? 1 : code.charAt(at) == '}' ? -1 : 0;
      if (depth == 0) {
        return at;
      }
    }
    return code.length();
  }
}
