package dev.ishitori.guard;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.guard.runtime.SharedClasses;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Applies the {@link AllowList} to every use of a class that is not the bot's own.
 *
 * <p>A forbidden instruction stays where it is, behind a call that never returns. So the fault
 * comes only if it is reached, and the class verifies as before.
 */
final class CallFilter {
  private final Bootstraps bootstraps;
  private final Linker linker;
  private final MethodNode method;

  private CallFilter(ClassNode type, Linker linker, MethodNode method) {
    this.bootstraps = new Bootstraps(type, linker);
    this.linker = linker;
    this.method = method;
  }

  static void apply(ClassNode type, Linker linker) {
    for (MethodNode method : type.methods) {
      CallFilter filter = new CallFilter(type, linker, method);
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        filter.check(instruction);
      }
      filter.disarm();
    }
  }

  /** Deals with the two kinds of method that run code without a call in the bytecode. */
  private void disarm() {
    if (Generated.has(method.access, Opcodes.ACC_NATIVE)) {
      InsnList body = forfeit("called the native method " + method.name + " (native code)");
      body.add(Generated.code(new InsnNode(Opcodes.ACONST_NULL), new InsnNode(Opcodes.ATHROW)));
      replaceBody(body);
    } else if (method.name.equals("finalize")
        && method.desc.equals("()V")
        && method.instructions.size() > 0) {
      // It would run on the JVM's own thread, during another bot's move.
      replaceBody(Generated.code(new InsnNode(Opcodes.RETURN)));
    }
  }

  private void replaceBody(InsnList body) {
    method.access &= ~Opcodes.ACC_NATIVE;
    method.instructions = body;
    method.tryCatchBlocks = new ArrayList<>();
    method.localVariables = null;
  }

  private void check(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      rewrite(
          call,
          linker.method(
              call.owner, call.name, call.desc, call.getOpcode() == Opcodes.INVOKESTATIC));
    } else if (instruction instanceof FieldInsnNode field) {
      Linker.Target target = linker.field(field.owner, field.name);
      if (!target.rule().allows()) {
        forbid(field, "used", target, field.name);
      }
    } else if (instruction instanceof TypeInsnNode creation
        && creation.getOpcode() == Opcodes.NEW) {
      Linker.Target target = linker.instance(creation.desc);
      if (!target.rule().allows()) {
        forbidCreation(creation, target);
      }
    } else {
      String refused = bootstraps.refusal(instruction);
      if (refused != null) {
        before(instruction, forfeit("referred to " + refused + " (reflection)"));
      }
    }
  }

  private void rewrite(MethodInsnNode call, Linker.Target target) {
    String argument = target.rule().argument();
    switch (target.rule().action()) {
      case ALLOW -> {}
      case FORBID, TOPIC -> forbid(call, "called", target, call.name);
      case RENAME -> call.name = argument;
      case SEQUENTIAL ->
          before(call, Generated.code(new InsnNode(Opcodes.POP), new InsnNode(Opcodes.ICONST_0)));
      case SUPPLY -> {
        String[] source = argument.split("\\.", 2);
        before(call, Generated.code(Generated.call(source[0], source[1], "()J")));
        call.desc = "(J)V";
      }
      case CLOCK -> supplyClock(call);
      case GATHER -> gather(call, argument);
      case REPLACE -> replace(call, target);
    }
  }

  private void supplyClock(MethodInsnNode call) {
    String parameters = call.desc.substring(0, call.desc.indexOf(')') + 1);
    String clock = "Ljava/time/Clock;";
    if (!parameters.contains(clock)) {
      String supplier = parameters.equals("()") ? "systemUTC" : "system";
      before(call, Generated.code(Generated.call("Time", supplier, parameters + clock)));
      call.desc = "(" + clock + ")" + Type.getReturnType(call.desc).getDescriptor();
    }
  }

  private void gather(MethodInsnNode call, String collection) {
    String deque = "Ljava/util/Deque;";
    InsnList code = Generated.code(Generated.call("OrderedCollections", "arguments", "()" + deque));
    for (int left = Type.getArgumentCount(call.desc); left > 0; left--) {
      code.add(
          Generated.call(
              "OrderedCollections", "prepend", "(Ljava/lang/Object;" + deque + ")" + deque));
    }
    before(call, code);
    method.instructions.set(
        call,
        Generated.call(
            "OrderedCollections",
            collection,
            "(" + deque + ")" + Type.getReturnType(call.desc).getDescriptor()));
  }

  private void replace(MethodInsnNode call, Linker.Target target) {
    String standIn = target.rule().argument();
    String descriptor =
        call.getOpcode() == Opcodes.INVOKESTATIC
            ? call.desc
            : Generated.withReceiver(target.owner(), call.desc);
    if (exists(standIn, call.name, descriptor)) {
      String name = isClockAsSeed(call) ? "millisAsSeed" : call.name;
      method.instructions.set(call, Generated.call(standIn, name, descriptor));
    } else {
      CallRule refusal = CallRule.forbid(AllowList.STANDARD.topic(target.owner()));
      forbid(call, "called", new Linker.Target(refusal, target.owner()), call.name);
    }
  }

  private static boolean isClockAsSeed(MethodInsnNode call) {
    return call.name.equals("currentTimeMillis")
        && call.getNext() instanceof MethodInsnNode next
        && Set.of("java/util/Random", "java/util/SplittableRandom").contains(next.owner)
        && next.desc.equals("(J)V");
  }

  private static boolean exists(String standIn, String name, String descriptor) {
    try {
      return Arrays.stream(
              SharedClasses.find((Generated.RUNTIME + standIn).replace('/', '.')).getMethods())
          .anyMatch(
              each ->
                  each.getName().equals(name) && Type.getMethodDescriptor(each).equals(descriptor));
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("the policy names a missing class", e);
    }
  }

  /** Frames name an unfinished object by the label at its NEW, so that label must move with it. */
  private void forbidCreation(TypeInsnNode creation, Linker.Target target) {
    Set<Object> oldLabels = new HashSet<>();
    for (AbstractInsnNode at = creation.getPrevious();
        at != null && at.getOpcode() < 0;
        at = at.getPrevious()) {
      oldLabels.add(at);
    }
    forbid(creation, "called", target, "<init>");
    LabelNode label = new LabelNode();
    method.instructions.insertBefore(creation, label);
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof FrameNode frame) {
        frame.local.replaceAll(value -> oldLabels.contains(value) ? label : value);
        frame.stack.replaceAll(value -> oldLabels.contains(value) ? label : value);
      }
    }
  }

  private void forbid(
      AbstractInsnNode instruction, String verb, Linker.Target target, String member) {
    String owner = target.owner().replace('/', '.');
    String topic = target.rule().argument();
    String what = member.equals("<init>") ? "new " + owner : owner + "." + member;
    before(instruction, forfeit(verb + " " + what + (topic.isEmpty() ? "" : " (" + topic + ")")));
  }

  /** Returns instructions that forfeit the game and leave the stack as it is. */
  private static InsnList forfeit(String what) {
    return Generated.code(
        new LdcInsnNode(SafeText.clipped(what, 300)),
        Generated.call("Meter", "forbid", "(Ljava/lang/String;)V"));
  }

  private void before(AbstractInsnNode instruction, InsnList code) {
    method.instructions.insertBefore(instruction, code);
  }
}
