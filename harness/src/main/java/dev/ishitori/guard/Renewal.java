package dev.ishitori.guard;

import dev.ishitori.guard.runtime.BotState;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Lets static state be renewed in place, which keeps the JIT's work that a new class loader would
 * throw away.
 *
 * <p>The static initialiser becomes an ordinary method. It runs on the class's first use in a
 * match, at the points where the JVM would run it.
 */
final class Renewal {
  private static final String READY = Generated.PREFIX + "ready";
  private static final String ENSURE = Generated.PREFIX + "ensure";
  private static final String INITIALISE = Generated.PREFIX + "initialise";
  private static final String BODY = Generated.PREFIX + "clinit";

  private Renewal() {}

  static void apply(ClassNode type, Set<String> renewable, Linker linker) {
    boolean own = renewable.contains(type.name);
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof FieldInsnNode field
            && (field.getOpcode() == Opcodes.GETSTATIC || field.getOpcode() == Opcodes.PUTSTATIC)) {
          String declarer = linker.declarer(field.owner, field.name);
          if (renewable.contains(declarer) && !declarer.equals(type.name)) {
            method.instructions.insertBefore(field, call(declarer, ENSURE));
          }
        }
      }
      if (own && method.name.equals("<clinit>")) {
        method.name = BODY;
        method.access = Generated.STATIC | Opcodes.ACC_PRIVATE;
      } else if (own
          && (method.name.equals("<init>") || Generated.has(method.access, Opcodes.ACC_STATIC))) {
        method.instructions.insert(call(type.name, ENSURE));
      }
    }
    if (own) {
      Optional<String> parent =
          linker.supertypes(type.superName).stream().filter(renewable::contains).findFirst();
      type.methods.addAll(List.of(ensure(type), initialise(type, parent), clear(type)));
      type.access = Generated.madePublic(type.access);
    }
  }

  private static MethodNode ensure(ClassNode type) {
    type.fields.add(new FieldNode(Generated.STATIC | Opcodes.ACC_PRIVATE, READY, "Z", null, null));
    LabelNode done = new LabelNode();
    return method(
        ENSURE,
        Generated.code(
            new FieldInsnNode(Opcodes.GETSTATIC, type.name, READY, "Z"),
            new JumpInsnNode(Opcodes.IFNE, done),
            call(type.name, INITIALISE),
            done,
            Generated.frame(),
            new InsnNode(Opcodes.RETURN)));
  }

  /** An initialiser that fails is undone, and the meter repeats its failure at the next use. */
  private static MethodNode initialise(ClassNode type, Optional<String> parent) {
    LabelNode start = new LabelNode();
    LabelNode failed = new LabelNode();
    InsnList code =
        Generated.code(
            new LdcInsnNode(Type.getObjectType(type.name)),
            Generated.call("Meter", "initialising", "(Ljava/lang/Class;)V"),
            new InsnNode(Opcodes.ICONST_1),
            new FieldInsnNode(Opcodes.PUTSTATIC, type.name, READY, "Z"),
            start,
            new InsnNode(Opcodes.NOP));
    parent.ifPresent(name -> code.add(call(name, ENSURE)));
    if (type.methods.stream().anyMatch(method -> method.name.equals(BODY))) {
      code.add(call(type.name, BODY));
    }
    code.add(
        Generated.code(
            new InsnNode(Opcodes.RETURN),
            failed,
            Generated.frame("java/lang/Throwable"),
            call(type.name, BotState.CLEAR),
            new LdcInsnNode(Type.getObjectType(type.name)),
            Generated.call(
                "Meter", "failed", "(Ljava/lang/Throwable;Ljava/lang/Class;)Ljava/lang/Error;"),
            new InsnNode(Opcodes.ATHROW)));
    MethodNode method = method(INITIALISE, code);
    method.tryCatchBlocks.add(new TryCatchBlockNode(start, failed, failed, null));
    // Class constants came with Java 5.
    type.version = (type.version & 0xffff) < Opcodes.V1_5 ? Opcodes.V1_5 : type.version;
    return method;
  }

  private static MethodNode clear(ClassNode type) {
    InsnList code = new InsnList();
    for (FieldNode field : type.fields) {
      if (StaticState.isVariable(field)) {
        field.access &= ~Opcodes.ACC_FINAL;
        code.add(
            field.value == null ? new InsnNode(zero(field.desc)) : new LdcInsnNode(field.value));
        code.add(new FieldInsnNode(Opcodes.PUTSTATIC, type.name, field.name, field.desc));
      }
    }
    code.add(new InsnNode(Opcodes.RETURN));
    return method(BotState.CLEAR, code);
  }

  private static int zero(String descriptor) {
    return switch (descriptor.charAt(0)) {
      case 'L', '[' -> Opcodes.ACONST_NULL;
      case 'J' -> Opcodes.LCONST_0;
      case 'F' -> Opcodes.FCONST_0;
      case 'D' -> Opcodes.DCONST_0;
      default -> Opcodes.ICONST_0;
    };
  }

  private static MethodNode method(String name, InsnList code) {
    MethodNode method =
        new MethodNode(Generated.STATIC | Opcodes.ACC_PUBLIC, name, "()V", null, null);
    method.instructions = code;
    return method;
  }

  private static MethodInsnNode call(String owner, String name) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, "()V", false);
  }
}
