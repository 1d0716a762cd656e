package dev.ishitori.game.match;

import static java.util.Objects.requireNonNull;

import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Asks one bot everything that an audit needs, and writes the answers down without judging them.
 *
 * <p>First come the openings: each position, smallest first, several times. Then come whole games
 * against the built-ins. Last, some positions are asked again, which changes nothing that came
 * before. Its streams leave the bot's name out, so renaming a bot never moves a mark.
 */
public final class Questioner {
  /** The opponents in the whole games. */
  public static final List<Builtin> OPPONENTS =
      List.of(Builtin.RANDOM, Builtin.GREEDY, Builtin.OPTIMAL, Builtin.TIMID, Builtin.FINISHER);

  /** After this many dead processes, a survey or a console audit is given up. */
  public static final int MAX_DEATHS = 20;

  /** After this many, only the openings that a {@link Frontier} leads to are asked. */
  private static final int FEW_DEATHS = 5;

  /** After this many, an audit asks nothing more. */
  private static final int MAX_AUDIT_DEATHS = 400;

  /** So many openings and games with a wrong answer are tried again with nothing remembered. */
  private static final int MAX_TRIED_AFRESH = 100;

  /** So many positions are asked with the pile and the limit swapped. */
  private static final int MAX_SWAPPED = 1_000;

  /** How often {@code check} asks a position again that was wrong in every sample. */
  public static final int REPEATS = 100;

  /** Of one game's mistakes off the grid, this many are asked as openings. */
  private static final int MAX_OFF_GRID = 50;

  /** Each opponent, with the bot in each seat. */
  private static final int PAIRINGS = 2 * OPPONENTS.size();

  private static final int MAX_RESTARTS_IN_GAMES = 100;
  private static final int MAX_GAME_CELLS = 2_000;
  private static final int MAX_GAME_STONES = 2_000_000;
  private static final int BATCH_OPENINGS = 4_096;
  private static final int CHUNK_BYTES = 1 << 16;

  /** What each entry of the written answers is. */
  private enum Entry {
    OPENING,
    GAME,
    TOTALS,
    UNPLAYED,
    AGAIN,
    DOUBT
  }

  /** Receives the answers. */
  public interface Listener {
    /** Receives a game that was stopped after the bot's first move. */
    void opening(Transcript game);

    void game(Builtin opponent, int seat, Transcript game);

    /**
     * Receives the steps that all the bot's moves used, and whether the seed could have changed
     * any.
     */
    void totals(long steps, boolean chance);

    /** Receives the number of whole games that the bot's faults kept from being played. */
    void unplayed(int games);

    /**
     * Receives whether a position that was asked again as an opening had a right answer, and a
     * wrong one.
     */
    void askedAgain(Position position, boolean right, boolean wrong);

    void doubt(Doubt doubt);
  }

  private final MatchSettings matchSettings;
  private final Player bot;
  private final Recording recording;
  private final Encoder pending = new Encoder();
  private final SortedSet<Position> offGrid = new TreeSet<>();
  private final BitSet alwaysWrong = new BitSet();
  private final long[] pairingKeys = new long[PAIRINGS];

  /** Each repeats an opening or a game that had a wrong answer, and says if it had one again. */
  private final List<BooleanSupplier> wrongAnswers = new ArrayList<>();

  private boolean varies;
  private int deaths;

  private Questioner(MatchSettings matchSettings, Player bot, Recording recording) {
    this.matchSettings = matchSettings;
    this.bot = bot;
    this.recording = recording;
    Arrays.setAll(
        pairingKeys,
        pairing ->
            Seeds.round(
                Seeds.match(matchSettings.seed(), "", OPPONENTS.get(pairing / 2).label()),
                pairing & 1));
  }

  /**
   * Asks them all as one match. The answers go to {@link Recording#transcripts}, for {@link #read}.
   */
  public static void run(
      MatchSettings matchSettings, int samples, Player bot, Recording recording) {
    if (matchSettings.purpose() == MatchSettings.Purpose.EXACT) {
      Surveyor.run(matchSettings, samples, bot, recording);
      return;
    }
    Questioner questioner = new Questioner(matchSettings, bot, recording);
    long key = Seeds.match(matchSettings.seed(), "", "openings");
    bot.newMatch(matchSettings.rules(), Seeds.wholeMatch(key, 0));
    questioner.askOpenings(key, samples);
    questioner.playGames();
    bot.meet(null);
    questioner.pending.choice(Entry.TOTALS);
    questioner.pending.number(bot.drainSteps());
    boolean chance = bot.drainChance();
    questioner.pending.flag(chance);
    if (matchSettings.purpose() == MatchSettings.Purpose.CHECK && (chance || questioner.varies)) {
      questioner.repeatWrong(key, samples);
    }
    questioner.askOffGrid(key, samples);
    if (matchSettings.purpose() == MatchSettings.Purpose.AUDIT) {
      questioner.lookForDoubts(key);
    }
    recording.transcripts(questioner.pending.toBytes());
    recording.finish();
  }

