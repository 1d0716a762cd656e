/** Plain binary data, as sent between processes and kept in journals. */
@NullMarked
package dev.ishitori.wire;

import org.jspecify.annotations.NullMarked;
