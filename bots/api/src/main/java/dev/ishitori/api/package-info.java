/** What a bot's author writes against. It depends on nothing but the JDK. */
package dev.ishitori.api;
