package dev.ishitori.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes submissions that loop or fill their memory, in the ways that students' work does. */
final class LoopingClass {
  /** Each is the body of a move from the pile {@code s}, with {@code t} the formula's take. */
  private static final List<String> JAVA =
      List.of(
          // Everywhere.
          "int left = s; while (left > 0) t++; return t;",
          "do t = (int) Math.random() * m; while (t < 1); return t;",
          // In lost positions.
          "t = 1; while ((s - t) % (m + 1) != 1) t = t % m + 1; return t;",
          "do t = 1 + new Random().nextInt(m); while ((s - t) % (m + 1) != 1); return t;",
          "while (t < 1) System.out.println(\"Cannot take \" + t + \" of \" + s); return t;",
          // A list that grows until the steps run out, and one that fills the memory first.
          "List<Integer> piles = new ArrayList<>(); while (s > 0) piles.add(s); return t;",
          "List<int[]> rows = new ArrayList<>(); while (s > 0) rows.add(new int[1000]); return t;",
          "int[] table = new int[1_000_000_000]; table[s] = t; return Math.max(1, table[s]);");

  private static final List<String> PYTHON =
      List.of(
          "while t < 1:\n        t = (s - 1) % (m + 1)\n    return t",
          "piles = []\n    while s > 0:\n        piles.append([s] * m)\n    return t");

  static final int SIZE = JAVA.size() + PYTHON.size();

  private LoopingClass() {}

  /** Adds the ten to a class, and returns their names. */
  static List<String> addTo(Path folder) throws IOException {
    List<String> names = new ArrayList<>();
    for (String body : JAVA) {
      write(
          folder,
          names,
          "java",
          "import java.util.*; public class MyBot { public int take(int s, int m) {"
              + " int t = (s - 1) % (m + 1); "
              + body
              + " } }");
    }
    for (String body : PYTHON) {
      write(folder, names, "py", "def take(s, m):\n    t = (s - 1) % (m + 1)\n    " + body + "\n");
    }
    return names;
  }

  /** A class is audited in the order of its names, so these are spread among the others. */
  private static void write(Path folder, List<String> names, String extension, String source)
      throws IOException {
    String name = "bot" + (1000 + 9 * (names.size() * 3 % 10)) + "-loops";
    names.add(name);
    Files.writeString(
        Files.createDirectories(folder.resolve(name)).resolve("MyBot." + extension), source);
  }
}
