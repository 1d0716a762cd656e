/** Round-robins and duels: what to play, and what the records add up to. */
@NullMarked
package dev.ishitori.tournament;

import org.jspecify.annotations.NullMarked;
