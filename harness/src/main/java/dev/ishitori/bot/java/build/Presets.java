package dev.ishitori.bot.java.build;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.Parameters;
import dev.ishitori.guard.BotClasses;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.lang3.BooleanUtils;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes the values of {@code --param} into a bot's classes, so that they hold wherever it runs and
 * whoever makes it. A setter is called at the end of the constructor, or of the static initialiser.
 * A field gets the value there too, and in place of its first one, which others may be made from.
 */
final class Presets {
  private static final String CONSTRUCTOR = "<init>";
  private static final String INITIALISER = "<clinit>";
  private static final Map<String, Type> BOXED =
      Map.of(
          "java.lang.Boolean", Type.BOOLEAN_TYPE,
          "java.lang.Byte", Type.BYTE_TYPE,
          "java.lang.Short", Type.SHORT_TYPE,
          "java.lang.Integer", Type.INT_TYPE,
          "java.lang.Long", Type.LONG_TYPE,
          "java.lang.Float", Type.FLOAT_TYPE,
          "java.lang.Double", Type.DOUBLE_TYPE);

  private final Parameters parameters;
  private final ClassSet classes;
  private final ReachableClasses reach;
  private final Map<String, byte[]> bytes;
  private final Map<String, ClassNode> changed = new HashMap<>();

  private Presets(Parameters parameters, ClassSet classes, ReachableClasses reach, BotClasses bot) {
    this.parameters = parameters;
    this.classes = classes;
    this.reach = reach;
    bytes = new TreeMap<>(bot.classes());
  }

  /** Returns the bot with the values set in its class, or in those that its glue names. */
  static BotClasses apply(
      Parameters parameters,
      BotClasses bot,
      List<ClassFile> owners,
      ClassSet classes,
      ReachableClasses reach) {
    Presets presets = new Presets(parameters, classes, reach, bot);
    for (String key : parameters.offered().keySet()) {
      for (ClassFile owner : owners) {
        if (presets.bySetter(owner, key) || presets.byField(owner, key)) {
          parameters.noteSet(key);
        }
      }
    }
    presets.changed.forEach(
        (name, type) -> {
          ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
          type.accept(writer);
          presets.bytes.put(name, writer.toByteArray());
        });
    return new BotClasses(
        presets.bytes, bot.resources(), bot.botClass(), bot.method(), bot.descriptor());
  }

  private boolean bySetter(ClassFile owner, String key) {
    String name = "set" + StringUtils.capitalize(key);
    Type unfit = null;
    for (ClassFile declarer : classes.lineage(owner)) {
      for (MethodNode setter : declarer.outline().methods) {
        Type[] takes = Type.getArgumentTypes(setter.desc);
        if (setter.name.equals(name) && takes.length == 1) {
          if (fits(key, takes[0])) {
            return call(owner, declarer, setter, key);
          }
          unfit = takes[0];
        }
      }
    }
    if (unfit != null) {
      throw parameters.misfit(key, name + " takes the type " + unfit.getClassName());
    }
    return false;
  }

  private boolean call(ClassFile owner, ClassFile declarer, MethodNode setter, String key) {
    boolean isStatic = Methods.isStatic(setter);
    if (!isStatic && !owner.equals(declarer)) {
      edited(declarer).methods.stream()
          .filter(each -> each.name.equals(setter.name) && each.desc.equals(setter.desc))
          .forEach(each -> each.access = Access.madePublic(each.access));
    }
    ClassFile target = isStatic ? declarer : owner;
    return atEnd(
        target,
        isStatic,
        code -> {
          push(code, key, Type.getArgumentTypes(setter.desc)[0]);
          code.visitMethodInsn(
              isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL,
              target.name(),
              setter.name,
              setter.desc,
              (target.outline().access & Opcodes.ACC_INTERFACE) != 0);
          drop(code, Type.getReturnType(setter.desc));
        });
  }

  private boolean byField(ClassFile owner, String key) {
    for (ClassFile declarer : classes.lineage(owner)) {
      if (declarer.hasField(key)) {
        return assign(owner, declarer, key);
      }
    }
    return false;
  }

