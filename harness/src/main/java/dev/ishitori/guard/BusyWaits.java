package dev.ishitori.guard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes a loop that only waits for the clock sleep in each turn, so that it costs few steps. A loop
 * that carries anything from one turn to the next may be a search, and keeps all its time.
 */
final class BusyWaits {
  private static final String CLOCK = Generated.RUNTIME + "Time";

  /** A wait is short. The limit keeps the work in proportion to a method's length. */
  private static final int MAX_LENGTH = 100;

  private static final Pattern CHANGES_NOTHING =
      Pattern.compile(
          CLOCK
              + "\\..*|java/time/.*|java/util/concurrent/TimeUnit\\..*"
              + "|java/util/(Date|Calendar)\\.(<init>|get.*|before|after)"
              + "|java/lang/Thread\\.(yield|onSpinWait)");

  private BusyWaits() {}

  static void apply(ClassNode type) {
    for (MethodNode method : type.methods) {
      List<AbstractInsnNode> code = List.of(method.instructions.toArray());
      Map<LabelNode, Integer> passed = new HashMap<>();
      for (int at = 0; at < code.size(); at++) {
        if (code.get(at) instanceof LabelNode label) {
          passed.put(label, at);
        } else if (code.get(at) instanceof JumpInsnNode jump) {
          Integer start = passed.get(jump.label);
          if (start != null && at - start <= MAX_LENGTH && onlyWaits(code.subList(start, at))) {
            method.instructions.insertBefore(jump, Generated.call("Time", "idle", "()V"));
          }
        }
      }
    }
  }

  private static boolean onlyWaits(List<AbstractInsnNode> loop) {
    return loop.stream()
            .anyMatch(each -> each instanceof MethodInsnNode call && call.owner.equals(CLOCK))
        && loop.stream().noneMatch(BusyWaits::changesState)
        && !carriesALocal(loop);
  }

  private static boolean changesState(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return instruction instanceof MethodInsnNode call
        ? !CHANGES_NOTHING.matcher(call.owner + "." + call.name).matches()
        : (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)
            || Set.of(Opcodes.IINC, Opcodes.PUTFIELD, Opcodes.PUTSTATIC, Opcodes.INVOKEDYNAMIC)
                .contains(opcode);
  }

  /** Returns whether a local is worked out from what an earlier turn left in a local. */
  private static boolean carriesALocal(List<AbstractInsnNode> loop) {
    Set<Integer> fromLastTurn = new HashSet<>();
    for (AbstractInsnNode each : loop) {
      if (each instanceof VarInsnNode local && isStore(local)) {
        fromLastTurn.add(local.var);
      }
    }
    List<Integer> operands = new ArrayList<>();
    for (AbstractInsnNode each : loop) {
      if (each instanceof JumpInsnNode jump && !loop.contains(jump.label)) {
        // The test that ends the loop feeds no local.
        operands.clear();
      } else if (each instanceof VarInsnNode local) {
        if (!isStore(local)) {
          operands.add(local.var);
        } else if (operands.stream().anyMatch(fromLastTurn::contains)) {
          return true;
        } else {
          fromLastTurn.remove(local.var);
          operands.clear();
        }
      }
    }
    return false;
  }

  private static boolean isStore(VarInsnNode local) {
    return local.getOpcode() >= Opcodes.ISTORE;
  }
}
