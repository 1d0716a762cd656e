package dev.ishitori.pool;

import dev.ishitori.match.FaultKind;
import dev.ishitori.match.Limits;
import dev.ishitori.match.Mishap;
import dev.ishitori.text.Amounts;
import org.jspecify.annotations.Nullable;

/**
 * How a bot's process came to an end.
 *
 * @param status its exit status, if it ended by itself
 */
record Death(FaultKind kind, @Nullable Integer status) {
  Mishap asMishap(Limits limits) {
    String detail =
        switch (kind) {
          case TIMEOUT ->
              "gave no answer in time; a move gets "
                  + Amounts.time(limits.moveMillis())
                  + " (--move-time)";
          case MEMORY ->
              "ran out of memory; a bot gets " + limits.memoryMegabytes() + "m (--memory)";
          default ->
              status == null
                  ? "stopped answering, but its process lived on"
                  : "its process ended with status " + status;
        };
    return new Mishap(kind, Mishap.Aftermath.DEAD, detail);
  }
}
