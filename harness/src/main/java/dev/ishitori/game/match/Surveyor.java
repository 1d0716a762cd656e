package dev.ishitori.game.match;

import dev.ishitori.common.wire.Encoder;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Draws;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Reachable;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.SeatRandom;
import dev.ishitori.game.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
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

  private static final int SPREAD_GAMES = 240;

  /** Running into one of these limits again would be slow, and need not repeat. */
  private static final Set<FaultKind> SLOW =
      Set.of(FaultKind.STEPS, FaultKind.TIMEOUT, FaultKind.MEMORY);

  /** The draws of an opening, and what it then gave. */
  private record Witness(Draws draws, int take) {}

  /** A match that shows whether a bot keeps to its openings. */
  private enum Match {
    /** A few games from all over the grid, from both seats and against every built-in. */
    FORWARDS,
    BACKWARDS,
    /** A league's match from the first seat, against the opponent that makes it the longest. */
    WHOLE_FIRST,
    /** A league's match from the second seat, against every built-in by turns. */
    WHOLE_SECOND
  }

  private final MatchSettings settings;
  private final Ruleset rules;
  private final Player bot;
  private final Recording recording;
  private final Reachable positions;
  private final long key;
  private final List<List<Witness>> witnesses = new ArrayList<>();
  private final Map<FaultKind, FaultCount> examples = new EnumMap<>(FaultKind.class);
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
    positions = new Reachable(rules, settings.grid());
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
    // What it learns depends on its opponent, so no games of ours can vouch for it.
    method = bot.learns() ? Survey.Method.PLAYED : method;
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
            || !Stream.of(Match.values()).allMatch(match -> keepsToItsOpenings(match, rounds))
        ? new Survey(Survey.Method.PLAYED, new byte[0], new int[0], List.of())
        : new Survey(method, chances.toBytes(), steps, List.copyOf(examples.values()));
  }

  private List<Survey.Outcome> measure(Position at) {
    long here = Seeds.seat(key, at.stones(), at.m(), 0);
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

    for (int count = 1; count <= MAX_OUTCOMES && costly < MAX_COSTLY; count++) {
      Draws draws = new Draws(here, outcomes);

      int take = open(at, draws);
      List<Integer> bounds = draws.bounds();
      if (draws.unbounded()
          || bounds.size() < outcomes.length
          || bounds.stream().anyMatch(bound -> bound > MAX_OUTCOMES)) {
        break;
      }
      if (bounds.isEmpty()) {
        return List.of(new Survey.Outcome(take, Survey.ALL_GROUPS, 1));
      }
      double ways = bounds.stream().mapToDouble(bound -> bound).reduce(1, (a, b) -> a * b);
      chances.merge(take, 1 / ways, Double::sum);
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

  private List<Survey.Outcome> sample(Position at, long here) {
    method = Survey.Method.SAMPLED;
    costly = 0;
    int[] takes = new int[SAMPLES];
    int asked = 0;
    for (; asked < SAMPLES && costly < MAX_COSTLY; asked++) {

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
            ? move(at, draws)
            : fault(at, bot.faultCause());
    List<Witness> here = witnesses.get(witnesses.size() - 1);
    if (here.size() < WITNESSES) {
      here.add(new Witness(draws, take));
    } else {
      here.set(1 + asks % (WITNESSES - 1), new Witness(draws, take));
    }
    asks++;
    return take;
  }

  private int move(Position at, Draws draws) {
    recording.pulse();
    long take = bot.take(at.stones(), at.m(), draws);
    if (take == Player.NO_ANSWER) {
      return fault(at, bot.faultCause());
    }
    return rules.allows(at, take)
        ? (int) take
        : fault(at, FaultCause.illegal(rules, at.stones(), at.m(), take));
  }

  private int fault(Position at, FaultCause cause) {
    examples.computeIfAbsent(
        cause.kind(),
        kind -> new FaultCount(kind, 1, at.stones(), at.m(), at.stones(), cause.detail().get()));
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
  private boolean keepsToItsOpenings(Match match, int rounds) {
    bot.newMatch(rules, key);
    Grid grid = settings.grid();
    SeatRandom random = new SeatRandom();
    random.seed(Seeds.child(key, match == Match.BACKWARDS ? -2 : -3));
    boolean whole = match == Match.WHOLE_FIRST || match == Match.WHOLE_SECOND;
    long count = whole ? (long) rounds * grid.cells() : SPREAD_GAMES;
    for (long game = 0; game < count && deaths < Questioner.MAX_DEATHS; game++) {
      int cell =
          switch (match) {
            case FORWARDS -> spreadCell(game, random);
            case BACKWARDS -> spreadCell(SPREAD_GAMES - 1 - game, random);
            case WHOLE_FIRST, WHOLE_SECOND -> (int) (game % grid.cells());
          };
      boolean movesFirst = whole ? match == Match.WHOLE_FIRST : game % 2 == 0;
      Builtin opponent =
          match == Match.WHOLE_FIRST
              ? Builtin.TIMID
              : Questioner.OPPONENTS.get((int) (game % Questioner.OPPONENTS.size()));
      if (!playsAsInOpenings(grid.position(cell), movesFirst, opponent, random)) {
        return false;
      }
    }
    return true;
  }

  /** The grid is cut into equal runs of cells, and one cell of each run is played. */
  private int spreadCell(long run, SeatRandom random) {
    Grid grid = settings.grid();
    return grid.smallest(
        (int) ((run * grid.cells() + random.nextInt(grid.cells())) / SPREAD_GAMES));
  }

  private boolean playsAsInOpenings(
      Position start, boolean movesFirst, Builtin opponent, SeatRandom random) {
    Position at = movesFirst ? start : opponent.reply(rules, start, random);
    for (int turn = 0; !rules.isOver(at); turn++) {
      List<Witness> here = witnesses.get(positions.numberOf(at));
      Witness witness = here.isEmpty() ? null : here.get(random.nextInt(here.size()));
      if (witness == null || (witness.take <= 0 && SLOW.contains(Survey.faultOf(witness.take)))) {
        return true;
      }
      boolean ready =
          turn > 0 || bot.newGame(start.stones(), start.m(), movesFirst, Seeds.child(key, games++));
      int take = ready ? move(at, witness.draws.again()) : fault(at, bot.faultCause());
      if (take != witness.take || take <= 0) {
        return take == witness.take;
      }
      at = opponent.reply(rules, at.after(rules, take), random);
    }
    return true;
  }
}
