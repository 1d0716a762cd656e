package dev.ishitori.bot.java.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.NotLoaded;
import dev.ishitori.failure.BadInput;
import dev.ishitori.guard.worker.Compilation;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A class file and its outline. Its name comes from its bytes, not from its path.
 *
 * @param root the folders in front of its package's, such as {@code bin/}
 */
record ClassFile(ClassNode outline, byte[] bytes, String root) {
  private static final int MAGIC = 0xcafebabe;
  private static final int JAVA_0 = 44;

  /** Returns null if the bytes are not a class file. */
  static @Nullable ClassFile parse(String path, byte[] bytes) {
    try {
      if (ByteBuffer.wrap(bytes).getInt() != MAGIC) {
        return null;
      }
      ClassNode outline = new ClassNode();
      reader(bytes).accept(outline, ClassReader.SKIP_CODE);
      String ending = outline.name + ".class";
      return outline.superName == null
          ? null
          : new ClassFile(
              outline,
              bytes,
              path.endsWith(ending) ? path.substring(0, path.length() - ending.length()) : "");
    } catch (RuntimeException | StackOverflowError e) {
      return null;
    }
  }

  /** ASM refuses versions that it does not know, and those deserve a better message. */
  private static ClassReader reader(byte[] bytes) {
    byte[] known = bytes.clone();
    ByteBuffer.wrap(known).putInt(4, Opcodes.V17);
    return new ClassReader(known);
  }

  static List<ClassFile> of(Compilation compiled) {
    return compiled.classes().entrySet().stream()
        .map(each -> requireNonNull(parse(each.getKey(), each.getValue())))
        .toList();
  }

  String name() {
    return outline.name;
  }

  String shownName() {
    return outline.name.replace('/', '.');
  }

  /** Returns whether a name that the user typed, with or without its package, means it. */
  boolean isCalled(String wanted) {
    return ("." + shownName().replace('$', '.')).endsWith("." + wanted.replace('$', '.'));
  }

  boolean isExample() {
    return name().startsWith("dev/ishitori/examples/");
  }

  /** Returns whether it is a bot of ours, which a student's JAR may have bundled. */
  boolean isSample() {
    return isExample() || name().startsWith("dev/ishitori/builtin/");
  }

  /**
   * Anonymous, local and inner classes cannot be made without their surroundings, and a private one
   * is a helper.
   */
  boolean standsAlone() {
    return outline.outerClass == null
        && outline.innerClasses.stream()
            .filter(inner -> inner.name.equals(name()))
            .allMatch(
                inner ->
                    (inner.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE))
                        == Opcodes.ACC_STATIC);
  }

  boolean canBeMade() {
    return standsAlone()
        && (outline.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE | Opcodes.ACC_ENUM))
            == 0;
  }

  boolean declares(String method) {
    return outline.methods.stream().anyMatch(each -> each.name.equals(method));
  }

  boolean hasField(String name) {
    return outline.fields.stream().anyMatch(field -> field.name.equals(name));
  }

  @Nullable MethodNode method(String name, String descriptor) {
    return outline.methods.stream()
        .filter(each -> each.name.equals(name) && each.desc.equals(descriptor))
        .findFirst()
        .orElse(null);
  }

  /** Returns the class with the code of its methods. */
  ClassNode withCode() {
    return read(ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
  }

  /** Reads it anew, with the options of a {@link ClassReader}. */
  ClassNode read(int options) {
    ClassNode type = new ClassNode();
    accept(type, options);
    return type;
  }

  private void accept(ClassVisitor visitor, int options) {
    try {
      reader(bytes).accept(visitor, options);
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      throw new BadInput("the class " + shownName() + " is damaged; compile it again");
    }
  }

  boolean mentions(String text) {
    return new String(bytes, ISO_8859_1).contains(text);
  }

  /** Returns the internal names of all the classes that it refers to. */
  Set<String> references() {
    Set<String> names = new HashSet<>();
    Remapper noting =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String name) {
            names.add(name);
            return name;
          }
        };
    accept(new ClassRemapper(new ClassNode(), noting), 0);
    return names;
  }

  /** Refuses a class that this JVM could not run. */
  void requireRunnable() {
    ByteBuffer header = ByteBuffer.wrap(bytes);
    int builtFor = Short.toUnsignedInt(header.getShort(6)) - JAVA_0;
    int running = Runtime.version().feature();
    if (header.getShort(4) == -1) {
      throw refusal("was compiled with preview features; compile it without --enable-preview");
    }
    if (builtFor > running) {
      throw refusal(
          "was built for Java "
              + builtFor
              + ", but this is Java "
              + running
              + "; compile it with --release "
              + running);
    }
    if (mentions("Unresolved compilation problem")) {
      throw refusal(
          "was exported with compile errors; fix the errors that your IDE shows and export it"
              + " again");
    }
  }

  private NotLoaded refusal(String why) {
    return NotLoaded.rejected(shownName() + " " + why, List.of());
  }
}
