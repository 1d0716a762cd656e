/** The two ways in which a command stops early. A bot's fault is a result, and is neither. */
@NullMarked
package dev.ishitori.failure;

import org.jspecify.annotations.NullMarked;
