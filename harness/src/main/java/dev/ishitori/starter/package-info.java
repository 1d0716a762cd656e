/** Writes the project that a bot's author starts from. */
@NullMarked
package dev.ishitori.starter;

import org.jspecify.annotations.NullMarked;
