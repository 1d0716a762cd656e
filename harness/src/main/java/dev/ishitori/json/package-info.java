/** Reads and writes JSON, with Jackson. */
@NullMarked
package dev.ishitori.json;

import org.jspecify.annotations.NullMarked;
