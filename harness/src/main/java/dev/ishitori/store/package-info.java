/** The run folder: its plan, its journal and its files. */
@NullMarked
package dev.ishitori.store;

import org.jspecify.annotations.NullMarked;
