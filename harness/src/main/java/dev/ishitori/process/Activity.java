package dev.ishitori.process;

import java.io.File;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A look at a process and its descendants.
 *
 * @param cpuNanos the processor time of each thread; of each process where there is no {@code
 *     /proc}
 * @param collector the key in {@code cpuNanos} of a JVM's garbage collector
 * @param runnable whether any thread wants a core or a disk; null if that cannot be seen
 */
record Activity(
    Map<String, Long> cpuNanos,
    String collector,
    @Nullable Boolean runnable,
    boolean suspended,
    List<ProcessHandle> tree) {
  /** proc(5) gives times in clock ticks, of which Linux shows 100 a second. */
  private static final long NANOS_PER_TICK = 10_000_000;

  private static final boolean HAS_PROC = new File("/proc/self/task").isDirectory();

  /** A look that fails shows nothing, so that the process's time still runs out. */
  static Activity of(ProcessHandle root) {
    try {
      return lookAt(root);
    } catch (RuntimeException e) {
      return new Activity(Map.of(), "", null, false, List.of());
    }
  }

  private static Activity lookAt(ProcessHandle root) {
    List<ProcessHandle> tree = Proc.tree(root);
    Map<String, Long> cpu = new HashMap<>();
    if (!HAS_PROC) {
      tree.forEach(
          each ->
              cpu.put(
                  "" + each.pid(), each.info().totalCpuDuration().orElse(Duration.ZERO).toNanos()));
      return new Activity(cpu, "", null, false, tree);
    }
    StringBuilder states = new StringBuilder();
    String collector = "";

    for (ProcessHandle process : tree) {
      for (File folder : Proc.threadsOf(process)) {
        String thread = folder.getName();
        String stat = Proc.read(folder + "/stat");
        // After the name in brackets come the state, ten other fields, and user and system time.
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
        if (fields.length > 12) {
          states.append(fields[0]);
          cpu.put(
              thread, (Long.parseLong(fields[11]) + Long.parseLong(fields[12])) * NANOS_PER_TICK);
          collector = stat.contains("(VM Thread)") ? thread : collector;
        }
      }
    }
    return new Activity(
        cpu,
        collector,
        states.indexOf("R") >= 0 || states.indexOf("D") >= 0,
        states.indexOf("T") >= 0,
        tree);
  }

  /** Returns how much of the time since an earlier look was the process's own doing. */
  long usedSince(Activity earlier, long elapsedNanos) {
    long busiest = 0;
    for (String thread : cpuNanos.keySet()) {
      busiest = Math.max(busiest, gain(earlier, thread));
    }
    if (runnable == null) {
      // Asleep and starved look alike here, so such time counts for a quarter.
      return Math.max(Math.min(busiest, elapsedNanos), elapsedNanos / 4);
    }
    boolean asleep = !runnable && !suspended && Objects.equals(earlier.runnable, false);
    return asleep ? elapsedNanos : Math.min(busiest, elapsedNanos);
  }

  boolean wasCollectingSince(Activity earlier) {
    return gain(earlier, collector) > 0;
  }

  private long gain(Activity earlier, String thread) {
    return cpuNanos.getOrDefault(thread, 0L) - earlier.cpuNanos.getOrDefault(thread, 0L);
  }
}
