/** The rules, the grid of starting positions, and perfect play. */
@NullMarked
package dev.ishitori.game;

import org.jspecify.annotations.NullMarked;
