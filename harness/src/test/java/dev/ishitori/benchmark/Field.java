package dev.ishitori.benchmark;

import dev.ishitori.support.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;

/** Writes the benchmark's bots, each a JAR of its own. */
final class Field {
  /** How the bots of a class behave, besides playing. */
  enum Habit {
    QUIET,
    PRINTING,
    THROWING,
    OVERRUNNING
  }

  /** Lets the bare loop make instances without reflection. */
  private static final String MAKER =
      "public class Maker implements java.util.function.Supplier<Object> { public Object get() {"
          + " return new MyBot(); } }";

  private static final String OWN_RANDOM =
      "java.util.random.RandomGenerator random; public void newGame(Game game) { random ="
          + " game.random(); }";
  private static final String ANY_TAKE = "return 1 + random.nextInt(Math.min(s, m));";
  private static final String TABLE =
      "static int[] solve(int n, int m) { int[] best = new int[n + 1]; for (int s = 2; s <= n; s++)"
          + " for (int t = 1; t <= m && t < s; t++) if (best[s - t] == 0) { best[s] = t; break; }"
          + " return best; }";

  private Field() {}

  static Path randomPair(Path folder) throws IOException {
    for (int bot = 0; bot < 2; bot++) {
      write(folder, bot, OWN_RANDOM, ANY_TAKE);
    }
    return folder;
  }

  /**
   * A third play the formula, a third gamble when lost, and the rest are greedy, random, or solve
   * the game. A tenth keep tables in static state.
   */
  static Path ofClass(Path folder, int size, Habit habit) throws IOException {
    for (int bot = 0; bot < size; bot++) {
      String before =
          switch (habit) {
            case QUIET -> "";
            case PRINTING ->
                List.of(
                        "System.out.println(\"stones: \" + s + \", most: \" + m);",
                        "System.out.printf(\"%d stones%n\", s);",
                        "System.err.println(s);")
                    .get(bot / 3 % 3);
            case THROWING ->
                bot % 10 > 0
                    ? ""
                    : List.of(
                            "if (s > 0) throw new IllegalStateException(\"no move\");",
                            "s /= m - m;")
                        .get(bot / 10 % 2);
            case OVERRUNNING ->
                bot % 10 > 0
                    ? ""
                    : List.of(
                            "int[] table = new int[s]; s += table[s];",
                            "int[] table = new int[s]; table[s] = 1;")
                        .get(bot / 10 % 2);
          };
      int rest = bot / 3 % 10;
      if (bot % 3 == 0) {
        write(folder, bot, "", before + Jars.PERFECT);
      } else if (bot % 3 == 1) {
        write(
            folder,
            bot,
            "",
            before
                + "int t = (s - 1) % (m + 1); return t > 0 ? t : 1 + (int) (Math.random() *"
                + " Math.min(s, m));");
      } else if (rest < 3) {
        write(
            folder,
            bot,
            TABLE + "static final Map<Integer, int[]> KNOWN = new HashMap<>();",
            before + "return Math.max(1, KNOWN.computeIfAbsent(m, key -> solve(100, key))[s]);");
      } else if (rest < 6) {
        write(folder, bot, "", before + "return Math.max(1, Math.min(s - 1, m));");
      } else if (rest < 8) {
        write(folder, bot, OWN_RANDOM, before + ANY_TAKE);
      } else {
        write(
            folder,
            bot,
            TABLE
                + "int[] best; public void newGame(Game game) { best = solve(game.stones(),"
                + " game.maxTake()); }",
            before + "return Math.max(1, best[s]);");
      }
    }
    return folder;
  }

  /**
   * Writes the same bots as sources with an extension: in turn perfect, gambling when lost, and
   * greedy.
   */
  static Path ofSources(Path folder, int size, String extension) throws IOException {
    return ofSources(folder, size, bot -> extension);
  }

  static Path ofSources(Path folder, int size, IntFunction<String> extensions) throws IOException {
    for (int bot = 0; bot < size; bot++) {
      String extension = extensions.apply(bot);
      String source =
          switch (extension) {
            case "java" ->
                "public class MyBot { int number = %d; public int take(int s, int m) { int t = (s - 1) %% (m + 1); return %s; } }"
                    .formatted(
                        bot,
                        List.of(
                                "Math.max(1, t)",
                                "t > 0 ? t : 1 + (int) (Math.random() * Math.min(s, m))",
                                "Math.max(1, Math.min(s - 1, m))")
                            .get(bot % 3));
            case "py" ->
                "import random\nNUMBER = %d\ndef take(s, m):\n    t = (s - 1) %% (m + 1)\n    return %s\n"
                    .formatted(
                        bot,
                        List.of(
                                "max(1, t)",
                                "t or random.randint(1, min(s, m))",
                                "max(1, min(s - 1, m))")
                            .get(bot % 3));
            default ->
                "#include <stdlib.h>\nint number = %d;\nint take(int s, int m) { int t = (s - 1) %% (m + 1); return %s; }\n"
                    .formatted(
                        bot,
                        List.of(
                                "t ? t : 1",
                                "t ? t : 1 + rand() % (s < m ? s : m)",
                                "s > m ? m : s > 1 ? s - 1 : 1")
                            .get(bot % 3));
          };
      Files.writeString(
          Files.createDirectories(folder.resolve("bot" + (1000 + bot)))
              .resolve("MyBot." + extension),
          source);
    }
    return folder;
  }

  /** Each is perfect but for one m, where it takes 1 from a pile of its own upwards. */
  static Path ofDistinctSlips(Path folder, int size) throws IOException {
    for (int bot = 0; bot < size; bot++) {
      String slip = "if (m == %d && s > %d) return 1;".formatted(2 + bot % 9, 3 * (bot / 9));
      write(folder, bot, "", slip + Jars.PERFECT);
    }
    return folder;
  }

  private static void write(Path folder, int number, String members, String body)
      throws IOException {
    Files.createDirectories(folder);
    Files.write(
        folder.resolve("bot" + (1000 + number) + ".jar"),
        Jars.jar(Jars.bot(members + " static final int NUMBER = " + number + ";", body), MAKER));
  }
}
