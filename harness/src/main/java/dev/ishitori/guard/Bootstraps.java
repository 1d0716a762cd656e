package dev.ishitori.guard;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Checks {@code invokedynamic} and method handle constants.
 *
 * <p>A method reference that needs guarding is turned into a small method that makes the call
 * directly, so that {@link CallFilter} sees it like any other.
 */
final class Bootstraps {
  private static final String LAMBDAS = "java/lang/invoke/LambdaMetafactory";

  /** What compilers use for lambdas, concatenation, records and pattern switches. */
  private static final Set<String> COMPILERS =
      Set.of(
          LAMBDAS,
          "java/lang/invoke/StringConcatFactory",
          "java/lang/runtime/ObjectMethods",
          "java/lang/runtime/SwitchBootstraps");

  /** What compilers use to name an enum constant or a primitive type in a pattern switch. */
  private static final Set<String> DESCRIPTIONS =
      Set.of(
          "java/lang/invoke/ConstantBootstraps.invoke",
          "java/lang/invoke/ConstantBootstraps.primitiveClass",
          "java/lang/Enum$EnumDesc.of",
          "java/lang/constant/ClassDesc.of");

  private final ClassNode type;
  private final Linker linker;

  Bootstraps(ClassNode type, Linker linker) {
    this.type = type;
    this.linker = linker;
  }

  /** Adds the bridging methods. {@link #refusal} then passes the references that they replace. */
  void bridge() {
    for (MethodNode method : List.copyOf(type.methods)) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof InvokeDynamicInsnNode dynamic
            && dynamic.bsm.getOwner().equals(LAMBDAS)
            && dynamic.bsmArgs.length > 1
            && dynamic.bsmArgs[1] instanceof Handle target
            && (!isAllowed(target) || asksForHash(target))) {
          dynamic.bsmArgs[1] = bridged(target, Type.getArgumentTypes(dynamic.desc));
        }
      }
    }
  }

  private static boolean asksForHash(Handle target) {
    return HashNumbers.isRequest(
        target.getOwner(),
        target.getName(),
        target.getDesc(),
        target.getTag() == Opcodes.H_INVOKESTATIC);
  }

  /** Returns the forbidden method that an instruction refers to, or null if there is none. */
  @Nullable String refusal(AbstractInsnNode instruction) {
    if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      return COMPILERS.contains(dynamic.bsm.getOwner())
          ? refusalAmong(dynamic.bsmArgs)
          : nameOf(dynamic.bsm);
    }
    return instruction instanceof LdcInsnNode constant ? refusalAmong(constant.cst) : null;
  }

  private @Nullable String refusalAmong(Object... constants) {
    for (Object constant : constants) {
      if (constant instanceof Handle handle && !isAllowed(handle)) {
        return nameOf(handle);
      }
      if (constant instanceof ConstantDynamic dynamic && !isDescription(dynamic)) {
        return nameOf(dynamic.getBootstrapMethod());
      }
    }
    return null;
  }

  private static boolean isDescription(Object constant) {
    if (constant instanceof Handle handle) {
      return DESCRIPTIONS.contains(handle.getOwner() + "." + handle.getName());
    }
    if (constant instanceof ConstantDynamic dynamic) {
      return isDescription(dynamic.getBootstrapMethod())
          && IntStream.range(0, dynamic.getBootstrapMethodArgumentCount())
              .allMatch(i -> isDescription(dynamic.getBootstrapMethodArgument(i)));
    }
    return true;
  }

  private boolean isAllowed(Handle handle) {
    if (handle.getTag() <= Opcodes.H_PUTSTATIC) {
      // A record's generated methods read its own fields.
      return handle.getTag() == Opcodes.H_GETFIELD
          && linker.declarer(handle.getOwner(), handle.getName()).equals(type.name);
    }
    return linker
        .method(
            handle.getOwner(),
            handle.getName(),
            handle.getDesc(),
            handle.getTag() == Opcodes.H_INVOKESTATIC)
        .rule()
        .allows();
  }

  private Handle bridged(Handle target, Type[] captured) {
    String owner = target.getOwner();
    // A captured receiver's type must be the bridge's first parameter exactly.
    String receiver = captured.length > 0 ? captured[0].getInternalName() : owner;
    return switch (target.getTag()) {
      case Opcodes.H_INVOKESTATIC -> add(target, Opcodes.INVOKESTATIC, target.getDesc());
      case Opcodes.H_INVOKEVIRTUAL ->
          add(target, Opcodes.INVOKEVIRTUAL, Generated.withReceiver(receiver, target.getDesc()));
      case Opcodes.H_INVOKEINTERFACE ->
          add(target, Opcodes.INVOKEINTERFACE, Generated.withReceiver(receiver, target.getDesc()));
      case Opcodes.H_NEWINVOKESPECIAL ->
          add(
              target,
              Opcodes.INVOKESPECIAL,
              Type.getMethodDescriptor(
                  Type.getObjectType(owner), Type.getArgumentTypes(target.getDesc())));
      default -> target;
    };
  }

  private Handle add(Handle target, int opcode, String descriptor) {
    MethodNode bridge =
        new MethodNode(
            Generated.STATIC | Opcodes.ACC_PRIVATE,
            "bridge$ishitori$" + type.methods.size(),
            descriptor,
            null,
            null);
    if (opcode == Opcodes.INVOKESPECIAL) {
      bridge.visitTypeInsn(Opcodes.NEW, target.getOwner());
      bridge.visitInsn(Opcodes.DUP);
    }
    new GeneratorAdapter(bridge, bridge.access, bridge.name, descriptor).loadArgs();
    bridge.visitMethodInsn(
        opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    bridge.visitInsn(Type.getReturnType(descriptor).getOpcode(Opcodes.IRETURN));
    bridge.maxLocals = Type.getArgumentsAndReturnSizes(descriptor) >> 2;
    type.methods.add(bridge);
    return new Handle(
        Opcodes.H_INVOKESTATIC,
        type.name,
        bridge.name,
        descriptor,
        Generated.has(type.access, Opcodes.ACC_INTERFACE));
  }

  private static String nameOf(Handle handle) {
    return handle.getOwner().replace('/', '.') + "." + handle.getName();
  }
}
