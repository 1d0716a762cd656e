package dev.ishitori.bot.java.build;

import dev.ishitori.bot.Callable.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The fields that one method reads and changes, by itself or through the methods that it calls. */
final class Effects {
  private static final int MAX_METHODS = 50;
  private static final int MAX_DEPTH = 2;
  private static final Set<String> LISTS =
      Set.of("java.util.List", "java.util.ArrayList", "java.util.LinkedList", "java.util.Stack");
  private static final Set<String> READERS =
      Set.of("java/util/Scanner", "java/io/BufferedReader", "java/io/Console", "java/lang/IO");

  /**
   * The way to a value.
   *
   * @param preparing makes the objects on the way that the program would have made elsewhere
   */
  private record Path(String holder, String preparing, String text, int depth) {}

  private final ClassSet classes;
  private final ClassFile file;
  private final MethodNode method;
  private final Function<Type, Optional<String>> making;
  private final Set<String> read = new HashSet<>();
  private final Set<String> changed = new HashSet<>();
  private final Set<String> ownersOfStatics = new LinkedHashSet<>();
  private boolean readsKeyboard;

  /**
   * Follows a method's code.
   *
   * @param methodsOf gives a class's methods with their code
   * @param making gives what makes an object of a type, for a field that has none yet
   */
  Effects(
      ClassSet classes,
      Function<ClassFile, List<MethodNode>> methodsOf,
      Function<Type, Optional<String>> making,
      ClassFile file,
      MethodNode method) {
    this.classes = classes;
    this.file = file;
    this.method = method;
    this.making = making;
    List<MethodNode> reached = new ArrayList<>(List.of(method));
    for (int i = 0; i < Math.min(reached.size(), MAX_METHODS); i++) {
      for (AbstractInsnNode instruction : reached.get(i).instructions) {
        if (instruction instanceof FieldInsnNode field) {
          note(field);
        } else if (instruction instanceof MethodInsnNode call && !call.name.equals("<init>")) {
          readsKeyboard |= readsAnswer(call);
          classes
              .lineage(receiverOf(call))
              .flatMap(owner -> methodsOf.apply(owner).stream())
              .filter(each -> each.name.equals(call.name) && each.desc.equals(call.desc))
              .findFirst()
              .filter(each -> !reached.contains(each))
              .ifPresent(reached::add);
        }
      }
    }
  }

  /** An inherited method that calls an overridden one runs the class's own, not the base's. */
  private String receiverOf(MethodInsnNode call) {
    if (call.getOpcode() == Opcodes.INVOKESTATIC || call.getOpcode() == Opcodes.INVOKESPECIAL) {
      return call.owner;
    }
    return classes.lineage(file.name()).anyMatch(each -> each.name().equals(call.owner))
        ? file.name()
        : classes.concrete(Type.getObjectType(call.owner)).getInternalName();
  }

  private void note(FieldInsnNode field) {
    int opcode = field.getOpcode();
    (opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC ? read : changed).add(field.name);
    if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC) {
      ownersOfStatics.add(field.owner);
    }
  }

  /** A line that is read and dropped is only a pause. */
  private static boolean readsAnswer(MethodInsnNode call) {
    return READERS.contains(call.owner)
        && (call.name.startsWith("next") || call.name.startsWith("read"))
        && call.getNext().getOpcode() != Opcodes.POP;
  }

  boolean readsKeyboard() {
    return readsKeyboard;
  }

  List<Variable> variables() {
    List<Variable> found = new ArrayList<>();
    Type[] parameters = Type.getArgumentTypes(method.desc);
    for (int i = 0; i < parameters.length; i++) {
      String local = Variable.argument(i);
      found.addAll(within(new Path(local, "", local, 0), classes.concrete(parameters[i])));
    }
    if (!Methods.isStatic(method)) {
      Path object = new Path(Variable.OBJECT, "", Variable.OBJECT, 0);
      found.addAll(fields(object, file.name(), false));
    }
    for (String owner : ownersOfStatics) {
      Path type = new Path("", "", Methods.nameOf(Type.getObjectType(owner)), 0);
      found.addAll(fields(type, owner, true));
    }
    return found;
  }

  /** Returns the numbers in a list, an array or an object. */
  private List<Variable> within(Path path, Type type) {
    if (LISTS.contains(type.getClassName())) {
      String filling = "@.clear(); @.addAll(java.util.Collections.nCopies(%s, null))";
      String setting = path.preparing + filling.replace("@", path.text);
      return List.of(new Variable(path.holder, setting, path.text + ".size()", true, true));
    }
    if (type.getClassName().equals("int[]")) {
      return List.of(number(path, path.text + "[0]", true, true));
    }
    return type.getSort() == Type.OBJECT && path.depth < MAX_DEPTH
        ? fields(path, type.getInternalName(), false)
        : List.of();
  }

  private List<Variable> fields(Path path, String owner, boolean statics) {
    List<Variable> found = new ArrayList<>();
    for (FieldNode field :
        classes.lineage(owner).flatMap(each -> each.outline().fields.stream()).toList()) {
      boolean isRead = read.contains(field.name);
      boolean isChanged = changed.contains(field.name);
      if (((field.access & Opcodes.ACC_STATIC) != 0) != statics || !(isRead || isChanged)) {
        continue;
      }
      Type type = Type.getType(field.desc);
      String text = path.text + "." + field.name;
      boolean isFinal = (field.access & Opcodes.ACC_FINAL) != 0;
      if (!Methods.isNumber(type)) {
        String preparing =
            making
                .apply(type)
                .filter(made -> !isFinal)
                .map(made -> "if (%1$s == null) %1$s = %2$s; ".formatted(text, made))
                .orElse("");
        Path inner = new Path(path.holder, path.preparing + preparing, text, path.depth + 1);
        found.addAll(within(inner, type));
      } else if (!isFinal) {
        found.add(number(path, text, isRead, isChanged));
      }
    }
    return found;
  }

  private static Variable number(Path path, String text, boolean read, boolean changed) {
    return new Variable(path.holder, path.preparing + text + " = %s", text, read, changed);
  }
}
