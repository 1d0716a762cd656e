package dev.ishitori.guard;

import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Where a bot makes or extends a class that would not be repeatable, puts a subclass that is. */
final class Subclasses {
  private static final Map<String, String> STAND_INS =
      Map.of(
          "java/lang/ref/WeakReference", "StrongReferences$Weak",
          "java/lang/ref/SoftReference", "StrongReferences$Soft",
          "java/util/GregorianCalendar", "SeededCalendar",
          "java/util/concurrent/ConcurrentSkipListMap", "SkipLists$AsMap",
          "java/util/concurrent/ConcurrentSkipListSet", "SkipLists$AsSet");

  private Subclasses() {}

  static void apply(ClassNode type) {
    type.superName = swapped(type.superName);
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof TypeInsnNode creation && creation.getOpcode() == Opcodes.NEW) {
          creation.desc = swapped(creation.desc);
        } else if (instruction instanceof MethodInsnNode call && call.name.equals("<init>")) {
          call.owner = swapped(call.owner);
        }
      }
    }
  }

  private static String swapped(String type) {
    String standIn = STAND_INS.get(type);
    return standIn == null ? type : Generated.RUNTIME + standIn;
  }
}
