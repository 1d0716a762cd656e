package dev.ishitori.guard;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Connects a whole program to the person whom the harness plays. */
final class WholeProgram {
  private static final String CONSOLE = Generated.RUNTIME + "StandardConsole";
  private static final Set<String> BUFFERS =
      Set.of(
          "java/io/BufferedOutputStream",
          "java/io/BufferedWriter",
          "java/io/OutputStreamWriter",
          "java/io/PrintWriter");
  private static final Set<String> EXITS =
      Set.of("java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.halt");

  private WholeProgram() {}

  /** Returns the class with a console that works without a terminal. */
  static ClassNode withConsole(ClassNode original) {
    ClassNode type = new ClassNode();
    original.accept(
        new ClassRemapper(type, new SimpleRemapper(Opcodes.ASM9, "java/io/Console", CONSOLE)));
    calls(type)
        .filter(call -> call.owner.equals("java/lang/System") && call.name.equals("console"))
        .forEach(call -> call.owner = CONSOLE);
    return type;
  }

  /** Makes a trusted program's exit end the game and not the worker, as a guarded one's does. */
  static void catchExits(ClassNode type) {
    calls(type)
        .filter(call -> EXITS.contains(call.owner + "." + call.name))
        .forEach(
            call -> {
              call.desc =
                  call.getOpcode() == Opcodes.INVOKESTATIC
                      ? call.desc
                      : Generated.withReceiver(call.owner, call.desc);
              call.owner = Generated.RUNTIME + "FixedSystem";
              call.setOpcode(Opcodes.INVOKESTATIC);
            });
  }

  /** Notes each buffer that it makes, so that output that it has not flushed can be read. */
  static void noteBuffers(ClassNode type) {
    for (MethodNode method : type.methods) {
      Deque<TypeInsnNode> unfinished = new ArrayDeque<>();
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof TypeInsnNode creation
            && creation.getOpcode() == Opcodes.NEW
            && BUFFERS.contains(creation.desc)) {
          unfinished.push(creation);
        } else if (instruction instanceof MethodInsnNode call
            && call.name.equals("<init>")
            && !unfinished.isEmpty()
            && unfinished.element().desc.equals(call.owner)
            && unfinished.pop().getNext().getOpcode() == Opcodes.DUP) {
          method.instructions.insert(
              call,
              Generated.code(
                  new InsnNode(Opcodes.DUP),
                  Generated.call("Buffers", "add", "(Ljava/io/Flushable;)V")));
        }
      }
    }
  }

  private static Stream<MethodInsnNode> calls(ClassNode type) {
    return type.methods.stream()
        .flatMap(method -> Arrays.stream(method.instructions.toArray()))
        .filter(MethodInsnNode.class::isInstance)
        .map(MethodInsnNode.class::cast);
  }
}
