package dev.ishitori.bot;

import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Player;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tries ways to call a submission on small positions, and keeps the one that is most often right.
 */
public final class Inference {
  private static final int MAX_LIMITS = 5;
  private static final int MIN_STONES = 21;
  private static final int MAX_STONES = 200;

  /** Enough that play at random does not beat the floor by luck. */
  private static final int SAMPLES = 4;

  private static final int MAX_FAULTS_AT_FIRST = 8;
  private static final int MAX_DEATHS = 5;

  /**
   * One way to call a method.
   *
   * @param method names the method, and is the same for all its readings
   * @param call an expression for what the method gives
   * @param plain whether the bot would be called so without {@code --infer}
   */
  public record Reading(String method, String call, boolean plain) {}

  /** A reading, and whether what it gives is the stones that are left. */
  public record Choice(Reading reading, boolean givesLeft, int right) {
    public boolean isPlain() {
      return reading.plain && !givesLeft;
    }

    /** Returns an expression for the take. */
    public String call() {
      return givesLeft ? "stones - " + reading.call : reading.call;
    }
  }

  private final MatchSettings settings;
  private final Ruleset rules;
  private final Player probe;
  private int deaths;

  private Inference(MatchSettings settings, Player probe) {
    this.settings = settings;
    this.rules = settings.rules();
    this.probe = probe;
  }

  /**
   * Returns the best reading, and notes it in the request's choices unless it is the plain one.
   *
   * @param readings the simplest first, as the earlier wins a tie
   * @param probe a bot that answers by reading i after it is told that a game starts from i + 1
   *     stones
   * @param calls whether the first of two methods uses the second
   * @throws BadInput if there is no clear best
   */
  public static Choice choose(
      BuildRequest request,
      Host host,
      List<Reading> readings,
      Program probe,
      BiPredicate<String, String> calls) {
    Map<String, Choice> byMethod = new LinkedHashMap<>();
    try (BotSession session = probe.open(host, request.settings(), 0, Logs.NONE)) {
      Inference inference = new Inference(request.settings(), session);
      for (int i = 0; i < readings.size(); i++) {
        inference
            .aboveFloor(readings.get(i), i)
            .forEach(choice -> byMethod.merge(choice.reading.method, choice, Inference::better));
      }
    }
    Choice best =
        byMethod.values().stream()
            .reduce(Inference::better)
            .orElseThrow(
                () ->
                    new BadInput(
                        "no reading of "
                            + listed(readings.stream().map(Reading::method))
                            + " plays better than always taking the least; check --rules and -m, or"
                            + " give a --call"));
    // A method that the best one is built on is its helper, and no rival.
    List<String> rivals =
        byMethod.values().stream()
            .filter(each -> each.right < best.right)
            .map(each -> each.reading.method)
            .filter(
                method ->
                    byMethod.values().stream()
                        .noneMatch(
                            each ->
                                each.right == best.right
                                    && calls.test(each.reading.method, method)))
            .toList();
    if (request.lookup().infer() == FindOptions.Infer.ANY && !rivals.isEmpty()) {
      throw new BadInput(
          "several methods could be the bot, and would get different marks ("
              + listed(Stream.concat(Stream.of(best.reading.method), rivals.stream()))
              + "); name one with --method or --class");
    }
    if (!best.isPlain() && request.lookup().infer() == FindOptions.Infer.ANY) {
      request.choices().add("--infer chose the call " + best.call());
    }
    return best;
  }

  private static Choice better(Choice earlier, Choice later) {
    return later.right > earlier.right || (later.right == earlier.right && later.isPlain())
        ? later
        : earlier;
  }

  private static String listed(Stream<String> methods) {
    return SafeText.clipped(methods.distinct().collect(joining(", ")), 300);
  }

  /**
   * Asks one reading, and returns it as the take and as the stones left, as far as each beats the
   * floor.
   */
  private List<Choice> aboveFloor(Reading reading, int index) {
    long key = Seeds.match(settings.seed(), "", "inference");
    probe.newMatch(rules, key);
    Score score = new Score();
    boolean ready = probe.newGame(index + 1, 1, true, key);
    for (int m : limits()) {
      int last =
          Math.min(
              settings.grid().ns().last(), Math.min(MAX_STONES, Math.max(MIN_STONES, 2 * m + 4)));
      for (int stones = 1; ready && stones <= last; stones++) {
        FaultCause fault = rules.isOver(stones, m) ? null : score.ask(stones, m);
        if (fault != null && fault.aftermath() != FaultCause.Aftermath.NONE) {
          if (fault.costly() && ++deaths == MAX_DEATHS) {
            throw new BadInput(
                "trying its methods kept running out of time or memory; give a --call");
          }
          ready = probe.newGame(index + 1, 1, true, key);
        }
        ready &= score.answered > 0 || score.asked < MAX_FAULTS_AT_FIRST;
        // A search that is too slow here is slower still on larger piles, and they say nothing of
        // the reading.
        if (fault != null && fault.costly()) {
          break;
        }
      }
    }
    int floor = score.floor == score.asked ? 0 : score.floor;
    return Stream.of(
            new Choice(reading, false, score.asTake), new Choice(reading, true, score.asLeft))
        .filter(choice -> choice.right > floor)
        .toList();
  }

  /** Returns the grid's smallest limits, less 1 if there are others: it leaves no choice. */
  private int[] limits() {
    Range ms = settings.grid().ms();
    return IntStream.range(0, ms.size())
        .map(ms::get)
        .filter(m -> m > 1 || ms.size() == 1)
        .limit(MAX_LIMITS)
        .toArray();
  }

  private final class Score {
    int asked;
    int answered;
    int floor;
    int asTake;
    int asLeft;

    @Nullable FaultCause ask(int stones, int m) {
      boolean take = true;
      boolean left = true;
      FaultCause fault = null;
      for (int sample = 0; sample < SAMPLES && (take || left); sample++) {
        long answer = probe.take(stones, m);
        fault = answer == Player.NO_ANSWER ? probe.faultCause() : null;
        take &= fault == null && isRight(stones, m, answer);
        left &= fault == null && isRight(stones, m, stones - answer);
      }
      if (fault == null || !fault.costly()) {
        asked++;
        answered += fault == null ? 1 : 0;
        floor += isRight(stones, m, rules.take(stones, m, 0)) ? 1 : 0;
        asTake += take ? 1 : 0;
        asLeft += left ? 1 : 0;
      }
      return fault;
    }
  }

  private boolean isRight(int stones, int m, long take) {
    return rules.allows(stones, m, take) && !rules.isBlunder(stones, m, (int) take);
  }
}
