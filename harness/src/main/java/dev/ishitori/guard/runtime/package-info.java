/**
 * What guarded code calls inside a worker: the meter, and stand-ins for parts of the JDK. The guard
 * lets no bot name these classes itself. One thread runs all bots, so the state is static and
 * unlocked.
 */
@NullMarked
package dev.ishitori.guard.runtime;

import org.jspecify.annotations.NullMarked;
