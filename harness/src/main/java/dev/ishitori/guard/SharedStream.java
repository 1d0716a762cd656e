package dev.ishitori.guard;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Makes every {@code new Random()} draw from the bot's own stream, where an exact league can follow
 * it.
 */
final class SharedStream {
  private static final String RANDOM = "java/util/Random";

  /** The guard swaps this for a generator without state. */
  private static final String STATELESS = "java/security/SecureRandom";

  private SharedStream() {}

  static void apply(Collection<ClassNode> classes) {
    List<MethodNode> methods = classes.stream().flatMap(type -> type.methods.stream()).toList();
    // A bot that sets a seed wants a sequence of its own.
    if (methods.stream()
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .noneMatch(each -> each instanceof MethodInsnNode call && call.name.equals("setSeed"))) {
      methods.forEach(SharedStream::apply);
    }
  }

  private static void apply(MethodNode method) {
    Deque<TypeInsnNode> unfinished = new ArrayDeque<>();
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof TypeInsnNode made
          && made.getOpcode() == Opcodes.NEW
          && made.desc.equals(RANDOM)) {
        unfinished.push(made);
      } else if (instruction instanceof MethodInsnNode call
          && call.owner.equals(RANDOM)
          && call.name.equals("<init>")
          && !unfinished.isEmpty()) {
        TypeInsnNode made = unfinished.pop();
        if (call.desc.equals("()V")) {
          made.desc = STATELESS;
          call.owner = STATELESS;
        }
      }
    }
  }
}
