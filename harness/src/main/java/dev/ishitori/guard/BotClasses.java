package dev.ishitori.guard;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Java bot as its author built it.
 *
 * @param classes bytes by internal name
 * @param botClass the internal name of the bot's class
 * @param method the method to call, or null if the class is used as a {@code Bot}
 * @param descriptor that method's: two parameters and a result, each an int, a long or a box of
 *     one; or that of a whole program's {@code main}
 */
public record BotClasses(
    Map<String, byte[]> classes,
    Map<String, byte[]> resources,
    String botClass,
    @Nullable String method,
    String descriptor) {
  boolean isWholeProgram() {
    return descriptor.endsWith(")V");
  }
}
