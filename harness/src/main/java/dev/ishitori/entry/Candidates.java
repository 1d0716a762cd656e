package dev.ishitori.entry;

import static java.util.stream.Collectors.joining;

import dev.ishitori.failure.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Picks the bot among a submission's classes, and never guesses. */
final class Candidates {
  private static final String TAKE = "take";
  private static final String TWO_INTS = "(II)I";

  private final ClassSet classes;
  private final String method;

  /** A bot class and the method to call, which is null if it is used as a {@code Bot}. */
  record Candidate(ClassFile file, @Nullable String method) {}

  Candidates(ClassSet classes, String method) {
    this.classes = classes;
    this.method = method;
  }

  /** Returns whether any class but a bundled sample could be the bot. */
  boolean any() {
    return !among(file -> !isSample(file)).isEmpty();
  }

  /**
   * Returns the bot.
   *
   * @param wanted the class named after {@code #}, or null
   * @param services the classes that a services file lists
   */
  Candidate choose(@Nullable String wanted, Set<String> services) {
    List<Candidate> found =
        among(file -> wanted == null ? !isSample(file) : isCalled(file, wanted));
    if (found.isEmpty() && wanted == null) {
      found = among(file -> file.name().startsWith("dev/ishitori/examples/"));
    }
    List<Candidate> listed =
        found.stream().filter(each -> services.contains(each.file.shownName())).toList();
    found = listed.isEmpty() ? found : listed;
    if (found.isEmpty()) {
      throw new BadInput(
          wanted == null
              ? whyNone()
              : "it has no bot class called "
                  + wanted
                  + "; its bots are: "
                  + names(among(file -> true)));
    }
    if (found.size() > 1) {
      throw new BadInput(
          "it holds several bots ("
              + names(found)
              + "); keep one, name one in META-INF/services/dev.ishitori.api.Bot, or pick one with"
              + " PATH#Class");
    }
    Candidate bot = found.get(0);
    if (needsInstance(bot) && bot.file.method("<init>", "()V") == null) {
      throw new BadInput(bot.file.shownName() + " has no constructor without parameters; add one");
    }
    return bot;
  }

  private List<Candidate> among(Predicate<ClassFile> eligible) {
    List<Candidate> implementers = new ArrayList<>();
    List<Candidate> plain = new ArrayList<>();
    for (ClassFile file : classes.all()) {
      if (!eligible.test(file) || !standsAlone(file.outline())) {
        continue;
      }
      boolean concrete =
          (file.outline().access
                  & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE | Opcodes.ACC_ENUM))
              == 0;
      boolean implementer =
          classes.lineage(file).stream()
              .anyMatch(each -> each.outline().interfaces.contains("dev/ishitori/api/Bot"));
      MethodNode own = file.method(method, TWO_INTS);
      if (concrete && implementer) {
        implementers.add(new Candidate(file, null));
      }
      if ((own != null && isStatic(own)) || (concrete && inheritsInstanceMethod(file))) {
        plain.add(new Candidate(file, method));
      }
    }
    // A Bot's helper may well have a take method. But a method that was asked for by name comes
    // first.
    return plain.isEmpty() || (method.equals(TAKE) && !implementers.isEmpty())
        ? implementers
        : plain;
  }

  private boolean inheritsInstanceMethod(ClassFile file) {
    return classes.lineage(file).stream()
        .map(each -> each.method(method, TWO_INTS))
        .anyMatch(found -> found != null && !isStatic(found));
  }

  private boolean needsInstance(Candidate bot) {
    MethodNode own = bot.method == null ? null : bot.file.method(bot.method, TWO_INTS);
    return own == null || !isStatic(own);
  }

  private String whyNone() {
    for (ClassFile file : classes.all()) {
      for (MethodNode each : isSample(file) ? List.<MethodNode>of() : file.outline().methods) {
        if (each.name.equals(method) && !each.desc.equals(TWO_INTS)) {
          return file.shownName()
              + "."
              + method
              + " has the wrong signature; declare it as int "
              + method
              + "(int stones, int maxTake)";
        }
      }
    }
    return "it has no bot class; implement dev.ishitori.api.Bot or add int "
        + method
        + "(int stones, int maxTake), or name your method with --method";
  }

  /**
   * Anonymous, local and inner classes cannot be made without their surroundings, and a private one
   * is a helper.
   */
  private static boolean standsAlone(ClassNode type) {
    return type.outerClass == null
        && type.innerClasses.stream()
            .noneMatch(
                inner ->
                    inner.name.equals(type.name)
                        && (inner.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE))
                            != Opcodes.ACC_STATIC);
  }

  private static boolean isSample(ClassFile file) {
    return file.name().startsWith("dev/ishitori/examples/")
        || file.name().startsWith("dev/ishitori/builtin/");
  }

  private static boolean isCalled(ClassFile file, String wanted) {
    return ("." + file.shownName().replace('$', '.')).endsWith("." + wanted.replace('$', '.'));
  }

  private static boolean isStatic(MethodNode method) {
    return (method.access & Opcodes.ACC_STATIC) != 0;
  }

  private static String names(List<Candidate> candidates) {
    return candidates.isEmpty()
        ? "none"
        : candidates.stream().limit(10).map(each -> each.file.shownName()).collect(joining(", "))
            + (candidates.size() > 10 ? ", ..." : "");
  }
}