  private boolean assign(ClassFile owner, ClassFile declarer, String key) {
    FieldNode field =
        edited(declarer).fields.stream()
            .filter(it -> it.name.equals(key))
            .findFirst()
            .orElseThrow();
    Type type = Type.getType(field.desc);
    if ((field.access & Opcodes.ACC_FINAL) != 0) {
      throw parameters.misfit(
          key, key + " is final, so the compiler may have copied its value; remove 'final'");
    }
    if (!fits(key, type)) {
      throw parameters.misfit(key, key + " has the type " + type.getClassName());
    }
    field.access = Access.madePublic(field.access);
    boolean isStatic = (field.access & Opcodes.ACC_STATIC) != 0;
    int put = isStatic ? Opcodes.PUTSTATIC : Opcodes.PUTFIELD;
    Consumer<GeneratorAdapter> replace =
        code -> {
          drop(code, type);
          push(code, key, type);
        };
    for (MethodNode start : starts(declarer, isStatic)) {
      for (AbstractInsnNode step : start.instructions.toArray()) {
        if (step instanceof FieldInsnNode use
            && use.getOpcode() == put
            && use.owner.equals(declarer.name())
            && use.name.equals(key)) {
          start.instructions.insertBefore(step, written(replace));
        }
      }
    }
    ClassFile target = isStatic ? declarer : owner;
    return atEnd(
        target,
        isStatic,
        code -> {
          push(code, key, type);
          code.visitFieldInsn(put, target.name(), key, field.desc);
        });
  }

  /**
   * Adds code to the making of a class or of its object, which is then on the stack. Returns false
   * if the bot makes no such object.
   */
  private boolean atEnd(ClassFile file, boolean isStatic, Consumer<GeneratorAdapter> addition) {
    Consumer<GeneratorAdapter> self = isStatic ? code -> {} : GeneratorAdapter::loadThis;
    List<MethodNode> starts = starts(file, isStatic);
    for (MethodNode start : starts) {
      for (AbstractInsnNode step : start.instructions.toArray()) {
        if (step.getOpcode() == Opcodes.RETURN) {
          start.instructions.insertBefore(step, written(self.andThen(addition)));
        }
      }
    }
    return !starts.isEmpty();
  }

  /**
   * Returns the static initialiser, or the constructors in use. Beside one without arguments, the
   * others are left alone: a search may make more of its own kind with them, at other depths.
   */
  private List<MethodNode> starts(ClassFile file, boolean isStatic) {
    List<MethodNode> methods = edited(file).methods;
    if (isStatic && methods.stream().noneMatch(each -> each.name.equals(INITIALISER))) {
      MethodNode empty = new MethodNode(Opcodes.ACC_STATIC, INITIALISER, "()V", null, null);
      empty.visitInsn(Opcodes.RETURN);
      methods.add(empty);
    }
    String name = isStatic ? INITIALISER : CONSTRUCTOR;
    List<MethodNode> used =
        methods.stream().filter(each -> each.name.equals(name) && reach.runs(file, each)).toList();
    List<MethodNode> plain = used.stream().filter(each -> each.desc.equals("()V")).toList();
    return plain.isEmpty() ? used : plain;
  }

  private ClassNode edited(ClassFile file) {
    return changed.computeIfAbsent(
        file.name(),
        name -> {
          ClassNode type = new ClassNode();
          new ClassReader(requireNonNull(bytes.get(name))).accept(type, 0);
          return type;
        });
  }

  private static InsnList written(Consumer<GeneratorAdapter> code) {
    MethodNode scratch = new MethodNode();
    code.accept(new GeneratorAdapter(scratch, 0, "scratch", "()V"));
    return scratch.instructions;
  }

  private static void drop(GeneratorAdapter code, Type type) {
    if (type.getSize() > 0) {
      code.visitInsn(type.getSize() == 1 ? Opcodes.POP : Opcodes.POP2);
    }
  }

  private boolean fits(String key, Type type) {
    try {
      written(code -> push(code, key, type));
      return true;
    } catch (IllegalArgumentException | ArithmeticException e) {
      return false;
    }
  }

  /** Pushes a key's value, or throws if it is none of the type's. */
  private void push(GeneratorAdapter code, String key, Type type) {
    String text = requireNonNull(parameters.offered().get(key));
    Type plain = BOXED.getOrDefault(type.getClassName(), type);
    switch (plain.getClassName()) {
      case "byte" -> code.push(new BigDecimal(text).byteValueExact());
      case "short" -> code.push(new BigDecimal(text).shortValueExact());
      case "int" -> code.push(new BigDecimal(text).intValueExact());
      case "long" -> code.push(new BigDecimal(text).longValueExact());
      case "float" -> code.push(new BigDecimal(text).floatValue());
      case "double" -> code.push(new BigDecimal(text).doubleValue());
      case "boolean" ->
          code.push(BooleanUtils.toBoolean(text.toLowerCase(Locale.ROOT), "true", "false"));
      case "java.lang.String" -> code.push(text);
      default -> code.getStatic(type, constant(type, text), type);
    }
    if (!plain.equals(type)) {
      code.valueOf(plain);
    }
  }

  private String constant(Type type, String text) {
    ClassFile file = classes.get(type.getInternalName());
    if (file == null
        || file.outline().fields.stream()
            .noneMatch(each -> (each.access & Opcodes.ACC_ENUM) != 0 && each.name.equals(text))) {
      throw new IllegalArgumentException();
    }
    return text;
  }
}
