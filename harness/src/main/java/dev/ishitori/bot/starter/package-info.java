/** The projects that {@code new} writes. */
@NullMarked
package dev.ishitori.bot.starter;

import org.jspecify.annotations.NullMarked;
