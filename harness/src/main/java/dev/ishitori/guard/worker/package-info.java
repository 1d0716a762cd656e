/** The child JVM's main, and the messages to and from it. */
@NullMarked
package dev.ishitori.guard.worker;

import org.jspecify.annotations.NullMarked;
