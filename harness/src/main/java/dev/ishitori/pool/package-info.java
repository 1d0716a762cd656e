/** Starts, watches, kills and restarts the processes in which bots run. */
@NullMarked
package dev.ishitori.pool;

import org.jspecify.annotations.NullMarked;
