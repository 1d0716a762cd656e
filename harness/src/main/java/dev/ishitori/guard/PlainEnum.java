package dev.ishitori.guard;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Recognises an enum that is the same however often it is initialised, and that nothing can change.
 */
final class PlainEnum {
  private static final Set<String> SET_UP = Set.of("<clinit>", "<init>", "$values");

  private PlainEnum() {}

  static boolean is(ClassNode type, Map<String, ClassNode> classes) {
    if (!"java/lang/Enum".equals(type.superName)) {
      return false;
    }
    // A constant with a body is a subclass.
    List<ClassNode> family =
        classes.values().stream()
            .filter(each -> each.name.equals(type.name) || type.name.equals(each.superName))
            .toList();
    Set<String> names = family.stream().map(each -> each.name).collect(Collectors.toSet());
    for (ClassNode member : family) {
      if (!member.fields.stream().allMatch(field -> isFixed(field, type))) {
        return false;
      }
      for (MethodNode method : member.methods) {
        for (AbstractInsnNode instruction : method.instructions) {
          if (!(SET_UP.contains(method.name)
              ? staysWithin(instruction, names)
              : changesNothing(instruction, method, names))) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private static boolean isFixed(FieldNode field, ClassNode type) {
    boolean value =
        field.desc.length() == 1
            || field.desc.equals("Ljava/lang/String;")
            || field.desc.equals("L" + type.name + ";");
    boolean allValues =
        Generated.has(field.access, Opcodes.ACC_SYNTHETIC)
            && Generated.has(field.access, Opcodes.ACC_PRIVATE);
    return Generated.has(field.access, Opcodes.ACC_FINAL) && (value || allValues);
  }

  private static boolean staysWithin(AbstractInsnNode instruction, Set<String> family) {
    if (instruction instanceof MethodInsnNode call) {
      return SET_UP.contains(call.name)
          && (family.contains(call.owner) || call.owner.equals("java/lang/Enum"));
    }
    return instruction instanceof FieldInsnNode field
        ? family.contains(field.owner)
        : !(instruction instanceof InvokeDynamicInsnNode);
  }

  private static boolean changesNothing(
      AbstractInsnNode instruction, MethodNode method, Set<String> family) {
    if (!(instruction instanceof FieldInsnNode field) || !family.contains(field.owner)) {
      return true;
    }
    boolean reads = field.getOpcode() == Opcodes.GETFIELD || field.getOpcode() == Opcodes.GETSTATIC;
    return reads && (!field.desc.startsWith("[") || method.name.equals("values"));
  }
}
