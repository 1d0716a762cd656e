package dev.ishitori.audit;

import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.ResultStore;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How long one bot's moves took, in nanoseconds. With no moves, the times are 0. */
public record Timing(long moves, long mean, long p99, long max) {
  /** Returns the timings that a folder holds, in the order of its entrants. */
  public static Map<Entrant, Timing> stored(Plan plan, ResultStore store) {
    Map<Entrant, Timing> timings = new LinkedHashMap<>();
    List<Entrant> bots = plan.accepted();
    for (int id = 0; id < bots.size(); id++) {
      Entrant bot = bots.get(id);
      store.get(RecordKind.TIMING, Timing.class, id).ifPresent(found -> timings.put(bot, found));
    }
    return timings;
  }
}
