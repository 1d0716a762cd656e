/** Judges a bot's answers against perfect play, and against a baseline. */
@NullMarked
package dev.ishitori.audit;

import org.jspecify.annotations.NullMarked;
