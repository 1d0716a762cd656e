/** The picocli commands: options in, the other packages wired together, an exit code out. */
@NullMarked
package dev.ishitori.cli;

import org.jspecify.annotations.NullMarked;
