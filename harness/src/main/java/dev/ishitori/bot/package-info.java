/** From files to a bot that can be asked, with one package below for each language. */
@NullMarked
package dev.ishitori.bot;

import org.jspecify.annotations.NullMarked;
