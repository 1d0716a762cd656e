package dev.ishitori.guard;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Checks each divisor that is not a constant. HotSpot leaves compiled code to throw for a division
 * by zero, which takes 25 times as long as a plain throw, and a bot with a wrong modulus does that
 * in every game.
 */
final class Divisions {
  private Divisions() {}

  static void apply(ClassNode type) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        String descriptor =
            switch (instruction.getOpcode()) {
              case Opcodes.IDIV, Opcodes.IREM -> "(I)I";
              case Opcodes.LDIV, Opcodes.LREM -> "(J)J";
              default -> null;
            };
        if (descriptor != null && !isConstant(instruction.getPrevious())) {
          method.instructions.insertBefore(
              instruction, Generated.call("Divisor", "checked", descriptor));
        }
      }
    }
  }

  private static boolean isConstant(@Nullable AbstractInsnNode instruction) {
    return instruction != null
        && instruction.getOpcode() >= Opcodes.ICONST_M1
        && instruction.getOpcode() <= Opcodes.LDC;
  }
}
