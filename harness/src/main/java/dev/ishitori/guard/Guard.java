package dev.ishitori.guard;

import dev.ishitori.failure.BadInput;
import dev.ishitori.guard.worker.Image;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Turns a bot's classes into an image that a worker can load. Each way throws {@link BadInput} if
 * they cannot be rewritten.
 */
public final class Guard {
  /**
   * {@code ThreadLocalRandom} is final, {@code SecureRandom} takes no seed and {@code WeakHashMap}
   * follows the collector, so the types themselves are swapped.
   */
  private static final Remapper SWAPPED =
      new SimpleRemapper(
          Opcodes.ASM9,
          Map.of(
              "java/util/concurrent/ThreadLocalRandom",
              Generated.RUNTIME + "SeededRandom",
              "java/security/SecureRandom",
              Generated.RUNTIME + "SeededRandom",
              "java/util/WeakHashMap",
              Generated.RUNTIME + "StrongReferences$Table"));

  private final BotClasses bot;
  private final Map<String, ClassNode> classes = new TreeMap<>();
  private final Linker linker;

  private Guard(BotClasses bot) {
    this.bot = bot;
    bot.classes()
        .forEach(
            (name, bytes) -> {
              ClassNode type = new ClassNode();
              new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
              classes.put(name, bot.isWholeProgram() ? WholeProgram.withConsole(type) : type);
            });
    linker = new Linker(classes);
  }

  public static Image guarded(BotClasses bot) {
    return explaining(() -> new Guard(bot).guard());
  }

  /** All its unseeded generators share one stream, which an exact league can follow. */
  public static Image guardedWithOneStream(BotClasses bot) {
    return explaining(
        () -> {
          Guard guard = new Guard(bot);
          SharedStream.apply(guard.classes.values());
          return guard.guard();
        });
  }

  /** Its calls are neither checked nor counted. */
  public static Image trusted(BotClasses bot) {
    return explaining(() -> new Guard(bot).trust());
  }

  /**
   * Returns whether a guarded bot has a forbidden call, other than in a main that nothing calls.
   */
  public static boolean hasForbiddenCall(Image image) {
    Set<String> calledByMain = new HashSet<>();
    Set<String> called = new HashSet<>();
    for (byte[] bytes : image.classes().values()) {
      ClassNode type = new ClassNode();
      new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      for (MethodNode method : type.methods) {
        boolean isMain = method.name.equals("main") && method.desc.endsWith(")V");
        for (AbstractInsnNode instruction : method.instructions) {
          if (instruction instanceof MethodInsnNode call) {
            (isMain ? calledByMain : called).add(call.name);
          }
        }
      }
    }
    if (called.contains("main")) {
      called.addAll(calledByMain);
    }
    // The stand-in for Class.forName decides only when it is called.
    return called.contains("forbid") || called.contains("forName");
  }

  private static Image explaining(Supplier<Image> rewriting) {
    try {
      return rewriting.get();
    } catch (MethodTooLargeException e) {
      throw new BadInput(
          "the method "
              + e.getMethodName()
              + " is too long to have its steps counted; split it into smaller methods");
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      throw new BadInput("its class files are damaged; compile them again");
    }
  }

  private Image guard() {
    StaticState state = StaticState.of(classes);
    classes.values().forEach(type -> new Bootstraps(type, linker).bridge());
    classes.values().forEach(type -> CallFilter.apply(type, linker));
    // What follows adds calls of the runtime, which the filter would refuse.
    classes.values().forEach(type -> HashNumbers.apply(type, classes));
    // The methods that are added after the metering cost no steps.
    for (ClassNode type : classes.values()) {
      BusyWaits.apply(type);
      Metering.apply(type);
      Renewal.apply(type, state.renewable(), linker);
      EarlyChecks.apply(type);
      IdentityHashes.apply(type);
    }
    classes.values().forEach(Subclasses::apply);
    Map<String, byte[]> written = finish(writer -> new ClassRemapper(writer, SWAPPED));
    // A fault in gameOver reaches into the next game, even without static fields.
    boolean learns = learns();
    return new Image(
        written, bot.resources(), true, state.stateless() && !learns, state.reload(), learns);
  }

  private Image trust() {
    if (bot.isWholeProgram()) {
      classes.values().forEach(WholeProgram::catchExits);
    }
    return new Image(finish(writer -> writer), bot.resources(), false, false, false, learns());
  }

  /** A {@code gameOver} that is not public, or not a {@code Bot}'s, is the bot's own affair. */
  private boolean learns() {
    return bot.method() == null
        && linker.supertypes(bot.botClass()).stream()
            .map(classes::get)
            .anyMatch(type -> type != null && type.methods.stream().anyMatch(Guard::isGameOver));
  }

  private static boolean isGameOver(MethodNode method) {
    return method.name.equals("gameOver")
        && method.desc.equals("(Z)V")
        && (method.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC)) == Opcodes.ACC_PUBLIC;
  }

  /** Adds what every bot needs, and returns the class files. */
  private Map<String, byte[]> finish(UnaryOperator<ClassVisitor> lastStep) {
    if (bot.isWholeProgram()) {
      classes.values().forEach(WholeProgram::noteBuffers);
    }
    classes.put(Image.FACTORY, Factory.of(bot, classes, linker));
    Map<String, byte[]> written = new TreeMap<>();
    classes.forEach(
        (name, type) -> {
          ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
          type.accept(lastStep.apply(writer));
          written.put(name, writer.toByteArray());
        });
    return written;
  }
}
