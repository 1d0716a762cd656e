package dev.ishitori.game.match;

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
import java.util.function.LongBinaryOperator;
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

  private static final int CHUNK_BYTES = 1 << 16;

  /** What each entry of the written answers is. */
  private enum Entry {
    OPENING,
    GAME,
    TOTALS,

    AGAIN,
    DOUBT
  }

  /** The answer at which the asking of a position stops. */
  private enum Until {
    RIGHT,
    WRONG
  }

  /** Receives the answers. */
  public interface Listener {
    /** Receives a game that was stopped after the bot's first move. */
    void opening(Transcript game);

    void game(Builtin opponent, int seat, Transcript game);

    /**
     * Receives the steps that all the bot's moves used, whether the seed could have changed any,
     * and the number of whole games that its faults kept from being played.
     */
    void totals(long steps, boolean chance, int unplayed);

    /**
     * Receives whether a position that was asked again as an opening had a right answer, and a
     * wrong one.
     */
    void askedAgain(Position position, boolean right, boolean wrong);

    void doubt(Doubt doubt);
  }

  private final MatchSettings settings;
  private final Ruleset rules;
  private final Grid grid;
  private final int samples;
  private final Player bot;
  private final Recording recording;
  private final MoveGrader grader;

  /** The key of the openings. */
  private final long key;

  private final long[] pairingKeys = new long[PAIRINGS];
  private final Encoder pending = new Encoder();
  private final SortedSet<Position> offGrid = new TreeSet<>();
  private final BitSet alwaysWrong = new BitSet();

  /** Each repeats an opening or a game that had a wrong answer, and says if it had one again. */
  private final List<BooleanSupplier> wrongAnswers = new ArrayList<>();

  private boolean varies;
  private boolean chance;
  private long steps;

  /** Its dead processes, and the other stops that took as long. */
  private int deaths;

  private Questioner(MatchSettings settings, int samples, Player bot, Recording recording) {
    this.settings = settings;
    this.samples = samples;
    this.bot = bot;
    this.recording = recording;
    rules = settings.rules();
    grid = settings.grid();
    grader = new MoveGrader(rules);
    key = Seeds.match(settings.seed(), "", "openings");
    Arrays.setAll(
        pairingKeys,
        i -> Seeds.round(Seeds.match(settings.seed(), "", opponent(i).label()), i & 1));
  }

  /**
   * Asks them all as one match. The answers go to {@link Recording#transcripts}, for {@link #read}.
   */
  public static void run(MatchSettings settings, int samples, Player bot, Recording recording) {
    if (settings.purpose() == MatchSettings.Purpose.EXACT) {
      Surveyor.run(settings, samples, bot, recording);
    } else {
      new Questioner(settings, samples, bot, recording).askEverything();
    }
  }

  private void askEverything() {
    forget();
    if (settings.purpose() == MatchSettings.Purpose.SPOT_CHECK) {
      askUntilWrong();
    } else {
      audit();
    }
    recording.transcripts(pending.toBytes());
    recording.finish();
  }

  private void askUntilWrong() {
    Referee referee = openings();
    for (int place = 0; place < grid.cells() && alwaysWrong.isEmpty(); place++) {
      var unused = survives(referee, place, grid.cells());
    }
  }

  private void audit() {
    askOpenings();
    int unplayed = playGames();
    pending.choice(Entry.TOTALS);
    pending.number(steps + bot.drainSteps());
    chance |= bot.drainChance();
    pending.flag(chance);
    pending.number(unplayed);
    if (settings.purpose() == MatchSettings.Purpose.CHECK && (chance || varies)) {
      // This tells a position that is always wrong from one that was unlucky.
      alwaysWrong.stream()
          .forEach(cell -> askAgain(grid.position(cell), samples, REPEATS, Until.RIGHT));
    }
    if (!offGrid.isEmpty()) {
      forget();
      offGrid.forEach(position -> askAgain(position, 0, samples, Until.WRONG));
    }
    if (settings.purpose() == MatchSettings.Purpose.AUDIT && !wrongAnswers.isEmpty()) {
      lookForDoubts();
    }
  }

  private void forget() {
    recording.pulse();
    bot.newMatch(rules, Seeds.wholeMatch(key, 0));
  }

  /** Passes a chunk of written answers to the listener. */
  public static void read(byte[] chunk, Listener listener) {
    Entry[] entries = Entry.values();
    Builtin[] builtins = Builtin.values();
    for (Decoder in = new Decoder(chunk); in.hasMore(); ) {
      switch (in.choice(entries)) {
        case OPENING -> listener.opening(Transcript.read(in));
        case GAME -> listener.game(in.choice(builtins), in.upTo(1), Transcript.read(in));
        case TOTALS -> listener.totals(in.number(), in.flag(), in.natural());

        case AGAIN ->
            listener.askedAgain(new Position(in.natural(), in.natural()), in.flag(), in.flag());
        case DOUBT -> listener.doubt(in.choice(Doubt.values()));
      }
    }
  }

  private void askOpenings() {
    Referee referee = openings();
    Frontier frontier = new Frontier(grid);
    int place = 0;
    for (; place < grid.cells() && deaths < FEW_DEATHS; place++) {
      frontier.asked(place, survives(referee, place, grid.cells()));
    }
    frontier.scatterFrom(place);
    for (place = frontier.next();
        place >= 0 && deaths < MAX_AUDIT_DEATHS;
        place = frontier.next()) {
      frontier.asked(place, survives(referee, place, place + 1));
    }
  }

  /**
   * Asks one position as an opening, and returns whether the bot's process lived through it.
   *
   * @param end the place before which all positions follow in order, unless there is a fault
   */
  private boolean survives(Referee referee, int place, int end) {
    int cell = grid.smallest(place);
    Position at = grid.position(cell);
    if (rules.isOver(at)) {
      return true;
    }
    int deathsBefore = deaths;
    boolean faulted = false;
    boolean noted = false;
    alwaysWrong.set(cell);
    Transcript previous = null;
    boolean right = false;
    long stepsOfMove = 0;
    // A search may take a second, and without state or a draw it would only come out the same.
    boolean settled = false;
    for (int i = 0; i < samples; i++) {
      int sample = i;
      if (!settled) {
        bot.expect(standIn -> rehearseOpenings(standIn, (long) place * samples + sample, end));
        right = opensRight(referee, at, sample);
        stepsOfMove = bot.drainSteps();
        boolean drew = bot.drainChance();
        chance |= drew;
        settled = bot.stateless() && !drew;
      }
      steps += stepsOfMove;
      pending.choice(Entry.OPENING);
      Transcript answer = referee.transcript(!faulted);
      answer.write(pending);
      afterAsking(referee);
      varies |= previous != null && !Arrays.equals(previous.takes(), answer.takes());
      previous = answer;
      if (right) {
        alwaysWrong.clear(cell);
      } else if (!noted) {
        noted = true;
        noteWrong(referee, () -> !opensRight(referee, at, sample));
      }
      faulted |= referee.faultCause() != null;
      if (endsPosition(referee.faultCause())) {
        break;
      }
    }
    return deaths == deathsBefore;
  }

  /** Openings are numbered by their place, then by their sample. No answer changes the next. */
  private void rehearseOpenings(Player standIn, long first, int end) {
    for (long opening = first; opening < (long) end * samples; opening++) {
      Position at = grid.position(grid.smallest((int) (opening / samples)));
      if (rules.isOver(at)) {
        continue;
      }
      long gameKey = Seeds.seat(Seeds.round(key, opening % samples), at.stones(), at.m(), 0);
      if (!standIn.newGame(at.stones(), at.m(), true, gameKey)) {
        return;
      }
      var unused = standIn.take(at.stones(), at.m());
    }
  }

  private Referee openings() {
    return new Referee(grader, bot, new BuiltinPlayer(Builtin.TIMID, 0));
  }

  private boolean opensRight(Referee referee, Position at, long sample) {
    return rules.isRight(at, referee.open(at, Seeds.round(key, sample)));
  }

  /** After such a fault the position is wrong already, and asking again would be slow. */
  private static boolean endsPosition(@Nullable FaultCause fault) {
    return fault != null && (isDear(fault) || fault.aftermath() != FaultCause.Aftermath.NONE);
  }

  private static boolean isDear(FaultCause fault) {
    return fault.costly() || fault.isSlowStop();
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
  private void lookForDoubts() {
    bot.doubts().forEach(this::note);
    if (wrongAnswers.stream().noneMatch(this::isWrongAfresh)) {
      note(Doubt.REMEMBERED);
    }
    if (isPerfectSwapped((stones, answer) -> answer)
        || isPerfectSwapped((stones, left) -> stones - left)) {
      note(Doubt.SIGNATURE);
    }
  }

  private void note(Doubt doubt) {
    pending.choice(Entry.DOUBT);
    pending.choice(doubt);
  }

  private boolean isWrongAfresh(BooleanSupplier again) {
    forget();
    return again.getAsBoolean();
  }

  /** Gives the bot the limit first. {@code reading} makes a take of the pile and the answer. */
  private boolean isPerfectSwapped(LongBinaryOperator reading) {
    return grid.smallestFirst()
        .mapToObj(grid::position)
        .filter(at -> !rules.isOver(at))
        .limit(MAX_SWAPPED)
        .allMatch(
            at -> {
              recording.pulse();
              int stones = at.stones();
              int told = rules.maxTake(stones, at.m());
              long answer =
                  rules.maxTake(told, stones) == stones && bot.newGame(told, stones, true, key)
                      ? bot.take(told, stones)
                      : Player.NO_ANSWER;
              return answer != Player.NO_ANSWER
                  && rules.isRight(at, reading.applyAsLong(stones, answer));
            });
  }

  private void askAgain(Position at, int firstSample, int times, Until until) {
    Referee referee = openings();
    boolean right = false;
    boolean wrong = false;
    for (int i = 0; i < times && deaths < MAX_AUDIT_DEATHS; i++) {
      boolean isRight = opensRight(referee, at, (long) firstSample + i);
      right |= isRight;
      wrong |= !isRight;
      afterAsking(referee);
      if (isRight == (until == Until.RIGHT) || endsPosition(referee.faultCause())) {
        break;
      }
    }
    pending.choice(Entry.AGAIN);
    pending.number(at.stones());
    pending.number(at.m());
    pending.flag(right);
    pending.flag(wrong);
  }

  /**
   * Returns those of a game's mistakes that are off the grid, as far as they are asked as openings.
   */
  public static List<Position> offGrid(Grid grid, List<Position> mistakes) {
    return mistakes.stream().filter(at -> grid.cell(at) < 0).limit(MAX_OFF_GRID).toList();
  }

  /** Returns the number of games that the bot's faults kept from being played. */
  private int playGames() {
    int[] cells = gameCells();
    int costly = 0;
    int restarts = 0;
    int left = cells.length * PAIRINGS;
    for (int game = 0;
        left > 0
            && deaths < MAX_AUDIT_DEATHS
            && !settings.limits().isOut(costly)
            && restarts < MAX_RESTARTS_IN_GAMES;
        game++, left--) {
      FaultCause faultCause = ask(cells, game);
      if (faultCause != null) {
        costly += isDear(faultCause) ? 1 : 0;
        restarts += faultCause.aftermath() == FaultCause.Aftermath.RESTARTED ? 1 : 0;
      }
    }
    return left;
  }

  /** A large grid is cut into equal runs of cells, and one cell of each run is played. */
  private int[] gameCells() {
    int chosen =
        Math.min(grid.cells(), Math.min(MAX_GAME_CELLS, MAX_GAME_STONES / grid.ns().last()));
    return IntStream.range(0, chosen)
        .map(
            i -> {
              long start = (long) i * grid.cells() / chosen;
              long length = (i + 1L) * grid.cells() / chosen - start;
              return grid.smallest((int) (start + Math.floorMod(Seeds.child(0, i), length)));
            })
        .filter(cell -> !rules.isOver(grid.position(cell)))
        .toArray();
  }

  private static Builtin opponent(int pairing) {
    return OPPONENTS.get(pairing / 2);
  }

  /** Plays a game and writes it down. Games are numbered by their cell, then by their pairing. */
  private @Nullable FaultCause ask(int[] cells, int game) {
    int seat = game & 1;
    bot.expect(standIn -> rehearseGames(standIn, cells, game));
    Referee referee = play(bot, cells, game);
    Transcript played = referee.transcript(true);
    pending.choice(Entry.GAME);
    pending.choice(opponent(game % PAIRINGS));
    pending.number(seat);
    played.write(pending);
    afterAsking(referee);
    if (erred(referee, seat)) {
      offGrid.addAll(offGrid(grid, played.mistakes(rules, seat)));
      noteWrong(referee, () -> erred(play(bot, cells, game), seat));
    }
    return referee.faultCause();
  }

  /** Returns whether a seat went wrong in a referee's only game. The built-ins make no faults. */
  private static boolean erred(Referee referee, int seat) {
    return referee.faultCause() != null || referee.grades(seat).blunders > 0;
  }

  private void rehearseGames(Player standIn, int[] cells, int first) {
    int game = first;
    while (game < cells.length * PAIRINGS && play(standIn, cells, game).faultCause() == null) {
      game++;
    }
  }

  private Referee play(Player player, int[] cells, int game) {
    Player opponent = new BuiltinPlayer(opponent(game % PAIRINGS), 0);
    opponent.newMatch(rules, 0);
    Referee referee =
        game % 2 == 0
            ? new Referee(grader, player, opponent)
            : new Referee(grader, opponent, player);
    int cell = cells[game / PAIRINGS];
    referee.play(grid.n(cell), grid.m(cell), pairingKeys[game % PAIRINGS]);
    return referee;
  }

  private void afterAsking(Referee referee) {
    recording.pulse();
    FaultCause faultCause = referee.faultCause();
    deaths += faultCause != null && faultCause.isSlowStop() ? 1 : 0;
    if (pending.size() >= CHUNK_BYTES) {
      recording.transcripts(pending.toBytes());
      pending.clear();
    }
  }
}
