/** C and C++: sources that the machine's compiler builds, in the sandbox, against a driver. */
@NullMarked
package dev.ishitori.bot.c;

import org.jspecify.annotations.NullMarked;
