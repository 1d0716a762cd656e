package dev.ishitori.bot.java.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** The methods of a submission that could give the computer's move, the likeliest first. */
final class MoveMethods {
  private static final int MAX_LISTED = 6;
  private static final int GETTER_INSTRUCTIONS = 3;
  private static final Pattern HUMAN =
      Pattern.compile("(?i)human|(?<![a-z])user|person|manual|keyboard|mensch|humain");
  private static final Pattern MACHINE =
      Pattern.compile(
          "(?i:comp|cpu|bot|smart|best|optim|strateg|expert|master|machine)|AI|Ai(?![a-z])|^ai");
  private static final Pattern MOVE =
      Pattern.compile("(?i)move|take|remove|choose|choice|pick|turn|play|draw|think");
  private static final Set<String> NOT_MOVES =
      Set.of("main", "hashCode", "compare", "compareTo", "toString", "equals", "values", "valueOf");

  /** A method that a class declares or inherits from the submission's own classes. */
  record Found(ClassFile owner, MethodNode method) {
    String name() {
      return Signatures.name(owner) + "." + method.name;
    }

    boolean givesNumber() {
      return Readings.isNumber(Type.getReturnType(method.desc));
    }

    private int likeliness() {
      return (MACHINE.matcher(method.name).find() ? 4 : 0)
          + (MACHINE.matcher(Signatures.name(owner)).find() ? 2 : 0)
          + (MOVE.matcher(method.name).find() ? 3 : 0)
          + (givesNumber() ? 2 : 0)
          + (Stream.of(Type.getArgumentTypes(method.desc)).anyMatch(Readings::isNumber) ? 1 : 0);
    }
  }

  private MoveMethods() {}

  /**
   * Returns those of the given name, or with null those of any name. People's moves are left out.
   */
  static List<Found> of(Project project, Predicate<ClassFile> eligible, @Nullable String name) {
    List<Found> found = new ArrayList<>();
    for (ClassFile file : project.ownClasses()) {
      if (!eligible.test(file)
          || Candidates.isSample(file)
          || !Candidates.standsAlone(file.outline())
          || HUMAN.matcher(Signatures.name(file)).find()) {
        continue;
      }
      boolean concrete =
          (file.outline().access
                  & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE | Opcodes.ACC_ENUM))
              == 0;
      Set<String> seen = new HashSet<>();
      for (ClassFile declarer : project.classes.lineage(file)) {
        for (MethodNode method : declarer.read(ClassReader.SKIP_FRAMES).methods) {
          boolean callable =
              Candidates.isStatic(method) ? declarer.name().equals(file.name()) : concrete;
          if (seen.add(method.name + method.desc)
              && callable
              && !project.isCourse(declarer.name())
              && (method.access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ABSTRACT)) == 0
              && (name == null ? mayMove(method) : method.name.equals(name))) {
            found.add(new Found(file, method));
          }
        }
      }
    }
    found.sort(Comparator.comparingInt(each -> -each.likeliness()));
    return found;
  }

  private static boolean mayMove(MethodNode method) {
    boolean getter =
        method.desc.startsWith("()")
            && Stream.of(method.instructions.toArray())
                    .filter(each -> each.getOpcode() >= 0)
                    .count()
                <= GETTER_INSTRUCTIONS;
    return !method.name.startsWith("<")
        && !NOT_MOVES.contains(method.name)
        && !getter
        && !method.name.matches("set[A-Z].*")
        && !HUMAN.matcher(method.name).find();
  }

  /** Returns the lines that list the likeliest, each with the constructor that it needs. */
  static List<String> listed(List<Found> found) {
    List<String> lines =
        new ArrayList<>(found.isEmpty() ? List.of() : List.of("Its likely methods:"));
    for (Found each : found.subList(0, Math.min(MAX_LISTED, found.size()))) {
      lines.add(
          "    "
              + Signatures.of(each.owner, each.method)
              + Readings.constructors(each.owner).stream()
                  .findFirst()
                  .filter(made -> !Candidates.isStatic(each.method) && !made.desc.equals("()V"))
                  .map(made -> ", of a " + Signatures.of(each.owner, made))
                  .orElse(""));
    }
    return lines;
  }
}
