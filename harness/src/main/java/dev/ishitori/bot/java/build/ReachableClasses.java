package dev.ishitori.bot.java.build;

import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.guard.runtime.SharedClasses;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The classes that a bot can come to use in play. What only its {@code main} uses is not among
 * them.
 */
final class ReachableClasses {
  /** What the JDK and the harness call on an object that they are given. */
  private static final Set<String> CALLED_BACK =
      Set.of(
          "<clinit>",
          "accept",
          "apply",
          "call",
          "compare",
          "compareTo",
          "equals",
          "gameOver",
          "get",
          "hasNext",
          "hashCode",
          "iterator",
          "newGame",
          "next",
          "run",
          "take",
          "test",
          "toString");

  private final ClassSet classes;
  private final Set<String> used = new TreeSet<>();
  private final Set<String> called = new HashSet<>();
  private final Map<String, List<MethodNode>> uncalled = new HashMap<>();
  private final Deque<MethodNode> pending = new ArrayDeque<>();
  private final Set<String> started = new HashSet<>();
  private boolean readsKeyboard;

  ReachableClasses(ClassSet classes, Entry bot) {
    this.classes = classes;
    use(bot.file().name());
    call(bot.file().name(), "<init>", "()V");
    String method = bot.method();
    if (method != null) {
      call(bot.file().name(), method, bot.descriptor());
    }
    while (!pending.isEmpty()) {
      MethodNode next = pending.pop();
      next.tryCatchBlocks.stream()
          .filter(each -> each.type != null)
          .forEach(each -> use(each.type));
      next.instructions.forEach(this::follow);
    }
  }

  boolean has(ClassFile file) {
    return used.contains(file.name());
  }

  /** Refuses a bot that uses a class which neither the submission nor this Java has. */
  void requireComplete() {
    for (String name : used) {
      if (!isAtHand(name) && !isOptional(name)) {
        throw NotLoaded.rejected(
            new BuildResult.Rejected(
                "it needs the class "
                    + name.replace('/', '.')
                    + ", which is in neither its files nor Java "
                    + Runtime.version().feature()
                    + "; pack it with the bot",
                List.of(),
                "or give the library that has it with --with"));
      }
    }
  }

  /** A library that can do without a class catches the error, as slf4j does for its back end. */
  private boolean isOptional(String name) {
    return classes.all().stream()
        .anyMatch(
            file ->
                has(file)
                    && file.mentions(name)
                    && file.mentions("java/lang/NoClassDefFoundError"));
  }

  /**
   * Returns a class's bytes, less an unused {@code main} if the class refers to one that is
   * missing. The JVM checks every method when it loads a class, and could refuse it for that one.
   */
  byte[] bytesOf(ClassFile file) {
    boolean harmless =
        called.contains("main([Ljava/lang/String;)V")
            || !file.declares("main")
            || file.references().stream().allMatch(this::isAtHand);
    if (harmless) {
      return file.bytes();
    }
    ClassNode type = new ClassNode();
    new ClassReader(file.bytes()).accept(type, 0);
    type.methods.removeIf(
        method ->
            (method.name + method.desc).equals("main([Ljava/lang/String;)V")
                || method.name.startsWith("lambda$main$"));
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  private boolean isAtHand(String name) {
    try {
      return classes.get(name) != null || SharedClasses.find(name.replace('/', '.')) != null;
    } catch (ClassNotFoundException | LinkageError e) {
      return false;
    }
  }

  private void follow(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      call(call.owner, call.name, call.desc);
      readsKeyboard |=
          Set.of("java/lang/System.console", "java/lang/IO.readln")
              .contains(call.owner + "." + call.name);
      if (call.name.equals("main")) {
        started.add(call.owner);
      }
    } else if (instruction instanceof FieldInsnNode field) {
      use(field.owner);
      readsKeyboard |= field.owner.equals("java/lang/System") && field.name.equals("in");
    } else if (instruction instanceof TypeInsnNode type) {
      use(type.desc);
    } else if (instruction instanceof LdcInsnNode constant
        && constant.cst instanceof Type type
        && type.getSort() == Type.OBJECT) {
      use(type.getInternalName());
    } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
      for (Object argument : lambda.bsmArgs) {
        if (argument instanceof Handle target) {
          call(target.getOwner(), target.getName(), target.getDesc());
        }
      }
    }
  }

  /** A call may land in any class in use that has such a method. Constructors are not inherited. */
  private void call(String owner, String name, String descriptor) {
    use(owner);
    String key = key(owner, name, descriptor);
    if (called.add(key)) {
      pending.addAll(uncalled.getOrDefault(key, List.of()));
    }
  }

  private static String key(String owner, String name, String descriptor) {
    return (name.equals("<init>") ? owner : "") + name + descriptor;
  }

  private void use(String name) {
    ClassFile file = name.startsWith("[") || !used.add(name) ? null : classes.get(name);
    if (file == null) {
      return;
    }
    use(file.outline().superName);
    file.outline().interfaces.forEach(this::use);
    for (MethodNode method : file.withCode().methods) {
      String key = key(name, method.name, method.desc);
      if (runs(file, method)) {
        pending.add(method);
      } else {
        uncalled.computeIfAbsent(key, each -> new ArrayList<>()).add(method);
      }
    }
  }

  boolean runs(ClassFile file, MethodNode method) {
    return has(file)
        && (called.contains(key(file.name(), method.name, method.desc))
            || CALLED_BACK.contains(method.name));
  }

  boolean calls(String name, String descriptor) {
    return called.contains(name + descriptor);
  }

  boolean readsKeyboard() {
    return readsKeyboard;
  }

  boolean startsMainOf(ClassFile file) {
    return started.contains(file.name());
  }
}
