package dev.ishitori.bot.java.build;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Opens a student's classes to the instructor's code, which may name what is private. */
final class Access {
  private Access() {}

  /** Returns the class with everything in it public, for the compiler's eyes only. */
  static byte[] allPublic(ClassFile file) {
    return opened(file, member -> true, ClassReader.SKIP_CODE);
  }

  /**
   * Makes public what {@code users} refer to, and no more: a method that is public can be
   * overridden.
   */
  static void openTo(Collection<ClassFile> users, ClassSet classes) {
    Map<String, Set<String>> wanted = new HashMap<>();
    for (ClassFile user : users) {
      user.references().forEach(name -> wanted.computeIfAbsent(name, key -> new HashSet<>()));
      for (MethodNode method : user.withCode().methods) {
        for (AbstractInsnNode instruction : method.instructions) {
          for (Member member : membersOf(instruction).toList()) {
            classes
                .lineage(member.owner)
                .filter(member::isIn)
                .findFirst()
                .map(owner -> wanted.computeIfAbsent(owner.name(), key -> new HashSet<>()))
                .ifPresent(members -> members.add(member.name + member.descriptor));
          }
        }
      }
    }
    users.forEach(user -> wanted.remove(user.name()));
    wanted.forEach(
        (name, members) -> {
          ClassFile file = classes.get(name);
          if (file != null) {
            file.requireRunnable();
            byte[] bytes = opened(file, members::contains, 0);
            classes.update(requireNonNull(ClassFile.parse(file.root() + name + ".class", bytes)));
          }
        });
  }

  private record Member(String owner, String name, String descriptor) {
    boolean isIn(ClassFile file) {
      return file.method(name, descriptor) != null || file.hasField(name);
    }
  }

  private static Stream<Member> membersOf(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return Stream.of(new Member(call.owner, call.name, call.desc));
    }
    if (instruction instanceof FieldInsnNode field) {
      return Stream.of(new Member(field.owner, field.name, field.desc));
    }
    return instruction instanceof InvokeDynamicInsnNode lambda
        ? Stream.of(lambda.bsmArgs)
            .filter(Handle.class::isInstance)
            .map(Handle.class::cast)
            .map(target -> new Member(target.getOwner(), target.getName(), target.getDesc()))
        : Stream.of();
  }

  private static byte[] opened(ClassFile file, Predicate<String> member, int options) {
    ClassNode type = file.read(options);
    type.access = madePublic(type.access);
    type.innerClasses.stream()
        .filter(inner -> inner.outerName != null)
        .forEach(inner -> inner.access = madePublic(inner.access));
    type.fields.stream()
        .filter(field -> member.test(field.name + field.desc))
        .forEach(field -> field.access = madePublic(field.access));
    type.methods.stream()
        .filter(method -> !method.name.equals("<clinit>") && member.test(method.name + method.desc))
        .forEach(method -> method.access = madePublic(method.access));
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    // Old class files may be verified by rules that newer ones are not.
    byte[] bytes = writer.toByteArray();
    if (options == 0) {
      System.arraycopy(file.bytes(), 4, bytes, 4, 4);
    }
    return bytes;
  }

  static int madePublic(int access) {
    return (access & ~(Opcodes.ACC_PRIVATE | Opcodes.ACC_PROTECTED)) | Opcodes.ACC_PUBLIC;
  }
}
