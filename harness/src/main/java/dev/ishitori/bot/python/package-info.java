/** Python modules and notebooks, on the user's own CPython. The driver is among the resources. */
@NullMarked
package dev.ishitori.bot.python;

import org.jspecify.annotations.NullMarked;