  /** Passes a chunk of written answers to the listener. */
  public static void read(byte[] chunk, Listener listener) {
    Entry[] entries = Entry.values();
    Builtin[] builtins = Builtin.values();
    for (Decoder in = new Decoder(chunk); in.hasMore(); ) {
      switch (in.choice(entries)) {
        case OPENING -> listener.opening(Transcript.read(in));
        case GAME -> listener.game(in.choice(builtins), in.upTo(1), Transcript.read(in));
        case TOTALS -> listener.totals(in.number(), in.flag());
        case UNPLAYED -> listener.unplayed(in.natural());
        case AGAIN ->
            listener.askedAgain(new Position(in.natural(), in.natural()), in.flag(), in.flag());
        case DOUBT -> listener.doubt(in.choice(Doubt.values()));
      }
    }
  }

  private void askOpenings(long key, int samples) {
    Grid grid = matchSettings.grid();
    Referee referee = openings();
    Frontier frontier = new Frontier(grid);
    int announced = 0;
    int place = 0;
    for (; place < grid.cells() && deaths < FEW_DEATHS; place++) {
      if (place == announced) {
        announced = announce(place, BATCH_OPENINGS / samples, key, samples);
      }
      FaultCause.Aftermath aftermath = ask(referee, grid.smallest(place), key, samples);
      frontier.asked(place, aftermath != FaultCause.Aftermath.DEAD);
      // A new process knows nothing of the batch.
      announced = aftermath == FaultCause.Aftermath.NONE ? announced : place + 1;
    }
    frontier.scatterFrom(place);
    for (place = frontier.next();
        place >= 0 && deaths < MAX_AUDIT_DEATHS;
        place = frontier.next()) {
      var unused = announce(place, 1, key, samples);
      frontier.asked(
          place, ask(referee, grid.smallest(place), key, samples) != FaultCause.Aftermath.DEAD);
    }
  }

  /** Asks one position as an opening, and returns what that did to the bot's process. */
  private FaultCause.Aftermath ask(Referee referee, int cell, long key, int samples) {
    int n = matchSettings.grid().n(cell);
    int m = matchSettings.grid().m(cell);
    boolean faulted = false;
    boolean noted = false;
    alwaysWrong.set(cell, isAsked(cell));
    Transcript previous = null;
    for (int sample = 0; sample < samples && isAsked(cell); sample++) {
      long roundKey = Seeds.round(key, sample);
      referee.open(n, m, roundKey);
      pending.choice(Entry.OPENING);
      Transcript answer = write(referee, !faulted);
      varies |= previous != null && !Arrays.equals(previous.takes(), answer.takes());
      previous = answer;
      if (!isWrong(answer)) {
        alwaysWrong.clear(cell);
      } else if (!noted) {
        noted = true;
        noteWrong(
            referee,
            () -> {
              referee.open(n, m, roundKey);
              return isWrong(referee.transcript(false));
            });
      }
      FaultCause faultCause = referee.faultCause();
      faulted |= faultCause != null;
      if (Batch.endsPosition(faultCause)) {
        return requireNonNull(faultCause).aftermath();
      }
    }
    return FaultCause.Aftermath.NONE;
  }

  /** Keeps the way to repeat a mistake that was just made, if it was an answer. */
  private void noteWrong(Referee referee, BooleanSupplier again) {
    FaultCause cause = referee.faultCause();
    if (wrongAnswers.size() < MAX_TRIED_AFRESH
        && (cause == null || cause.kind() == FaultKind.ILLEGAL)) {
      wrongAnswers.add(again);
    }
  }

  /** Asks what could show that a bot's wrong answers come from our way of asking. */
  private void lookForDoubts(long key) {
    Runnable forget =
        () -> {
          recording.pulse();
          bot.newMatch(matchSettings.rules(), Seeds.wholeMatch(key, 0));
        };
    if (wrongAnswers.isEmpty()) {
      return;
    }
    if (wrongAnswers.stream()
        .noneMatch(
            again -> {
              forget.run();
              return again.getAsBoolean();
            })) {
      pending.choice(Entry.DOUBT);
      pending.choice(Doubt.REMEMBERED);
    }
    bot.meet(null);
    if (isPerfectSwapped(key, false) || isPerfectSwapped(key, true)) {
      pending.choice(Entry.DOUBT);
      pending.choice(Doubt.SIGNATURE);
    }
  }

