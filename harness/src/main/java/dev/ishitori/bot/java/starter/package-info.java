/** What only the starter project for Java needs. */
@NullMarked
package dev.ishitori.bot.java.starter;

import org.jspecify.annotations.NullMarked;
