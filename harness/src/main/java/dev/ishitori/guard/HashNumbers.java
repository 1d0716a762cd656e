package dev.ishitori.guard;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Sends a bot's requests for a hash to {@code Hashes}.
 *
 * <p>A bot's own {@code hashCode} stays as it is, because the JDK's tables call it, and their order
 * decides games. The bot's own calls reach a rewritten copy.
 */
final class HashNumbers {
  private static final String COPY = Generated.PREFIX + "number";
  private static final String OF_OBJECT = "(Ljava/lang/Object;)I";

  private static final Set<String> STATIC_METHODS =
      Set.of(
          "java/lang/System.identityHashCode(Ljava/lang/Object;)I",
          "java/util/Objects.hashCode(Ljava/lang/Object;)I",
          "java/util/Objects.hash([Ljava/lang/Object;)I",
          "java/util/Arrays.hashCode([Ljava/lang/Object;)I",
          "java/util/Arrays.deepHashCode([Ljava/lang/Object;)I");

  private static final Map<String, String> BOXES =
      Map.of(
          "Z", "java/lang/Boolean",
          "B", "java/lang/Byte",
          "C", "java/lang/Character",
          "S", "java/lang/Short",
          "I", "java/lang/Integer",
          "J", "java/lang/Long",
          "F", "java/lang/Float",
          "D", "java/lang/Double");

  private HashNumbers() {}

  /** Returns whether a method gives a hash that may depend on an object's identity. */
  static boolean isRequest(String owner, String name, String descriptor, boolean isStatic) {
    return isStatic
        ? STATIC_METHODS.contains(owner + "." + name + descriptor)
        : name.equals("hashCode")
            && descriptor.equals("()I")
            && !owner.equals("java/lang/String")
            && !BOXES.containsValue(owner);
  }

  /** Rewrites a class's requests for a hash. */
  static void apply(ClassNode type, Map<String, ClassNode> classes) {

    MethodNode declared = declaredHashCode(type);
    if (declared != null) {
      MethodNode copy =
          new MethodNode(Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, COPY, "()I", null, null);
      declared.accept(copy);
      type.methods.add(copy);
      type.interfaces.add(Generated.RUNTIME + "Hashes$Declared");
    }
    for (MethodNode method : type.methods) {
      // If a hash is cached, both versions must agree, or equal objects could differ in it.
      if (!method.equals(declared) || stores(method)) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
          rewrite(type, method, instruction, classes);
        }
      }
    }
  }

  private static @Nullable MethodNode declaredHashCode(ClassNode type) {
    return type.methods.stream()
        .filter(method -> method.name.equals("hashCode") && method.desc.equals("()I"))
        .filter(method -> !Generated.has(method.access, Opcodes.ACC_STATIC | Opcodes.ACC_ABSTRACT))
        .findFirst()
        .orElse(null);
  }

  private static boolean stores(MethodNode method) {
    return Arrays.stream(method.instructions.toArray())
        .anyMatch(
            each -> each.getOpcode() == Opcodes.PUTFIELD || each.getOpcode() == Opcodes.PUTSTATIC);
  }

  private static void rewrite(
      ClassNode type,
      MethodNode method,
      AbstractInsnNode instruction,
      Map<String, ClassNode> classes) {
    if (instruction instanceof MethodInsnNode call
        && isRequest(call.owner, call.name, call.desc, call.getOpcode() == Opcodes.INVOKESTATIC)) {
      method.instructions.set(
          call,
          switch (call.getOpcode()) {
            case Opcodes.INVOKESTATIC -> Generated.call("Hashes", call.name, call.desc);
            case Opcodes.INVOKESPECIAL -> superCall(type, call, classes);
            default -> Generated.call("Hashes", "of", OF_OBJECT);
          });
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic
        && method.name.equals(COPY)
        && dynamic.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")
        && dynamic.name.equals("hashCode")) {
      method.instructions.insert(dynamic, recordHash(List.of(dynamic.bsmArgs)));
      method.instructions.set(dynamic, new InsnNode(Opcodes.POP));
    }
  }

  /** Returns what takes the place of {@code super.hashCode()}. */
  private static MethodInsnNode superCall(
      ClassNode type, MethodInsnNode call, Map<String, ClassNode> classes) {
    ClassNode parent = classes.get(type.superName);
    for (int hops = classes.size(); parent != null && hops > 0; hops--) {
      if (declaredHashCode(parent) != null) {
        return new MethodInsnNode(Opcodes.INVOKESPECIAL, type.superName, COPY, "()I", false);
      }
      parent = classes.get(parent.superName);
    }
    return type.superName.equals("java/lang/Object") || type.superName.equals("java/lang/Enum")
        ? Generated.call("Hashes", "identityHashCode", OF_OBJECT)
        : new MethodInsnNode(Opcodes.INVOKESPECIAL, call.owner, call.name, call.desc, call.itf);
  }

  /** Combines a record's fields as the JDK does. */
  private static InsnList recordHash(List<Object> arguments) {
    InsnList code = Generated.code(new InsnNode(Opcodes.ICONST_0));
    for (Object argument : arguments) {
      if (argument instanceof Handle field && field.getTag() == Opcodes.H_GETFIELD) {
        String box = BOXES.get(field.getDesc());
        code.add(
            Generated.code(
                new IntInsnNode(Opcodes.BIPUSH, 31),
                new InsnNode(Opcodes.IMUL),
                new VarInsnNode(Opcodes.ALOAD, 0),
                new FieldInsnNode(
                    Opcodes.GETFIELD, field.getOwner(), field.getName(), field.getDesc()),
                box == null
                    ? Generated.call("Hashes", "hashCode", OF_OBJECT)
                    : new MethodInsnNode(
                        Opcodes.INVOKESTATIC, box, "hashCode", "(" + field.getDesc() + ")I", false),
                new InsnNode(Opcodes.IADD)));
      }
    }
    return code;
  }
}
