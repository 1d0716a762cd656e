/** One short class for each command. The API and the command line both reach them by Jobs. */
@NullMarked
package dev.ishitori.job;

import org.jspecify.annotations.NullMarked;
