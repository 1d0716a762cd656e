package dev.ishitori.program;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Java bot as its author built it.
 *
 * @param classes bytes by internal name
 * @param botClass the internal name of the bot's class
 * @param method the {@code int (int, int)} method to call, or null if the class is used as a {@code
 *     Bot}
 */
public record BotClasses(
    Map<String, byte[]> classes,
    Map<String, byte[]> resources,
    String botClass,
    @Nullable String method) {}
