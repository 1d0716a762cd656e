package dev.ishitori.guard;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;

/** Names and instructions that the rewriting steps share. */
final class Generated {
  /** Starts the name of each member that the guard adds and that bots must not reach. */
  static final String PREFIX = "ishitori$";

  static final String RUNTIME = "dev/ishitori/guard/runtime/";
  static final int STATIC = Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

  private Generated() {}

  /** Returns a call of a static method in the runtime package. */
  static MethodInsnNode call(String runtimeClass, String name, String descriptor) {
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC, RUNTIME + runtimeClass, name, descriptor, false);
  }

  static InsnList code(AbstractInsnNode... instructions) {
    InsnList code = new InsnList();
    for (AbstractInsnNode instruction : instructions) {
      code.add(instruction);
    }
    return code;
  }

  /** Returns a frame with no locals, for a label in generated code. */
  static FrameNode frame(Object... stack) {
    return new FrameNode(Opcodes.F_NEW, 0, new Object[0], stack.length, stack);
  }

  static int madePublic(int access) {
    return (access & ~(Opcodes.ACC_PRIVATE | Opcodes.ACC_PROTECTED)) | Opcodes.ACC_PUBLIC;
  }

  static boolean has(int access, int flag) {
    return (access & flag) != 0;
  }

  /** Returns a descriptor with one more parameter in front. */
  static String withReceiver(String type, String descriptor) {
    return "(" + Type.getObjectType(type).getDescriptor() + descriptor.substring(1);
  }
}
