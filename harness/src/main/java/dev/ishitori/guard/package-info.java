/**
 * Rewrites a bot's bytecode: allow-list, step count, seeded randomness and renewable static state.
 * It loads no bot code.
 */
@NullMarked
package dev.ishitori.guard;

import org.jspecify.annotations.NullMarked;
