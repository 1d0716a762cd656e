package dev.ishitori.benchmark;

import dev.ishitori.api.Bot;
import dev.ishitori.api.Game;
import dev.ishitori.api.Rules;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * The baseline: the bots called directly in one JVM on one thread, a new instance for each game,
 * every move checked and graded, and nothing else. It prints the seconds that the games took,
 * without its own start-up.
 */
public final class BareLoop {
  private static final RandomGenerator RANDOM = new SplittableRandom(1);
  private static long blunders;

  private record Seat(
      int stones, int maxTake, boolean movesFirst, Rules rules, RandomGenerator random)
      implements Game {}

  private BareLoop() {}

  /** Takes a folder of JARs, the least and the most n, the least and the most m, and the rounds. */
  public static void main(String[] args) throws Exception {
    List<Supplier<?>> makers = new ArrayList<>();
    try (Stream<Path> jars = Files.list(Path.of(args[0]))) {
      for (Path jar : jars.sorted().toList()) {
        makers.add(
            (Supplier<?>)
                new URLClassLoader(new URL[] {jar.toUri().toURL()})
                    .loadClass("Maker")
                    .getConstructor()
                    .newInstance());
      }
    }
    int[] sizes = Arrays.stream(args).skip(1).mapToInt(Integer::parseInt).toArray();
    long start = System.nanoTime();
    long firstWins = 0;
    for (int first = 0; first < makers.size(); first++) {
      for (int second = 0; second < makers.size(); second++) {
        firstWins += first == second ? 0 : match(makers.get(first), makers.get(second), sizes);
      }
    }
    System.out.println((System.nanoTime() - start) / 1e9 + " " + firstWins + " " + blunders);
  }

  private static long match(Supplier<?> first, Supplier<?> second, int[] sizes) {
    long wins = 0;
    for (int round = 0; round < sizes[4]; round++) {
      for (int m = sizes[2]; m <= sizes[3]; m++) {
        for (int n = sizes[0]; n <= sizes[1]; n++) {
          wins += game((Bot) first.get(), (Bot) second.get(), n, m);
        }
      }
    }
    return wins;
  }

  private static int game(Bot first, Bot second, int n, int m) {
    first.newGame(new Seat(n, m, true, Rules.MISERE, RANDOM));
    second.newGame(new Seat(n, m, false, Rules.MISERE, RANDOM));
    int stones = n;
    while (true) {
      stones -= move(first, stones, m);
      if (stones == 0) {
        return 0;
      }
      stones -= move(second, stones, m);
      if (stones == 0) {
        return 1;
      }
    }
  }

  private static int move(Bot bot, int stones, int m) {
    int take = bot.take(stones, m);
    if (take < 1 || take > Math.min(stones, m)) {
      throw new IllegalStateException("an illegal take");
    }
    int best = (stones - 1) % (m + 1);
    blunders += (-best >>> 31) & (-(take ^ best) >>> 31);
    return take;
  }
}
