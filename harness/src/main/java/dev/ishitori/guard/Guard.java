package dev.ishitori.guard;

import dev.ishitori.failure.BadInput;
import dev.ishitori.guard.worker.Image;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;

/** Turns a bot's classes into an image that a worker can load. */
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

  private Guard() {}

  /**
   * Prepares a bot, with all the guard's rewriting unless it is trusted.
   *
   * @throws BadInput if its classes cannot be rewritten
   */
  public static Image prepare(BotClasses bot, boolean trusted) {
    return prepare(bot, trusted, false);
  }

  /** Likewise. If {@code exact}, all its unseeded generators share one stream. */
  public static Image prepare(BotClasses bot, boolean trusted, boolean exact) {
    try {
      return rewrite(bot, trusted, exact);
    } catch (org.objectweb.asm.MethodTooLargeException e) {
      throw new BadInput(
          "the method "
              + e.getMethodName()
              + " is too long to have its steps counted; split it into smaller methods");
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      throw new BadInput("its class files are damaged; compile them again");
    }
  }

  private static Image rewrite(BotClasses bot, boolean trusted, boolean exact) {
    Map<String, ClassNode> classes = new TreeMap<>();
    bot.classes()
        .forEach(
            (name, bytes) -> {
              ClassNode type = new ClassNode();
              new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
              classes.put(name, bot.isWholeProgram() ? WholeProgram.withConsole(type) : type);
            });
    if (exact && !trusted) {
      SharedStream.apply(classes.values());
    }
    Linker linker = new Linker(classes);
    StaticState state = trusted ? new StaticState(Set.of(), false, false) : StaticState.of(classes);

    if (!trusted) {
      classes.values().forEach(type -> Bootstraps.bridge(type, linker));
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
    }
    if (bot.isWholeProgram()) {
      classes.values().forEach(WholeProgram::noteBuffers);
      if (trusted) {
        classes.values().forEach(WholeProgram::catchExits);
      }
    }
    classes.put(Image.FACTORY, Factory.of(bot, classes, linker));
    Map<String, byte[]> written = new TreeMap<>();
    classes.forEach(
        (name, type) -> {
          ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
          type.accept(trusted ? writer : new ClassRemapper(writer, SWAPPED));
          written.put(name, writer.toByteArray());
        });
    return new Image(written, bot.resources(), !trusted, state.stateless(), state.reload());
  }
}
