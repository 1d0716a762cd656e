/**
 * From a path or a class download to entrants: a name, class bytes and a hash. It runs no bot code
 * and writes no file.
 */
@NullMarked
package dev.ishitori.entry;

import org.jspecify.annotations.NullMarked;
