package dev.ishitori.bot.c;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * A function or method, as the compiler describes it.
 *
 * @param title its name after those of its namespaces and classes
 * @param parameters the declaration of each, with {@code this} first in a method that needs one
 */
record Routine(Source file, String result, String title, List<String> parameters, Body body) {
  private static final Pattern QUALIFIER = Pattern.compile("\\b(const|volatile|restrict)\\b");

  /** A name for a type is taken for an integer's. If it is not, no call of it compiles. */
  private static final Pattern NO_INTEGER =
      Pattern.compile("[*&<]|\\b(void|float|double|bool|_Bool|char|string|struct|union|enum)\\b");

  /**
   * What a function does.
   *
   * @param uses the functions and globals that it names
   * @param sets the globals that it assigns to or takes the address of
   * @param loads the variables and members that it reads, such as {@code game->left}
   * @param stores those that it writes
   * @param addresses those whose address it takes, as a call of an object's method does
   * @param ignores the functions that it calls without using their value
   * @param unsetBools where it declares a {@code bool} without a value
   * @param end its closing brace, if it can get there without returning
   */
  record Body(
      Set<String> uses,
      Set<String> sets,
      Set<String> loads,
      Set<String> stores,
      Set<String> addresses,
      Set<String> ignores,
      List<Spot> unsetBools,
      Optional<Spot> end) {}

  /** Returns the names, and all that the routines behind them use. */
  static Set<String> reach(Collection<String> names, Collection<Routine> routines) {
    Map<String, List<Routine>> byName =
        routines.stream().collect(Collectors.groupingBy(Routine::name));
    Set<String> reached = new HashSet<>();
    Deque<String> next = new ArrayDeque<>(names);
    while (!next.isEmpty()) {
      String name = next.pop();
      if (reached.add(name)) {
        byName.getOrDefault(name, List.of()).forEach(each -> next.addAll(each.body.uses));
      }
    }
    return reached;
  }

  /** Returns its bare name. A lambda goes by that of the function that it is in. */
  String name() {
    return Names.bare(title);
  }

  /** Returns its namespaces and classes, or an empty string. */
  String owner() {
    return title.substring(0, Math.max(0, title.lastIndexOf("::")));
  }

  boolean isMain() {
    return title.equals("main");
  }

  boolean isVoid() {
    return result.equals("void");
  }

  /** Returns whether the compiler made it to construct a file's globals. */
  boolean runsAtStart() {
    return title.startsWith("__static_init") || title.startsWith("_GLOBAL__");
  }

  /** Returns whether it is called by its name, unlike an operator, a constructor or a template. */
  boolean isOrdinary() {
    return title.matches("[\\w:]+") && !runsAtStart() && !name().equals(Names.bare(owner()));
  }

  boolean needsObject() {
    return !parameters.isEmpty() && parameters.get(0).endsWith(" this");
  }

  boolean givesInteger() {
    return isInteger(result);
  }

  /** Returns the declarations of the parameters that a call passes. */
  List<String> arguments() {
    return parameters.subList(needsObject() ? 1 : 0, parameters.size());
  }

  /** Returns the types of those. A reference to a constant is as good as a value. */
  List<String> types() {
    return arguments().stream()
        .map(each -> StringUtils.substringBeforeLast(each, " "))
        .map(type -> type.startsWith("const ") ? type.replace('&', ' ') : type)
        .map(type -> StringUtils.normalizeSpace(QUALIFIER.matcher(type).replaceAll("")))
        .toList();
  }

  String signature() {
    return (result + " " + title + "(" + String.join(", ", arguments()) + ")")
        .replace("* ", "*")
        .replace("& ", "&");
  }

  static boolean isInteger(String type) {
    return !NO_INTEGER.matcher(type).find();
  }
}
