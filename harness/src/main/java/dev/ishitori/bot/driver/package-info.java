/**
 * Bots that run in a process of their own behind a small driver of ours. {@link
 * dev.ishitori.bot.driver.DriverSession} has the protocol.
 */
@NullMarked
package dev.ishitori.bot.driver;

import org.jspecify.annotations.NullMarked;
