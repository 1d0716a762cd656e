/** From a submission's files to the classes of its bot. It runs no code of the bot. */
@NullMarked
package dev.ishitori.bot.java.build;

import org.jspecify.annotations.NullMarked;
