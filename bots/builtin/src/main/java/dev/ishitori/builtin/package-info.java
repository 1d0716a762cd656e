/** The bots that come with the harness. They use the public API and nothing else. */
package dev.ishitori.builtin;
