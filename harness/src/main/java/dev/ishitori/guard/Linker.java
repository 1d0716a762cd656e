package dev.ishitori.guard;

import dev.ishitori.guard.runtime.SharedClasses;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Works out whose code a reference in a bot's class would reach, and so which {@link CallRule}
 * holds for it.
 */
final class Linker {
  private final Map<String, ClassNode> own;

  /** For each type, the bot's classes that are of it. */
  private final Map<String, List<String>> subtypes = new HashMap<>();

  /** A rule, and the class that it was found for. */
  record Target(CallRule rule, String owner) {}

  Linker(Map<String, ClassNode> own) {
    this.own = own;
    for (String type : own.keySet()) {
      for (String supertype : supertypes(type)) {
        subtypes.computeIfAbsent(supertype, unused -> new ArrayList<>()).add(type);
      }
    }
  }

  Target method(String owner, String name, String descriptor, boolean isStatic) {
    if (name.startsWith(Generated.PREFIX)) {
      return new Target(CallRule.forbid("the harness"), owner);
    }
    if (name.equals("<init>") || !own.containsKey(owner)) {
      return outside(owner, name, descriptor, isStatic);
    }
    Target inherited = throughSuperclasses(owner, name, descriptor, isStatic);
    if (!inherited.rule.allows() || isStatic) {
      return inherited;
    }
    // Through an interface of its own, a bot could reach a method that one of its classes inherits.
    if ((own.get(owner).access & (Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT)) != 0) {
      for (String other : subtypes.getOrDefault(owner, List.of())) {
        Target reached = throughSuperclasses(other, name, descriptor, false);
        if (!reached.rule.allows()) {
          return new Target(CallRule.forbid(""), reached.owner);
        }
      }
    }
    return inherited;
  }

  Target field(String owner, String name) {
    if (name.startsWith(Generated.PREFIX)) {
      return new Target(CallRule.forbid("the harness"), owner);
    }
    return outside(declarer(owner, name), name, "", true);
  }

  /**
   * Returns the rule for making an object, which runs its JDK superclass's static initialiser
   * before any constructor.
   */
  Target instance(String type) {
    String base = type;
    for (int hops = own.size(); own.containsKey(base) && hops > 0; hops--) {
      base = own.get(base).superName;
    }
    return outside(base, "<init>", "(?", false);
  }

  /** Returns the class that declares a field, searching in the JVM's order. */
  String declarer(String owner, String name) {
    for (String type : supertypes(owner)) {
      ClassNode node = own.get(type);
      if (node == null
          ? hasField(type, name)
          : node.fields.stream().anyMatch(field -> field.name.equals(name))) {
        return type;
      }
    }
    return owner;
  }

  private Target throughSuperclasses(
      String owner, String name, String descriptor, boolean isStatic) {
    String type = owner;
    for (int hops = own.size(); own.containsKey(type) && hops > 0; hops--) {
      for (MethodNode method : own.get(type).methods) {
        boolean inheritable = type.equals(owner) || (method.access & Opcodes.ACC_PRIVATE) == 0;
        if (inheritable && method.name.equals(name) && method.desc.equals(descriptor)) {
          return new Target(CallRule.ALLOW, type);
        }
      }
      type = own.get(type).superName;
    }
    if (hasMethod(type, name)) {
      return outside(type, name, descriptor, isStatic);
    }
    for (String other : supertypes(owner)) {
      if (!own.containsKey(other) && hasMethod(other, name)) {
        return outside(other, name, descriptor, isStatic);
      }
    }
    return new Target(CallRule.ALLOW, owner);
  }

  /**
   * Returns a type, then its interfaces, then its superclass, as far as the bot's own classes go.
   */
  Set<String> supertypes(String type) {
    Set<String> found = new LinkedHashSet<>();
    collect(type, found);
    return found;
  }

  private void collect(String type, Set<String> found) {
    ClassNode node = own.get(type);
    if (found.add(type) && node != null) {
      for (String each : node.interfaces) {
        collect(each, found);
      }
      collect(node.superName, found);
    }
  }

  private Target outside(String owner, String name, String descriptor, boolean isStatic) {
    if (own.containsKey(owner)) {
      return new Target(CallRule.ALLOW, owner);
    }
    // A class that nobody has fails to link, as it would without the guard.
    Class<?> type = owner.startsWith("[") ? Object.class : shared(owner);
    return new Target(
        type == null ? CallRule.ALLOW : AllowList.STANDARD.rule(type, name, descriptor, isStatic),
        owner);
  }

  private static boolean hasMethod(String className, String name) {
    for (Class<?> type = shared(className); type != null; type = type.getSuperclass()) {
      for (Method[] methods : List.of(type.getDeclaredMethods(), type.getMethods())) {
        for (Method method : methods) {
          if (method.getName().equals(name)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static boolean hasField(String className, String name) {
    for (Class<?> type = shared(className); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns a class that bots can see besides their own, without initialising it. */
  private static @Nullable Class<?> shared(String className) {
    try {
      return SharedClasses.find(className.replace('/', '.'));
    } catch (ClassNotFoundException | LinkageError e) {
      return null;
    }
  }
}