  /**
   * Gives the bot the limit first. If {@code givesLeft}, its answer is the stones that are left.
   */
  private boolean isPerfectSwapped(long key, boolean givesLeft) {
    Ruleset rules = matchSettings.rules();
    Grid grid = matchSettings.grid();
    return IntStream.range(0, grid.cells())
        .map(grid::smallest)
        .filter(this::isAsked)
        .limit(MAX_SWAPPED)
        .allMatch(
            cell -> {
              recording.pulse();
              int stones = grid.n(cell);
              int m = grid.m(cell);
              int told = rules.maxTake(stones, m);
              long answer =
                  rules.maxTake(told, stones) == stones && bot.newGame(told, stones, true, key)
                      ? bot.take(told, stones)
                      : Player.NO_ANSWER;
              long take = givesLeft ? stones - answer : answer;
              return answer != Player.NO_ANSWER
                  && rules.allows(stones, m, take)
                  && !rules.isBlunder(stones, m, (int) take);
            });
  }

  /**
   * Tells the bot of the openings at some places in the grid, and returns the place after the last.
   */
  private int announce(int from, int places, long key, int samples) {
    Grid grid = matchSettings.grid();
    int to = Math.min(grid.cells(), from + Math.max(1, places));
    List<Position> positions = new ArrayList<>();
    for (int place = from; place < to && bot.takesBatches(); place++) {
      int cell = grid.smallest(place);
      if (isAsked(cell)) {
        positions.add(new Position(grid.n(cell), grid.m(cell)));
      }
    }
    long[] roundKeys = new long[samples];
    for (int sample = 0; sample < samples; sample++) {
      roundKeys[sample] = Seeds.round(key, sample);
    }
    if (!positions.isEmpty()) {
      bot.expect(new Batch(positions, roundKeys));
    }
    return to;
  }

  private Referee openings() {
    return new Referee(matchSettings.rules(), bot, new BuiltinPlayer(Builtin.TIMID, 0));
  }

  private boolean isWrong(Transcript opening) {
    return opening.fault() != null
        || matchSettings.rules().isBlunder(opening.n(), opening.m(), opening.takes()[0]);
  }

  /** Tells a position that is always wrong from one that was unlucky. */
  private void repeatWrong(long key, int samples) {
    alwaysWrong.stream()
        .forEach(
            cell ->
                askAgain(
                    new Position(matchSettings.grid().n(cell), matchSettings.grid().m(cell)),
                    key,
                    samples,
                    REPEATS,
                    false));
  }

  /**
   * Asks the positions off the grid in which whole games went wrong, with nothing of those games
   * remembered.
   */
  private void askOffGrid(long key, int samples) {
    if (!offGrid.isEmpty()) {
      bot.newMatch(matchSettings.rules(), Seeds.wholeMatch(key, 0));
      offGrid.forEach(position -> askAgain(position, key, 0, samples, true));
    }
  }

  /** Asks a position until its answer is wrong, or else until it is right. */
  private void askAgain(
      Position position, long key, int firstSample, int times, boolean untilWrong) {
    Referee referee = openings();
    boolean right = false;
    boolean wrong = false;
    for (int i = 0;
        i < times
            && deaths < MAX_AUDIT_DEATHS
            && !(untilWrong ? wrong : right)
            && !Batch.endsPosition(referee.faultCause());
        i++) {
      referee.open(position.stones(), position.m(), Seeds.round(key, (long) firstSample + i));
      boolean erred = isWrong(referee.transcript(false));
      right |= !erred;
      wrong |= erred;
      afterAsking(referee);
    }
    pending.choice(Entry.AGAIN);
    pending.number(position.stones());
    pending.number(position.m());
    pending.flag(right);
    pending.flag(wrong);
  }

  /**
   * Returns the positions off the grid in which a seat erred, as far as they are asked as openings.
   */
  public static List<Position> offGridMistakes(
      Ruleset rules, Grid grid, Transcript game, int seat) {
    if (staysOn(grid, rules, game)) {
      return List.of();
    }
    return game.mistakes(rules, seat).stream()
        .filter(position -> grid.cell(position) < 0)
        .limit(MAX_OFF_GRID)
        .toList();
  }

  /** Most games do, and this is much cheaper to see than their mistakes. */
  private static boolean staysOn(Grid grid, Ruleset rules, Transcript game) {
    int stones = game.n();
    int m = game.m();
    for (int take : game.takes()) {
      if (grid.cell(stones, m) < 0) {
        return false;
      }
      stones -= take;
      m = rules.nextM(m, take);
    }
    return game.fault() == null;
  }

