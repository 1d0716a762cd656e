package dev.ishitori.guard;

import static java.util.Objects.requireNonNull;

import dev.ishitori.guard.worker.Image;
import java.util.Map;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes the class that makes a bot's instances without reflection, and wraps a plain method as a
 * {@code Bot}.
 */
final class Factory {
  private static final String NAME = Image.FACTORY;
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
        isStatic |= declarer != null && open(declarer, method, bot.descriptor());
      }
      if (bot.isWholeProgram()) {
        callMain(get, type, bot.descriptor(), isStatic);
      } else {
        wrap(factory, get, type, method, bot.descriptor(), isStatic);
      }
    }
    get.visitInsn(Opcodes.ARETURN);
    return factory;
  }

  /** A whole program has no instance to supply: to ask for one runs it. */
  private static void callMain(
      MethodVisitor get, ClassNode type, String descriptor, boolean isStatic) {
    if (!isStatic) {
      create(get, type.name);
    }
    if (Type.getArgumentCount(descriptor) == 1) {
      get.visitInsn(Opcodes.ICONST_0);
      get.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/String");
    }
    invoke(get, type, "main", descriptor, isStatic);
    get.visitInsn(Opcodes.ACONST_NULL);
  }

  /** The factory is its own wrapper: a bot plays one game at a time. */
  private static void wrap(
      ClassNode factory,
      MethodVisitor get,
      ClassNode type,
      String method,
      String signature,
      boolean isStatic) {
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
    GeneratorAdapter code = new GeneratorAdapter(take, Opcodes.ACC_PUBLIC, "take", "(II)I");
    Type[] parameters = Type.getArgumentTypes(signature);
    for (int i = 0; i < parameters.length; i++) {
      code.loadArg(i);
      code.cast(Type.INT_TYPE, primitive(parameters[i]));
      if (parameters[i].getSort() == Type.OBJECT) {
        code.valueOf(primitive(parameters[i]));
      }
    }
    invoke(take, type, method, signature, isStatic);
    toInt(code, Type.getReturnType(signature));
    take.visitInsn(Opcodes.IRETURN);
  }

  private static void toInt(GeneratorAdapter code, Type result) {
    if (result.getSort() == Type.OBJECT) {
      code.unbox(primitive(result));
    }
    if (primitive(result).equals(Type.LONG_TYPE)) {
      // By way of a double, a long that is out of range stops at the end of the range, where a
      // plain cast could wrap it round to a legal take.
      code.cast(Type.LONG_TYPE, Type.DOUBLE_TYPE);
      code.cast(Type.DOUBLE_TYPE, Type.INT_TYPE);
    }
  }

  private static Type primitive(Type number) {
    return number.equals(Type.LONG_TYPE) || number.equals(Type.getType(Long.class))
        ? Type.LONG_TYPE
        : Type.INT_TYPE;
  }

  private static void invoke(
      MethodVisitor code, ClassNode type, String method, String descriptor, boolean isStatic) {
    int opcode = isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
    boolean isInterface = Generated.has(type.access, Opcodes.ACC_INTERFACE);
    code.visitMethodInsn(opcode, type.name, method, descriptor, isInterface);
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
