package dev.ishitori.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.stream.Stream;

/**
 * What Linux's {@code /proc} shows of processes. Their memory leaves out the files that they map.
 */
final class Proc {

  private static final boolean LISTS_CHILDREN = new File("/proc/thread-self/children").exists();

  private Proc() {}

  /** Returns a file of {@code /proc}, or nothing if its process is gone or is someone else's. */
  static String read(String path) {
    try (InputStream in = new FileInputStream(path)) {
      return new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException e) {
      return "";
    }
  }

  static List<File> threadsOf(ProcessHandle process) {
    File[] folders = new File("/proc/" + process.pid() + "/task").listFiles();
    return folders == null ? List.of() : List.of(folders);
  }

  /**
   * The JDK finds descendants by reading every process of the machine, so Linux's own lists are
   * used where they exist.
   */
  static List<ProcessHandle> tree(ProcessHandle root) {
    if (!LISTS_CHILDREN) {
      return Stream.concat(Stream.of(root), root.descendants()).toList();
    }
    List<ProcessHandle> tree = new ArrayList<>(List.of(root));
    for (int i = 0; i < tree.size(); i++) {
      for (File thread : threadsOf(tree.get(i))) {
        StringTokenizer ids = new StringTokenizer(read(thread + "/children"));
        while (ids.hasMoreTokens()) {
          ProcessHandle.of(Long.parseLong(ids.nextToken())).ifPresent(tree::add);
        }
      }
    }
    return tree;
  }

  /** Is cheap, but counts a page once for each process that shares it, as they do after a fork. */
  private static long memoryAtMost(ProcessHandle process) {
    String status = read("/proc/" + process.pid() + "/status");
    return field(status, "RssAnon:") + field(status, "RssShmem:");
  }

  /** Counts each page once, where the kernel shows how it is shared. */
  static long memoryOf(List<ProcessHandle> processes) {
    long bytes = 0;
    for (ProcessHandle process : processes) {
      String shares = read("/proc/" + process.pid() + "/smaps_rollup");
      bytes +=
          shares.contains("Pss_Anon:")
              ? field(shares, "Pss_Anon:") + field(shares, "Pss_Shmem:")
              : memoryAtMost(process);
    }
    return bytes;
  }

  static boolean holdMoreThan(List<ProcessHandle> processes, long bytes) {
    return processes.stream().mapToLong(Proc::memoryAtMost).sum() > bytes
        && memoryOf(processes) > bytes;
  }

  private static long field(String text, String name) {
    int start = text.indexOf(name);
    return start < 0
        ? 0
        : 1024
            * Long.parseLong(
                text.substring(start + name.length(), text.indexOf("kB", start)).strip());
  }
}
