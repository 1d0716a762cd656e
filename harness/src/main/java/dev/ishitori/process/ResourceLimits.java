package dev.ishitori.process;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Puts the kernel's limits on a sandboxed command, with util-linux's programs. What this machine
 * allows is found by trying.
 *
 * @param sizedScratch whether bubblewrap can limit the size of a folder in memory, as it can from
 *     0.7 on
 * @param asNobody whether the command leaves root, whom no limit on processes binds
 * @param ownCount whether it gets a user namespace that maps nobody. The kernel counts the
 *     processes in it apart from the user's others, and it can make no further namespace, and so
 *     mount nothing
 * @param limited whether there is a {@code prlimit}
 */
record ResourceLimits(boolean sizedScratch, boolean asNobody, boolean ownCount, boolean limited) {

  /** Threads count too, and a runtime such as Node starts a dozen. */
  private static final int MAX_PROCESSES = 64;

  private static final int MAX_OPEN_FILES = 256;
  private static final long STACK_BYTES = 8 << 20;

  /** Returns the tightest limits under which a command starts. */
  static ResourceLimits tightest(boolean sizedScratch, Predicate<ResourceLimits> works) {
    boolean root = Nobody.isRoot();
    return Stream.of(
            new ResourceLimits(sizedScratch, true, true, true),
            new ResourceLimits(sizedScratch, false, true, true),
            new ResourceLimits(sizedScratch, false, false, true))
        .filter(limits -> root || !limits.asNobody)
        .filter(works)
        .findFirst()
        .orElse(new ResourceLimits(sizedScratch, false, false, false));
  }

  /** Returns bubblewrap's options for namespaces and rights. */
  List<String> isolation() {
    // A user namespace of bubblewrap's would map root alone, and leave nobody to become.
    return asNobody
        ? List.of(
            "--unshare-ipc",
            "--unshare-pid",
            "--unshare-net",
            "--unshare-uts",
            "--unshare-cgroup-try",
            "--cap-drop",
            "ALL",
            "--cap-add",
            "CAP_SETUID",
            "--cap-add",
            "CAP_SETGID")
        : Sandbox.ISOLATION;
  }

  /**
   * Returns bubblewrap's options for {@code /tmp}, which is read-only if its size cannot be
   * limited.
   */
  List<String> scratch(long bytes) {
    return sizedScratch
        ? List.of("--perms", "1777", "--size", "" + bytes, "--tmpfs", "/tmp")
        : List.of("--dir", "/tmp");
  }

  /** Returns the words that go before the command. */
  List<String> prefix(long memoryBytes, long fileBytes) {
    List<String> words = new ArrayList<>();
    if (asNobody) {
      words.addAll(Nobody.PREFIX);
    }
    if (ownCount) {
      words.addAll(List.of("unshare", "--user", "--"));
    }
    if (limited) {
      String own = Proc.read("/proc/self/limits");
      // The limit on address space would not do: runtimes reserve gigabytes that they never use.
      words.addAll(
          List.of(
              "prlimit",
              "--core=0",
              "--data=" + within(own, "data size", memoryBytes),
              "--stack="
                  + within(own, "stack size", STACK_BYTES)
                  + ":"
                  + within(own, "stack size", Math.max(STACK_BYTES, memoryBytes)),
              "--fsize=" + within(own, "file size", fileBytes),
              "--nofile=" + within(own, "open files", MAX_OPEN_FILES)));
      if (ownCount && countsByNamespace(System.getProperty("os.version"))) {
        words.add("--nproc=" + within(own, "processes", MAX_PROCESSES));
      }
      words.add("--");
    }
    return words;
  }

  /** Before Linux 5.14 all of a user's processes count, so that one bot could use up another's. */
  private static boolean countsByNamespace(String kernel) {
    Matcher version = Pattern.compile("(\\d+)\\.(\\d+)").matcher(kernel);
    return version.lookingAt()
        && Integer.parseInt(version.group(1)) * 1000 + Integer.parseInt(version.group(2)) >= 5014;
  }

  /** A limit cannot be raised over the hard one that the harness itself has. */
  private static long within(String ownLimits, String name, long wanted) {
    Matcher hard = Pattern.compile("Max " + name + " +\\S+ +(\\d{1,18}) ").matcher(ownLimits);
    return hard.find() ? Math.min(wanted, Long.parseLong(hard.group(1))) : wanted;
  }
}
