package dev.ishitori.game.match;

import static java.util.Objects.requireNonNull;

import dev.ishitori.common.wire.Encoder;
import dev.ishitori.game.Draws;
import dev.ishitori.game.Position;
import dev.ishitori.game.Reachable;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.SeatRandom;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.CheckMoves.Witness;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Measures a bot's chances in every position, and checks in whole games that they are all there is
 * to it. No name enters its draws.
 */
final class Surveyor {
  private static final int MAX_OUTCOMES = 1_000;
  private static final int SAMPLES = 20 * Survey.GROUPS;

  /** The answers from which a bot whose draws are out of our hands counts as fixed. */
  private static final int UNSTEERED_ASKS = 8;

  private static final int MAX_COSTLY = 3;
  private static final int WITNESSES = 4;

  /** A thread surveys one bot after another on the same positions. */
  private static final ThreadLocal<Reachable> LATEST = new ThreadLocal<>();

  private final MatchSettings settings;
  private final Ruleset rules;
  private final Player bot;
  private final Recording recording;
  private final Reachable positions;
  private final long key;
  private final List<List<Witness>> witnesses = new ArrayList<>();
  private final FaultTally faults = new FaultTally();
  private final Set<FaultKind> kindsSeen = EnumSet.noneOf(FaultKind.class);
  private Survey.Method method = Survey.Method.EXACT;
  private long games;
  private int asks;
  private int costly;
  private int deaths;
  private int lastDeath;

  private Surveyor(MatchSettings settings, Player bot, Recording recording) {
    this.settings = settings;
    this.bot = bot;
    this.recording = recording;
    rules = settings.rules();
    Reachable latest = LATEST.get();
    positions =
        latest != null && latest.isOf(rules, settings.grid())
            ? latest
            : new Reachable(rules, settings.grid());
    LATEST.set(positions);
    key = Seeds.match(settings.seed(), "", "survey");
  }

  /**
   * Passes the survey to {@link Recording#transcripts}, for {@link Survey#read}.
   *
   * @param rounds those of a league's match, or 0 if nothing in the bot outlasts a game
   */
  static void run(MatchSettings settings, int rounds, Player bot, Recording recording) {
    recording.transcripts(new Surveyor(settings, bot, recording).survey(rounds).toBytes());
    recording.finish();
  }

  private Survey survey(int rounds) {
    bot.newMatch(rules, key);
    Encoder chances = new Encoder();
    int[] steps = new int[positions.size()];
    for (int number = 0; number < steps.length && method != Survey.Method.PLAYED; number++) {
      witnesses.add(new ArrayList<>());
      asks = 0;
      costly = 0;
      Position at = positions.get(number);
      Survey.write(
          deaths >= Questioner.MAX_DEATHS
              ? List.of(new Survey.Outcome(lastDeath, Survey.ALL_GROUPS, 1))
              : measure(at),
          chances);
      steps[number] = (int) Math.min(Integer.MAX_VALUE, bot.drainSteps() / Math.max(1, asks));
    }
    return method == Survey.Method.PLAYED
            || !Stream.of(CheckMoves.Match.values())
                .allMatch(match -> keepsToItsOpenings(match, rounds))
        ? new Survey(Survey.Method.PLAYED, new byte[0], new int[0], List.of())
        : new Survey(method, chances.toBytes(), steps, faults.counts());
  }

  private List<Survey.Outcome> measure(Position at) {
    long here = keyOf(at);
    if (!bot.isSteerable()) {
      int take = open(at, new Draws(here, null));
      for (int i = 1; i < UNSTEERED_ASKS && costly == 0; i++) {
        method = open(at, new Draws(here, null)) == take ? method : Survey.Method.PLAYED;
      }
      return List.of(new Survey.Outcome(take, Survey.ALL_GROUPS, 1));
    }
    List<Survey.Outcome> followed = follow(at, here);
    return followed.isEmpty() ? sample(at, here) : followed;
  }

  /**
   * Counts through every outcome of its bounded draws, the last draw fastest. Returns nothing if
   * that cannot be done.
   */
  private List<Survey.Outcome> follow(Position at, long here) {
    SortedMap<Integer, Double> chances = new TreeMap<>();
    int[] outcomes = {};
    List<Integer> bounds = List.of();
    for (int count = 1; count <= MAX_OUTCOMES && costly < MAX_COSTLY; count++) {
      Draws draws = new Draws(here, outcomes);
      bot.expectQuestions(followed(at, draws, bounds));
      int take = open(at, draws);
      bounds = draws.bounds();
      if (draws.unbounded()
          || bounds.size() < outcomes.length
          || bounds.stream().anyMatch(bound -> bound > MAX_OUTCOMES)) {
        break;
      }
      if (bounds.isEmpty()) {
        return List.of(new Survey.Outcome(take, Survey.ALL_GROUPS, 1));
      }
      chances.merge(
          take,
          1
              / bounds.stream()
                  .mapToDouble(bound -> bound)
                  .reduce(1, (product, bound) -> product * bound),
          Double::sum);
      int[] next = Arrays.copyOf(outcomes, bounds.size());
      int last = next.length - 1;
      while (last >= 0 && ++next[last] >= bounds.get(last)) {
        last--;
      }
      if (last < 0) {
        return chances.entrySet().stream()
            .map(
                each ->
                    new Survey.Outcome(
                        each.getKey(),
                        Survey.ALL_GROUPS,
                        chances.size() == 1 ? 1 : each.getValue()))
            .toList();
      }
      outcomes = Arrays.copyOf(next, last + 1);
    }
    return List.of();
  }

