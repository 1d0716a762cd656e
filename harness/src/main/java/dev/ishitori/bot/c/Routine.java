package dev.ishitori.bot.c;

import java.util.List;
import java.util.Set;

/**
 * The definition of a function or a method.
 *
 * @param owner its namespaces and classes, each with {@code ::} after it
 * @param result the words before its name, less those that are no part of a type
 * @param parameters the declaration of each
 * @param oldStyle whether it has no prototype, so that arguments are not converted for it
 * @param end where its closing brace is in the file
 */
record Routine(
    String owner,
    String name,
    String result,
    List<String> parameters,
    boolean oldStyle,
    boolean isStatic,
    String body,
    int end) {
  String fullName() {
    return owner + name;
  }

  /** Returns the innermost namespace or class, or an empty string. */
  String ownerName() {
    return owner.replaceFirst("::$", "").replaceFirst(".*::", "");
  }

  boolean isMain() {
    return owner.isEmpty() && Set.of("main", "_tmain", "WinMain").contains(name);
  }

  boolean isVoid() {
    return result.matches(".*\\bvoid");
  }

  String signature() {
    return (result + " " + fullName() + "(" + String.join(", ", parameters) + ")").strip();
  }
}
