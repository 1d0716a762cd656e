/** Programs that the user starts with {@code exec:}, and that speak the line protocol. */
@NullMarked
package dev.ishitori.bot.exec;

import org.jspecify.annotations.NullMarked;
