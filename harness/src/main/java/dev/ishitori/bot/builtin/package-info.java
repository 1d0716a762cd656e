/** The built-in bots, as programs. */
@NullMarked
package dev.ishitori.bot.builtin;

import org.jspecify.annotations.NullMarked;
