/** What a bot is made of, as data. */
@NullMarked
package dev.ishitori.program;

import org.jspecify.annotations.NullMarked;
