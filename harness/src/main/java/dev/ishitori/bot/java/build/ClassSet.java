package dev.ishitori.bot.java.build;

import dev.ishitori.failure.BadInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** All of a submission's classes, by name. */
final class ClassSet {
  private final Map<String, ClassFile> classes = new TreeMap<>();
  private final Set<String> conflicting = new HashSet<>();

  /** Adds a class, unless it is a copy of one that the harness or the JDK supplies. */
  void add(ClassFile file) {
    String name = file.name();
    if (name.startsWith("dev/ishitori/api/")
        || name.startsWith("dev/ishitori/guard/runtime/")
        || name.startsWith("java/")
        || name.startsWith("ishitori$")) {
      return;
    }
    ClassFile earlier = classes.putIfAbsent(name, file);
    if (earlier != null && !Arrays.equals(earlier.bytes(), file.bytes())) {
      conflicting.add(name);
    }
  }

  /**
   * Adds a class that was compiled from the submission's source, which outranks any older build.
   */
  void replace(ClassFile file) {
    classes.remove(file.name());
    conflicting.remove(file.name());
    add(file);
  }

  /** Puts in a class that was rewritten. */
  void update(ClassFile file) {
    classes.put(file.name(), file);
  }

  /** Removes the classes whose names pass a test, and returns those names. */
  List<String> remove(Predicate<String> test) {
    List<String> names = classes.keySet().stream().filter(test).toList();
    names.forEach(classes::remove);
    return names;
  }

  @Nullable ClassFile get(String name) {
    return classes.get(name);
  }

  Collection<ClassFile> all() {
    return classes.values();
  }

  /** Returns a class and those of its supertypes that are here, nearest first. */
  List<ClassFile> lineage(ClassFile file) {
    return reachedFrom(
        file,
        each ->
            Stream.concat(Stream.of(each.outline().superName), each.outline().interfaces.stream()));
  }

  /** As the other, for a name. It is empty if no class here has that name. */
  Stream<ClassFile> lineage(String name) {
    return Stream.ofNullable(get(name)).flatMap(file -> lineage(file).stream());
  }

  /** Returns a class and those here that its links lead to, nearest first. */
  private List<ClassFile> reachedFrom(ClassFile first, Function<ClassFile, Stream<String>> links) {
    List<ClassFile> found = new ArrayList<>(List.of(first));
    Set<String> seen = new HashSet<>(Set.of(first.name()));
    for (int i = 0; i < found.size(); i++) {
      links
          .apply(found.get(i))
          .filter(seen::add)
          .map(classes::get)
          .filter(Objects::nonNull)
          .forEach(found::add);
    }
    return found;
  }

  /**
   * Returns the one class that can be made for an interface or an abstract class, or else the type
   * itself. One that only wraps another object of the type does not count.
   */
  Type concrete(Type type) {
    ClassFile base = type.getSort() == Type.OBJECT ? get(type.getInternalName()) : null;
    if (base == null || base.canBeMade()) {
      return type;
    }
    List<ClassFile> made =
        all().stream()
            .filter(each -> each.canBeMade() && lineage(each).contains(base))
            .filter(
                each ->
                    each.outline().fields.stream()
                        .noneMatch(field -> field.desc.equals(type.getDescriptor())))
            .toList();
    return made.size() == 1 ? Type.getObjectType(made.get(0).name()) : type;
  }

  boolean isImplementer(ClassFile file) {
    return lineage(file).stream()
        .anyMatch(each -> each.outline().interfaces.contains("dev/ishitori/api/Bot"));
  }

  /** Returns a class and all that it needs, having checked that they can run. */
  List<ClassFile> neededBy(ClassFile bot) {
    return reachedFrom(
        bot,
        file -> {
          if (conflicting.contains(file.name())) {
            throw new BadInput(
                "it holds two different builds of " + file.shownName() + "; keep only one");
          }
          file.requireRunnable();
          return file.references().stream().sorted();
        });
  }

  static Map<String, byte[]> bytes(Collection<ClassFile> files) {
    Map<String, byte[]> bytes = new TreeMap<>();
    files.forEach(file -> bytes.put(file.name(), file.bytes()));
    return bytes;
  }
}
