package dev.ishitori.guard;

import static java.util.Objects.requireNonNull;

import dev.ishitori.program.BotClasses;
import dev.ishitori.program.Program;
import java.util.Map;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes the class that makes a bot's instances without reflection, and wraps a plain method as a
 * {@code Bot}.
 */
final class Factory {
  private static final String NAME = Program.Image.FACTORY;
  private static final String OBJECT = "java/lang/Object";

  private Factory() {}

  /** Returns the factory, and opens to it what it calls: coursework is often not public. */
  static ClassNode of(BotClasses bot, Map<String, ClassNode> classes, Linker linker) {
    ClassNode type = requireNonNull(classes.get(bot.botClass()));
    type.access = Generated.madePublic(type.access);
    open(type, "<init>", "()V");
    ClassNode factory = new ClassNode();
    factory.visit(
        Opcodes.V17,
        Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL | Opcodes.ACC_SUPER,
        NAME,
        null,
        OBJECT,
        new String[] {"java/util/function/Supplier"});
    MethodVisitor constructor =
        factory.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
    constructor.visitVarInsn(Opcodes.ALOAD, 0);
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, OBJECT, "<init>", "()V", false);
    constructor.visitInsn(Opcodes.RETURN);
    MethodVisitor get =
        factory.visitMethod(Opcodes.ACC_PUBLIC, "get", "()L" + OBJECT + ";", null, null);
    String method = bot.method();
    if (method == null) {
      create(get, type.name);
    } else {
      boolean isStatic = false;
      for (String name : linker.supertypes(type.name)) {
        ClassNode declarer = classes.get(name);
        isStatic |= declarer != null && open(declarer, method, "(II)I");
      }
      wrap(factory, get, type, method, isStatic);
    }
    get.visitInsn(Opcodes.ARETURN);
    return factory;
  }

  /** The factory is its own wrapper: a bot plays one game at a time. */
  private static void wrap(
      ClassNode factory, MethodVisitor get, ClassNode type, String method, boolean isStatic) {
    factory.interfaces.add("dev/ishitori/api/Bot");
    String descriptor = "L" + type.name + ";";
    MethodVisitor take = factory.visitMethod(Opcodes.ACC_PUBLIC, "take", "(II)I", null, null);
    if (!isStatic) {
      factory.visitField(Opcodes.ACC_PRIVATE, "instance", descriptor, null, null);
      get.visitVarInsn(Opcodes.ALOAD, 0);
      create(get, type.name);
      get.visitFieldInsn(Opcodes.PUTFIELD, NAME, "instance", descriptor);
      take.visitVarInsn(Opcodes.ALOAD, 0);
      take.visitFieldInsn(Opcodes.GETFIELD, NAME, "instance", descriptor);
    }
    get.visitVarInsn(Opcodes.ALOAD, 0);
    take.visitVarInsn(Opcodes.ILOAD, 1);
    take.visitVarInsn(Opcodes.ILOAD, 2);
    take.visitMethodInsn(
        isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL,
        type.name,
        method,
        "(II)I",
        Generated.has(type.access, Opcodes.ACC_INTERFACE));
    take.visitInsn(Opcodes.IRETURN);
  }

  private static void create(MethodVisitor code, String type) {
    code.visitTypeInsn(Opcodes.NEW, type);
    code.visitInsn(Opcodes.DUP);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, type, "<init>", "()V", false);
  }

  /** Makes a method public, if the class declares it, and returns whether it is static. */
  private static boolean open(ClassNode type, String name, String descriptor) {
    for (MethodNode method : type.methods) {
      if (method.name.equals(name) && method.desc.equals(descriptor)) {
        method.access = Generated.madePublic(method.access);
        return Generated.has(method.access, Opcodes.ACC_STATIC);
      }
    }
    return false;
  }
}
