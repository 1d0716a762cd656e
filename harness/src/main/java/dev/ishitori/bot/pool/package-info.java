/** Shares matches and audits among the workers. */
@NullMarked
package dev.ishitori.bot.pool;

import org.jspecify.annotations.NullMarked;
