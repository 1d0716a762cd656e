package dev.ishitori.guard;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Where a bot could keep something from one game to the next.
 *
 * @param renewable the classes whose static fields can be cleared and initialised again in place
 * @param reload whether some state can be renewed only by a new class loader
 * @param stateless whether nothing that the bot can change outlasts a game
 */
record StaticState(Set<String> renewable, boolean reload, boolean stateless) {
  static StaticState of(Map<String, ClassNode> classes) {
    Set<String> renewable = new HashSet<>();
    boolean reload = false;
    boolean stateless = true;
    for (ClassNode type : classes.values()) {
      if (!hasStatics(type)) {
        continue;
      }
      if (Generated.has(type.access, Opcodes.ACC_ENUM)
          || Generated.has(type.access, Opcodes.ACC_INTERFACE)) {
        // The JDK caches an enum's constants, and an interface's fields must stay final.
        reload |= !PlainEnum.is(type, classes);
      } else {
        renewable.add(type.name);
        stateless &= holdsOnlyCompilerTables(type);
      }
    }
    return new StaticState(reload ? Set.of() : renewable, reload, stateless && !reload);
  }

  static boolean isVariable(FieldNode field) {
    return Generated.has(field.access, Opcodes.ACC_STATIC)
        && (field.value == null || !Generated.has(field.access, Opcodes.ACC_FINAL));
  }

  private static boolean hasStatics(ClassNode type) {
    return type.fields.stream().anyMatch(StaticState::isVariable)
        || type.methods.stream().anyMatch(method -> method.name.equals("<clinit>"));
  }

  /**
   * javac keeps static fields for {@code assert} and for a switch on an enum. No source can change
   * them.
   */
  private static boolean holdsOnlyCompilerTables(ClassNode type) {
    int constant = Opcodes.ACC_SYNTHETIC | Opcodes.ACC_FINAL;
    Set<String> harmless = Set.of("values", "ordinal", "desiredAssertionStatus");
    return type.fields.stream()
            .filter(StaticState::isVariable)
            .allMatch(field -> (field.access & constant) == constant)
        && type.methods.stream()
            .filter(method -> method.name.equals("<clinit>"))
            .flatMap(method -> Arrays.stream(method.instructions.toArray()))
            .allMatch(
                instruction ->
                    !(instruction instanceof InvokeDynamicInsnNode)
                        && (!(instruction instanceof MethodInsnNode call)
                            || harmless.contains(call.name)));
  }
}
