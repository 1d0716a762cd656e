package dev.ishitori.guard;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Gives a bot's own objects repeatable hashes.
 *
 * <p>Workers make every identity hash 1, which is repeatable too, but would make a hash table of
 * many such objects slow.
 */
final class IdentityHashes {
  private static final String FIELD = Generated.PREFIX + "hash";

  private IdentityHashes() {}

  static void apply(ClassNode type) {
    if (Generated.has(type.access, Opcodes.ACC_INTERFACE)
        || !"java/lang/Object".equals(type.superName)
        || type.methods.stream()
            .anyMatch(method -> method.name.equals("hashCode") && method.desc.equals("()I"))) {
      return;
    }
    type.fields.add(
        new FieldNode(
            Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC | Opcodes.ACC_TRANSIENT,
            FIELD,
            "I",
            null,
            null));
    MethodNode hashCode =
        new MethodNode(Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, "hashCode", "()I", null, null);
    LabelNode known = new LabelNode();
    hashCode.instructions =
        Generated.code(
            self(),
            field(type, Opcodes.GETFIELD),
            new JumpInsnNode(Opcodes.IFNE, known),
            self(),
            Generated.call("SeededDraws", "identityHash", "()I"),
            field(type, Opcodes.PUTFIELD),
            known,
            new FrameNode(Opcodes.F_NEW, 1, new Object[] {type.name}, 0, new Object[0]),
            self(),
            field(type, Opcodes.GETFIELD),
            new InsnNode(Opcodes.IRETURN));
    type.methods.add(hashCode);
    type.interfaces.add(Generated.RUNTIME + "Hashes$Given");
  }

  private static VarInsnNode self() {
    return new VarInsnNode(Opcodes.ALOAD, 0);
  }

  private static FieldInsnNode field(ClassNode type, int opcode) {
    return new FieldInsnNode(opcode, type.name, FIELD, "I");
  }
}