  private boolean isAsked(int cell) {
    return !matchSettings
        .rules()
        .isOver(matchSettings.grid().n(cell), matchSettings.grid().m(cell));
  }

  private void playGames() {
    int[] cells = gameCells();
    int costly = 0;
    int restarts = 0;
    int unplayed = 0;
    for (int game = 0; game < cells.length * PAIRINGS; game++) {
      if (deaths >= MAX_AUDIT_DEATHS
          || matchSettings.limits().isOut(costly)
          || restarts >= MAX_RESTARTS_IN_GAMES) {
        unplayed++;
        continue;
      }
      bot.expectGames(gamesFrom(game + 1, cells));
      FaultCause faultCause = playGame(game % PAIRINGS, cells[game / PAIRINGS]);
      if (faultCause != null) {
        costly += faultCause.costly() ? 1 : 0;
        restarts += faultCause.aftermath() == FaultCause.Aftermath.RESTARTED ? 1 : 0;
      }
    }
    pending.choice(Entry.UNPLAYED);
    pending.number(unplayed);
  }

  /** A large grid is cut into equal runs of cells, and one cell of each run is played. */
  private int[] gameCells() {
    Grid grid = matchSettings.grid();
    int chosen =
        Math.min(grid.cells(), Math.min(MAX_GAME_CELLS, MAX_GAME_STONES / grid.ns().last()));
    return IntStream.range(0, chosen)
        .map(
            i -> {
              long start = (long) i * grid.cells() / chosen;
              long length = (i + 1L) * grid.cells() / chosen - start;
              return grid.smallest((int) (start + Math.floorMod(Seeds.child(0, i), length)));
            })
        .filter(this::isAsked)
        .toArray();
  }

  private Foresight<NextGame> gamesFrom(int first, int[] cells) {
    return wantsMore -> {
      for (int game = first; game < cells.length * PAIRINGS; game++) {
        int n = matchSettings.grid().n(cells[game / PAIRINGS]);
        int m = matchSettings.grid().m(cells[game / PAIRINGS]);
        int seat = game & 1;
        long key = pairingKeys[game % PAIRINGS];
        Player opponent = opponent(game % PAIRINGS);
        opponent.newGame(n, m, seat == 1, Seeds.seat(key, n, m, 1 - seat));
        if (!wantsMore.test(
            new NextGame(new Position(n, m), seat == 0, Seeds.seat(key, n, m, seat), opponent))) {
          return;
        }
      }
    };
  }

  private Player opponent(int pairing) {
    Player opponent = new BuiltinPlayer(OPPONENTS.get(pairing / 2), 0);
    opponent.newMatch(matchSettings.rules(), 0);
    return opponent;
  }

  private @Nullable FaultCause playGame(int pairing, int cell) {
    int seat = pairing & 1;
    Ruleset rules = matchSettings.rules();
    Referee referee = played(pairing, cell);
    pending.choice(Entry.GAME);
    pending.choice(OPPONENTS.get(pairing / 2));
    pending.number(seat);
    Transcript game = write(referee, true);
    offGrid.addAll(offGridMistakes(rules, matchSettings.grid(), game, seat));
    if (wrongAnswers.size() < MAX_TRIED_AFRESH && !game.mistakes(rules, seat).isEmpty()) {
      noteWrong(
          referee, () -> !played(pairing, cell).transcript(false).mistakes(rules, seat).isEmpty());
    }
    return referee.faultCause();
  }

  private Referee played(int pairing, int cell) {
    int seat = pairing & 1;
    Player opponent = opponent(pairing);
    bot.meet(opponent);
    Referee referee =
        new Referee(matchSettings.rules(), seat == 0 ? bot : opponent, seat == 0 ? opponent : bot);
    referee.play(matchSettings.grid().n(cell), matchSettings.grid().m(cell), pairingKeys[pairing]);
    return referee;
  }

  private Transcript write(Referee referee, boolean detailed) {
    Transcript game = referee.transcript(detailed);
    game.write(pending);
    afterAsking(referee);
    return game;
  }

  private void afterAsking(Referee referee) {
    recording.pulse();
    FaultCause faultCause = referee.faultCause();
    deaths += faultCause != null && faultCause.aftermath() == FaultCause.Aftermath.DEAD ? 1 : 0;
    if (pending.size() >= CHUNK_BYTES) {
      recording.transcripts(pending.toBytes());
      pending.clear();
    }
  }
}
