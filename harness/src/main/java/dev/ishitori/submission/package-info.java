/** A student's files, in folders and archives. */
@NullMarked
package dev.ishitori.submission;

import org.jspecify.annotations.NullMarked;
