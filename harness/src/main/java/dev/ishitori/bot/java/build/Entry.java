package dev.ishitori.bot.java.build;

import org.jspecify.annotations.Nullable;

/**
 * Where a bot's code is entered.
 *
 * @param method null if the class is used as a {@code Bot}
 */
record Entry(ClassFile file, @Nullable String method, String descriptor) {}
