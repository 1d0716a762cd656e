/** What is to be played: everything that decides a result, and nothing else. */
@NullMarked
package dev.ishitori.plan;

import org.jspecify.annotations.NullMarked;
