/** A person against a bot, in a terminal. */
@NullMarked
package dev.ishitori.play;

import org.jspecify.annotations.NullMarked;
