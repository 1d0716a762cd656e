package dev.ishitori.guard;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Checks divisors and array indexes before the JVM does. HotSpot leaves compiled code to throw for
 * those itself, which takes 25 times as long as a plain throw, and a bot with a wrong modulus or
 * too small a table does it in every game.
 */
final class EarlyChecks {
  /** A longer method, most likely a table's initialiser, might no longer fit in a class file. */
  private static final int MAX_INSTRUCTIONS = 2_000;

  private EarlyChecks() {}

  static void apply(ClassNode type) {
    for (MethodNode method : type.methods) {
      if (method.instructions.size() <= MAX_INSTRUCTIONS) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
          method.instructions.insertBefore(instruction, check(instruction.getOpcode()));
        }
      }
    }
  }

  private static InsnList check(int opcode) {
    return switch (opcode) {
      case Opcodes.IDIV, Opcodes.IREM ->
          Generated.code(Generated.call("Checks", "divisor", "(I)I"));
      case Opcodes.LDIV, Opcodes.LREM ->
          Generated.code(Generated.call("Checks", "divisor", "(J)J"));
      case Opcodes.IALOAD -> index("[I", Opcodes.DUP2);
      case Opcodes.AALOAD -> index("[Ljava/lang/Object;", Opcodes.DUP2);
      case Opcodes.BALOAD -> index("Ljava/lang/Object;", Opcodes.DUP2);
      case Opcodes.IASTORE -> indexUnderValue("[I");
      case Opcodes.AASTORE -> indexUnderValue("[Ljava/lang/Object;");
      case Opcodes.BASTORE -> indexUnderValue("Ljava/lang/Object;");
      default -> new InsnList();
    };
  }

  private static InsnList indexUnderValue(String array) {
    return index(array, Opcodes.DUP_X2, Opcodes.POP, Opcodes.DUP2_X1);
  }

  /**
   * Checks an index, after {@code copying} has put the array and the index on top of the stack once
   * more.
   */
  private static InsnList index(String array, int... copying) {
    InsnList code = new InsnList();
    for (int opcode : copying) {
      code.add(new InsnNode(opcode));
    }
    code.add(Generated.call("Checks", "index", "(" + array + "I)V"));
    return code;
  }
}