  /**
   * Foresees that a position's other outcomes come from the same single draw, and that the
   * positions after it have none.
   *
   * @param bounds those of the position's previous outcome
   */
  private Foresight<Question> followed(Position at, Draws due, List<Integer> bounds) {
    long first = games;
    return wantsMore -> {
      long game = first;
      int number = positions.numberOf(at);
      if (bounds.size() > 1) {
        return;
      }
      if (bounds.size() == 1) {
        int bound = bounds.get(0);
        for (int outcome = requireNonNull(due.outcomes())[0]; outcome < bound; outcome++) {
          // Outcomes of several draws may have used up some of the position's share.
          if (asks + game - first >= MAX_OUTCOMES
              || !wantsMore.test(
                  opening(at, game++, new Draws(due.key(), new int[] {outcome}), bound))) {
            return;
          }
        }
        number++;
      }
      for (; number < positions.size() && deaths < Questioner.MAX_DEATHS; number++) {
        Position next = positions.get(number);
        if (!wantsMore.test(
            opening(next, game++, new Draws(keyOf(next), new int[0]), Question.NO_DRAW))) {
          return;
        }
      }
    };
  }

  /** Foresees a position's samples, from one on. */
  private Foresight<Question> sampled(Position at, int from) {
    long first = games;
    return wantsMore -> {
      for (int i = from; i < SAMPLES; i++) {
        if (!wantsMore.test(
            opening(
                at,
                first + i - from,
                new Draws(Seeds.child(keyOf(at), i), null),
                Question.ANY_DRAWS))) {
          return;
        }
      }
    };
  }

  private Question opening(Position at, long game, Draws draws, int bound) {
    return new Question(at.stones(), Seeds.child(key, game), at, draws, Question.ANY, bound);
  }

  private long keyOf(Position at) {
    return Seeds.seat(key, at.stones(), at.m(), 0);
  }

  private List<Survey.Outcome> sample(Position at, long here) {
    method = Survey.Method.SAMPLED;
    costly = 0;
    int[] takes = new int[SAMPLES];
    int asked = 0;
    for (; asked < SAMPLES && costly < MAX_COSTLY; asked++) {
      bot.expectQuestions(sampled(at, asked));
      takes[asked] = open(at, new Draws(Seeds.child(here, asked), null));
    }
    return Survey.ofSamples(takes, asked);
  }

  /**
   * Asks a position as an opening. What the bot draws while it is set up differs each time, so that
   * the games show if it matters.
   */
  private int open(Position at, Draws draws) {
    int take =
        bot.newGame(at.stones(), at.m(), true, Seeds.child(key, games++))
            ? move(at, draws, true)
            : fault(at, bot.faultCause(), true);
    List<Witness> here = witnesses.get(witnesses.size() - 1);
    if (here.size() < WITNESSES) {
      here.add(new Witness(draws, take));
    } else {
      here.set(1 + asks % (WITNESSES - 1), new Witness(draws, take));
    }
    asks++;
    return take;
  }

  private int move(Position at, Draws draws, boolean noted) {
    recording.pulse();
    long take = bot.take(at.stones(), at.m(), draws);
    return rules.allows(at.stones(), at.m(), take)
        ? (int) take
        : fault(
            at,
            take == Player.NO_ANSWER
                ? bot.faultCause()
                : new FaultCause(
                    FaultKind.ILLEGAL,
                    FaultCause.Aftermath.NONE,
                    () -> "took " + take + ", but " + rules.whyIllegal(at.stones(), at.m(), take)),
            noted);
  }

  private int fault(Position at, FaultCause cause, boolean noted) {
    if (noted && kindsSeen.add(cause.kind())) {
      faults.add(
          new FaultCount(cause.kind(), 1, at.stones(), at.m(), at.stones(), cause.detail().get()));
    }
    costly += cause.costly() ? 1 : 0;
    if (cause.aftermath() == FaultCause.Aftermath.DEAD) {
      deaths++;
      lastDeath = Survey.takeFor(cause.kind());
    }
    return Survey.takeFor(cause.kind());
  }

  /**
   * Plays whole games as a new match, and returns whether every move was the one that the same
   * draws gave as an opening.
   */
  private boolean keepsToItsOpenings(CheckMoves.Match match, int rounds) {
    bot.newMatch(rules, key);
    SeatRandom random = new SeatRandom();
    random.seed(Seeds.child(key, match == CheckMoves.Match.BACKWARDS ? -2 : -3));

    CheckMoves moves =
        new CheckMoves(
            rules,
            settings.grid(),
            at -> witnesses.get(positions.numberOf(at)),
            match,
            rounds,
            random);
    while (deaths < Questioner.MAX_DEATHS && moves.advance()) {
      bot.expectQuestions(checked(moves));
      Position start = moves.start();
      boolean ready =
          !moves.opensGame()
              || bot.newGame(
                  start.stones(), start.m(), moves.movesFirst(), Seeds.child(key, games++));
      int take =
          ready
              ? move(moves.at(), moves.witness().draws().again(), false)
              : fault(moves.at(), bot.faultCause(), false);
      if (take != moves.witness().take()) {
        return false;
      }
    }
    return true;
  }

  /** Foresees the moves of the whole games, up to the first that was a fault as an opening. */
  private Foresight<Question> checked(CheckMoves due) {
    long first = games;
    return wantsMore -> {
      CheckMoves moves = due.copy();
      long game = first;
      boolean more;
      do {
        Witness witness = moves.witness();
        more =
            wantsMore.test(
                    new Question(
                        moves.opensGame() ? moves.start().stones() : 0,
                        moves.opensGame() ? Seeds.child(key, game++) : 0,
                        moves.at(),
                        witness.draws(),
                        Math.max(Question.ANY, witness.take()),
                        Question.ANY_DRAWS))
                && witness.take() > 0;
      } while (more && moves.advance());
    };
  }
}
