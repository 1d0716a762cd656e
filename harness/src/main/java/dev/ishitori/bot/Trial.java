package dev.ishitori.bot;

import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.Code.Reading;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Player;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tries ways to call a submission on small positions, and keeps the one that is most often right.
 */
final class Trial {
  private static final int MAX_LIMITS = 5;
  private static final int MIN_STONES = 21;
  private static final int MAX_STONES = 200;

  /** Enough that play at random does not beat the floor by luck. */
  private static final int SAMPLES = 4;

  private static final int MAX_FAULTS_AT_FIRST = 8;
  private static final int MAX_DEATHS = 5;

  /**
   * A reading, and how it did.
   *
   * @param givesLeft whether what it gives is the stones that are left
   * @param isPlain whether the bot would be called so without {@code --infer}
   */
  record Choice(Reading reading, boolean givesLeft, boolean isPlain, int right) {
    /** Returns an expression for the take. */
    String call() {
      return givesLeft ? "stones - " + reading.call() : reading.call();
    }

    private Callable callable() {
      return reading.callable();
    }
  }

  private final MatchSettings settings;
  private final Ruleset rules;
  private final Player probe;
  private int deaths;

  private Trial(MatchSettings settings, Player probe) {
    this.settings = settings;
    this.rules = settings.rules();
    this.probe = probe;
  }

  /**
   * Returns the best reading.
   *
   * @param readings the simplest first, as the earlier wins a tie
   * @param plain how the bot would be called without {@code --infer}, if it could be
   * @param probe what {@link Code#probe} built of the readings
   * @throws BadInput if there is no clear best
   */
  static Choice choose(
      BuildRequest request,
      Host host,
      Code code,
      List<Reading> readings,
      @Nullable Reading plain,
      Program probe) {
    Map<String, Choice> byTitle = new LinkedHashMap<>();
    try (BotSession session = probe.open(host, request.settings(), 0, Logs.NONE)) {
      Trial trial = new Trial(request.settings(), session);
      for (int i = 0; i < readings.size(); i++) {
        Reading reading = readings.get(i);
        Score score = trial.score(i);
        Stream.of(
                new Choice(reading, false, reading.equals(plain), score.asTake),
                new Choice(reading, true, false, score.asLeft))
            .filter(choice -> score.beatsFloor(choice.right))
            .forEach(choice -> byTitle.merge(reading.callable().title(), choice, Trial::better));
      }
    }
    Choice best =
        byTitle.values().stream()
            .reduce(Trial::better)
            .orElseThrow(
                () ->
                    new BadInput(
                        "no reading of "
                            + listed(readings.stream().map(Reading::callable))
                            + " plays better than always taking the least; check --rules and -m, or"
                            + " give a --call"));
    if (request.lookup().infer() == FindOptions.Infer.ANY) {
      requireClear(best, byTitle.values(), code);
    }
    return best;
  }

  /** A callable that the best one is built on is its helper, and no rival. */
  private static void requireClear(Choice best, Collection<Choice> all, Code code) {
    List<Callable> top =
        all.stream().filter(each -> each.right == best.right).map(Choice::callable).toList();
    List<Callable> rivals =
        all.stream()
            .map(Choice::callable)
            .filter(
                each ->
                    !top.contains(each) && top.stream().noneMatch(user -> code.uses(user, each)))
            .toList();
    if (!rivals.isEmpty()) {
      throw new BadInput(
          "several methods could be the bot, and they do not play equally well ("
              + listed(Stream.concat(Stream.of(best.callable()), rivals.stream()))
              + "); name one with --method or --class");
    }
  }

  private static Choice better(Choice earlier, Choice later) {
    return later.right > earlier.right || (later.right == earlier.right && later.isPlain())
        ? later
        : earlier;
  }

  private static String listed(Stream<Callable> callables) {
    return SafeText.clipped(callables.map(Callable::title).distinct().collect(joining(", ")), 300);
  }

  /** Asks the reading at an index. */
  private Score score(int index) {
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
    return score;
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

    /** The floor is what always taking the least scores, unless that is always right. */
    boolean beatsFloor(int right) {
      return right > (floor == asked ? 0 : floor);
    }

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
