package dev.ishitori.bot.c;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Works out from a function's signature how it can be called. */
final class Calls {
  private static final int MAX_PARAMETERS = 6;
  private static final Pattern INTEGER =
      Pattern.compile(
          "(?: ?\\b(?:int|long|short|unsigned|signed|s?size_t|u?int(?:_fast|_least)?(?:16|32|64)_t|__int64)\\b)+");
  private static final Pattern ALIAS =
      Pattern.compile(
          "typedef\\s+([\\w ]{1,60}?)\\s+(\\w+)\\s*;|(?:using|#\\s*define)\\s+(\\w+)[ \\t=]+([\\w"
              + " :]{1,60})");

  private final Sources sources;
  private final Dialect dialect;
  private final Set<String> integerAliases = new HashSet<>();

  Calls(Sources sources, Dialect dialect) {
    this.sources = sources;
    this.dialect = dialect;
    for (Source file : sources.all) {
      ALIAS
          .matcher(file.code)
          .results()
          .forEach(
              alias -> {
                boolean typedef = alias.group(1) != null;
                if (isInteger(alias.group(typedef ? 1 : 4))) {
                  integerAliases.add(alias.group(typedef ? 2 : 3));
                }
              });
    }
  }

  private static String bare(String type) {
    return type.replaceAll("\\b(const|register|volatile)\\b|\\bstd::", "")
        .replaceAll("\\s+", " ")
        .strip();
  }

  private boolean isInteger(String type) {
    return INTEGER.matcher(bare(type)).matches() || integerAliases.contains(bare(type));
  }

  /** Returns a parameter's type. A reference to a constant is as good as a value. */
  private String typeOf(String parameter) {
    String declared = parameter.replaceFirst("=.*", "");
    declared = bare(declared.contains("const") ? declared.replace('&', ' ') : declared);
    return isInteger(declared) ? declared : declared.replaceFirst("(?<=[ *&])\\w+$", "").strip();
  }

  boolean givesInteger(Routine routine) {
    return routine.result().isEmpty()
        ? routine.owner().isEmpty()
        : isInteger(routine.result()) || routine.result().equals("auto");
  }

  /** Returns the call of a function of the pile and the limit, or of the pile alone. */
  Optional<String> plain(Routine routine) {
    List<String> parameters = routine.parameters();
    int count = Math.min(2, parameters.size());
    return givesInteger(routine)
            && count > 0
            && parameters.stream().limit(count).allMatch(each -> isInteger(typeOf(each)))
            && parameters.stream().skip(count).allMatch(each -> each.contains("="))
        ? readings(routine).stream().findFirst()
        : Optional.empty();
  }

  /** Returns its calls with the pile and the limit in each place, the simplest first. */
  List<String> readings(Routine routine) {
    List<String> types = routine.parameters().stream().map(this::typeOf).toList();
    int given =
        (int)
            Math.max(
                Math.min(2, types.size()),
                routine.parameters().stream().filter(each -> !each.contains("=")).count());
    Set<String> calls = new LinkedHashSet<>();
    for (int pile = 0; pile < given && given <= MAX_PARAMETERS && givesInteger(routine); pile++) {
      // A limit in the place after the last is not passed at all.
      for (int limit = 0; limit <= given; limit++) {
        for (String filler : limit == pile ? List.<String>of() : List.of("1", "0")) {
          List<String> arguments = new ArrayList<>();
          for (int i = 0; i < given; i++) {
            String type = types.get(i);
            (i == pile
                    ? number(routine, type, "stones")
                    : i == limit
                        ? number(routine, type, "maxTake")
                        : harmless(routine, type, filler))
                .ifPresent(arguments::add);
          }
          if (arguments.size() == given) {
            calls.add(callee(routine) + "(" + String.join(", ", arguments) + ")");
          }
        }
      }
    }
    return List.copyOf(calls);
  }

  private Optional<String> number(Routine routine, String type, String value) {
    if (isInteger(type)) {
      return Optional.of(
          routine.oldStyle() && !type.equals("int") ? "(" + type + ") " + value : value);
    }
    String target = type.replaceFirst(" ?[*&]$", "");
    return !isInteger(target)
        ? Optional.empty()
        : Optional.of(
            dialect == Dialect.C
                ? "&(" + target + "){" + value + "}"
                : (type.endsWith("&") ? "*" : "") + "new (" + target + ")(" + value + ")");
  }

  private Optional<String> harmless(Routine routine, String type, String filler) {
    return type.matches("char ?\\*|char \\w*\\[\\w*]|string")
        ? Optional.of("\"x\"")
        : type.matches("bool|_Bool|char") ? Optional.of(filler) : number(routine, type, filler);
  }

  /** Returns whether it is a method that needs an object. */
  boolean needsObject(Routine routine) {
    Pattern declaredStatic =
        Pattern.compile("\\bstatic\\b[^;(]*\\b" + Pattern.quote(routine.name()) + "\\s*\\(");
    return !routine.owner().isEmpty()
        && !routine.isStatic()
        && sources.all.stream()
            .anyMatch(
                file ->
                    file.outline.classes.contains(routine.ownerName())
                        && !declaredStatic.matcher(file.outline.outside).find());
  }

  private String callee(Routine routine) {
    return needsObject(routine)
        ? routine.owner().replaceFirst("::$", "().") + routine.name()
        : routine.fullName();
  }
}
