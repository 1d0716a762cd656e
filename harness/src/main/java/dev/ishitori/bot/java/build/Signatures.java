package dev.ishitori.bot.java.build;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Writes classes and methods as their source has them. */
final class Signatures {
  private Signatures() {}

  /** Returns a class's name without its package, as in {@code Outer.Inner}. */
  static String name(ClassFile file) {
    return name(Type.getObjectType(file.name()));
  }

  static String name(Type type) {
    return type.getClassName().replaceFirst(".*\\.", "").replace('$', '.');
  }

  /** Returns the argument that passes an int variable as a parameter of the given type. */
  static String passing(String variable, Type type) {
    return type.getClassName().equals("java.lang.Long") ? "(long) " + variable : variable;
  }

  /** Returns, say, {@code static int Nim.move(Scanner in, int left)}. */
  static String of(ClassFile owner, MethodNode method) {
    Type[] types = Type.getArgumentTypes(method.desc);
    List<String> names = parameterNames(method);
    String parameters =
        IntStream.range(0, types.length)
            .mapToObj(i -> (name(types[i]) + " " + names.get(i)).strip())
            .collect(joining(", ", "(", ")"));
    return method.name.equals("<init>")
        ? "new " + name(owner) + parameters
        : (Candidates.isStatic(method) ? "static " : "")
            + name(Type.getReturnType(method.desc))
            + " "
            + name(owner)
            + "."
            + method.name
            + parameters;
  }

  /** Returns a name for each parameter, which is empty if the class was built without them. */
  static List<String> parameterNames(MethodNode method) {
    List<String> names = new ArrayList<>();
    int slot = Candidates.isStatic(method) ? 0 : 1;
    for (Type type : Type.getArgumentTypes(method.desc)) {
      int index = slot;
      names.add(
          Stream.ofNullable(method.localVariables)
              .flatMap(List::stream)
              .filter(each -> each.index == index)
              .map(each -> each.name)
              .findFirst()
              .orElse(""));
      slot += type.getSize();
    }
    return names;
  }
}
