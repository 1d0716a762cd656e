package dev.ishitori.guard;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes a class report its calls, loop turns and depth to the {@code Meter}. */
final class Metering {
  private Metering() {}

  static void apply(ClassNode type) {
    for (MethodNode method : type.methods) {
      if (method.instructions.size() == 0) {
        continue;
      }
      boolean nests = callsOn(method);
      countLoops(method);
      if (nests) {
        trackDepth(method);
      } else {
        method.instructions.insert(Generated.call("Meter", "step", "()V"));
      }
      if (method.name.equals("<clinit>")) {
        giveOwnBudget(method);
      }
    }
  }

  /** Returns whether a method could lead to more of the bot's code. */
  private static boolean callsOn(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof InvokeDynamicInsnNode) {
        return true;
      }
      if (instruction instanceof MethodInsnNode call) {
        boolean leaf =
            call.owner.equals("java/lang/Math")
                || (call.owner.equals("java/lang/Object") && call.name.equals("<init>"))
                || (call.owner.equals(Generated.RUNTIME + "SeededDraws")
                    && !call.name.equals("shuffle"));
        if (!leaf) {
          return true;
        }
      }
    }
    return false;
  }

  /** Keeps the turns of all the method's loops in a new local. */
  private static void countLoops(MethodNode method) {
    int slot = method.maxLocals;
    boolean loops = false;
    Set<LabelNode> passed = new HashSet<>();
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof LabelNode label) {
        passed.add(label);
      } else if (!Collections.disjoint(passed, targets(instruction))) {
        loops = true;
        method.instructions.insertBefore(
            instruction,
            Generated.code(
                new VarInsnNode(Opcodes.ILOAD, slot),
                Generated.call("Meter", "turn", "(I)I"),
                new VarInsnNode(Opcodes.ISTORE, slot)));
      }
    }
    if (loops) {
      newLocal(method);
      method.instructions.insert(
          Generated.code(new InsnNode(Opcodes.ICONST_0), new VarInsnNode(Opcodes.ISTORE, slot)));
    }
  }

  /** Adds an int to every frame, and returns its slot. It must be set on entry. */
  private static int newLocal(MethodNode method) {
    int slot = method.maxLocals++;
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof FrameNode frame) {
        addLocal(frame, slot);
      }
    }
    return slot;
  }

  private static List<LabelNode> targets(AbstractInsnNode instruction) {
    List<LabelNode> targets = new ArrayList<>();
    if (instruction instanceof JumpInsnNode jump) {
      targets.add(jump.label);
    } else if (instruction instanceof TableSwitchInsnNode table) {
      targets.add(table.dflt);
      targets.addAll(table.labels);
    } else if (instruction instanceof LookupSwitchInsnNode lookup) {
      targets.add(lookup.dflt);
      targets.addAll(lookup.labels);
    }
    return targets;
  }

  /** Keeps the caller's depth in a new local, and puts it back at each return and each catch. */
  private static void trackDepth(MethodNode method) {
    int slot = newLocal(method);
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN) {
        method.instructions.insertBefore(
            instruction,
            Generated.code(
                new VarInsnNode(Opcodes.ILOAD, slot),
                new FieldInsnNode(Opcodes.PUTSTATIC, Generated.RUNTIME + "Meter", "depth", "I")));
      }
    }
    Set<LabelNode> handlers = new HashSet<>();
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      if (handlers.add(block.handler)) {
        AbstractInsnNode first = block.handler;
        while (first.getOpcode() < 0) {
          first = first.getNext();
        }
        method.instructions.insertBefore(
            first,
            Generated.code(
                new VarInsnNode(Opcodes.ILOAD, slot), Generated.call("Meter", "resume", "(I)V")));
      }
    }
    method.instructions.insert(
        Generated.code(
            Generated.call("Meter", "enter", "()I"), new VarInsnNode(Opcodes.ISTORE, slot)));
  }

  private static void addLocal(FrameNode frame, int slot) {
    int used = 0;
    for (Object local : frame.local) {
      used += Opcodes.LONG.equals(local) || Opcodes.DOUBLE.equals(local) ? 2 : 1;
    }
    frame.local = new ArrayList<>(frame.local);
    frame.local.addAll(Collections.nCopies(slot - used, Opcodes.TOP));
    frame.local.add(Opcodes.INTEGER);
  }

  private static void giveOwnBudget(MethodNode initialiser) {
    for (AbstractInsnNode instruction : initialiser.instructions.toArray()) {
      if (instruction.getOpcode() == Opcodes.RETURN) {
        initialiser.instructions.insertBefore(
            instruction, Generated.call("Meter", "leaveInitialiser", "()V"));
      }
    }
    LabelNode start = new LabelNode();
    LabelNode failed = new LabelNode();
    initialiser.instructions.insert(
        Generated.code(Generated.call("Meter", "enterInitialiser", "()V"), start));
    initialiser.instructions.add(
        Generated.code(
            failed,
            Generated.frame("java/lang/Throwable"),
            Generated.call("Meter", "abandonInitialiser", "()V"),
            new InsnNode(Opcodes.ATHROW)));
    initialiser.tryCatchBlocks.add(new TryCatchBlockNode(start, failed, failed, null));
  }
}
