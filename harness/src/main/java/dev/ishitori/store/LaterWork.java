package dev.ishitori.store;

import static java.util.stream.Collectors.toMap;

import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Plan;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Compares the audit of a class that a folder holds with the one that is to follow it there. */
final class LaterWork {
  private final RunFile earlier;
  private final RunFile next;
  private final Map<String, Entrant> now;

  LaterWork(RunFile earlier, RunFile next) {
    this.earlier = earlier;
    this.next = next;
    this.now = next.plan().entrants().stream().collect(toMap(Entrant::name, each -> each));
  }

  /**
   * Returns whether the next has news, and all of it is a further download, an appeal or a flag of
   * the site's. So nobody and no appeal is dropped by a command that leaves something out.
   */
  boolean extendsTheRecord() {
    List<String> before = earlier.botList().downloads();
    List<String> after = next.botList().downloads();
    boolean moreDownloads = after.size() > before.size() && after.containsAll(before);
    Plan plan = earlier.plan();
    return plan.settings().job() instanceof Job.Audit
        && !before.isEmpty()
        && next.plan().settings().job() instanceof Job.Audit
        && Plan.difference(plan.settings().options(), next.plan().settings().options()).isEmpty()
        && plan.entrants().stream().allMatch(each -> mayFollow(each, moreDownloads))
        && (moreDownloads
            || earlier.differenceTo(next).isPresent()
            || plan.entrants().stream().anyMatch(this::hasOtherFlags));
  }

  private boolean mayFollow(Entrant old, boolean moreDownloads) {
    Entrant later = now.get(old.name());
    return later != null
        && (!hasChanged(old) || later.replaced() || (moreDownloads && isFromDownload(old)));
  }

  private static boolean isFromDownload(Entrant entrant) {
    return entrant.student() != null && !entrant.replaced();
  }

  private boolean hasOtherFlags(Entrant old) {
    Entrant later = now.getOrDefault(old.name(), old);
    return !Objects.equals(old.student(), later.student()) || old.replaced() != later.replaced();
  }

  boolean hasChanged(Entrant old) {
    return !old.identity().equals(now.getOrDefault(old.name(), old).identity());
  }
}
