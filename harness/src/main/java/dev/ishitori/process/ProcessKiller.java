package dev.ishitori.process;

/** Kills a bot's processes, those that have left its tree included. */
final class ProcessKiller {
  /** The environment variable that a bot's processes inherit, and by which they are found. */
  static final String MARK = "ISHITORI_PROCESS";

  private static final int MAX_SWEEPS = 20;

  private ProcessKiller() {}

  static void killTree(ProcessHandle root) {
    if (root.isAlive()) {
      Proc.tree(root).forEach(ProcessHandle::destroyForcibly);
    }
  }

  /** Kills each process whose mark starts with the given text. This needs Linux's {@code /proc}. */
  static void killMarked(String mark) {
    boolean found = true;
    for (int sweep = 0; found && sweep < MAX_SWEEPS; sweep++) {
      found = false;
      for (ProcessHandle process : ProcessHandle.allProcesses().toList()) {
        if (Proc.read("/proc/" + process.pid() + "/environ").contains(MARK + "=" + mark)) {
          found |= process.destroyForcibly();
        }
      }
    }
  }
}
