package dev.ishitori.guard;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips the concatenation in {@code println("took " + take)} once the bot's log is full. Only
 * primitives and strings qualify: no bot code is skipped.
 */
final class LazyPrinting {
  private LazyPrinting() {}

  static void apply(ClassNode type) {
    for (MethodNode method : List.copyOf(type.methods)) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof InvokeDynamicInsnNode concat
            && isPlainConcatenation(concat)
            && concat.getNext() instanceof MethodInsnNode print
            && isPrint(print)) {
          MethodNode lazy = lazily(Generated.PREFIX + "print" + type.methods.size(), concat, print);
          type.methods.add(lazy);
          method.instructions.remove(concat);
          method.instructions.set(
              print,
              new MethodInsnNode(
                  Opcodes.INVOKESTATIC,
                  type.name,
                  lazy.name,
                  lazy.desc,
                  Generated.has(type.access, Opcodes.ACC_INTERFACE)));
        }
      }
    }
  }

  private static boolean isPlainConcatenation(InvokeDynamicInsnNode dynamic) {
    return dynamic.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory")
        && Arrays.stream(Type.getArgumentTypes(dynamic.desc))
            .allMatch(
                part ->
                    part.getSort() < Type.ARRAY
                        || part.getInternalName().equals("java/lang/String"));
  }

  private static boolean isPrint(MethodInsnNode call) {
    return call.getOpcode() == Opcodes.INVOKEVIRTUAL
        && call.owner.equals("java/io/PrintStream")
        && call.name.startsWith("print")
        && call.desc.equals("(Ljava/lang/String;)V");
  }

  private static MethodNode lazily(
      String name, InvokeDynamicInsnNode concat, MethodInsnNode print) {
    String descriptor =
        Generated.withReceiver(
            print.owner,
            Type.getMethodDescriptor(Type.VOID_TYPE, Type.getArgumentTypes(concat.desc)));
    MethodNode lazy =
        new MethodNode(Generated.STATIC | Opcodes.ACC_PRIVATE, name, descriptor, null, null);
    LabelNode done = new LabelNode();
    lazy.instructions.add(
        Generated.code(
            new VarInsnNode(Opcodes.ALOAD, 0),
            Generated.call("Output", "isFull", "(Ljava/io/PrintStream;)Z"),
            new JumpInsnNode(Opcodes.IFNE, done)));
    Generated.loadParameters(lazy);
    lazy.instructions.add(
        Generated.code(
            concat.clone(Map.of()),
            print.clone(Map.of()),
            done,
            Generated.frame(),
            new InsnNode(Opcodes.RETURN)));
    return lazy;
  }
}
