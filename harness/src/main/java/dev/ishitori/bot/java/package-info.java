/** Java bots: how they are built, guarded and run in workers. */
@NullMarked
package dev.ishitori.bot.java;

import org.jspecify.annotations.NullMarked;
