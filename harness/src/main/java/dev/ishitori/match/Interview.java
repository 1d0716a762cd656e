package dev.ishitori.match;

import dev.ishitori.builtin.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Rulebook;
import dev.ishitori.game.Seeds;
import dev.ishitori.wire.Decoder;
import dev.ishitori.wire.Encoder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks one bot everything that an audit needs, and writes the answers down without judging them.
 *
 * <p>First come the openings: each position, smallest first, several times. Then come whole games
 * against the built-ins. Its streams leave the bot's name out, so renaming a bot never moves a
 * mark.
 */
public final class Interview {
  /** The opponents in the whole games. */
  public static final List<Builtin> OPPONENTS =
      List.of(Builtin.RANDOM, Builtin.GREEDY, Builtin.OPTIMAL, Builtin.TIMID, Builtin.FINISHER);

  /** After this many dead processes, the remaining positions are not asked. */
  public static final int MOST_DEATHS = 20;

  private static final int MOST_RESTARTS_IN_GAMES = 100;
  private static final int MOST_GAME_CELLS = 2_000;
  private static final int MOST_GAME_STONES = 2_000_000;
  private static final int CHUNK_BYTES = 1 << 16;

  /** What each entry of the written answers is. */
  private enum Entry {
    OPENING,
    GAME,
    TOTALS
  }

  /** Receives the answers. */
  public interface Listener {
    /** Receives a game that was stopped after the bot's first move. */
    void opening(Transcript game);

    void game(Builtin opponent, int seat, Transcript game);

    /**
     * Receives, last, the steps that all the bot's moves used, and whether the seed could have
     * changed any.
     */
    void totals(long steps, boolean chance);
  }

  private final Terms terms;
  private final Player bot;
  private final Recording recording;
  private final Encoder pending = new Encoder();
  private int deaths;

  private Interview(Terms terms, Player bot, Recording recording) {
    this.terms = terms;
    this.bot = bot;
    this.recording = recording;
  }

  /**
   * Runs the interview as one match. The answers go to {@link Recording#transcripts}, for {@link
   * #read}.
   */
  public static void hold(Terms terms, int samples, Player bot, Recording recording) {
    Interview interview = new Interview(terms, bot, recording);
    long key = Seeds.match(terms.seed(), "", "openings");
    bot.newMatch(terms.rules(), Seeds.wholeMatch(key, 0));
    interview.askOpenings(key, samples);
    interview.playGames();
    interview.pending.choice(Entry.TOTALS);
    interview.pending.number(bot.takeSteps());
    interview.pending.flag(bot.takeChance());
    recording.transcripts(interview.pending.toBytes());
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
      }
    }
  }

  private void askOpenings(long key, int samples) {
    Grid grid = terms.grid();
    Referee referee = new Referee(terms.rules(), bot, new BuiltinPlayer(Builtin.TIMID, 0));
    for (int place = 0; place < grid.cells() && deaths < MOST_DEATHS; place++) {
      int cell = grid.smallest(place);
      boolean faulted = false;
      for (int sample = 0; sample < samples && isAsked(cell); sample++) {
        referee.open(grid.n(cell), grid.m(cell), Seeds.round(key, sample));
        pending.choice(Entry.OPENING);
        write(referee, !faulted);
        Mishap mishap = referee.mishap();
        faulted |= mishap != null;
        // The position is wrong already, and asking again would be slow.
        if (mishap != null && (mishap.costly() || mishap.aftermath() != Mishap.Aftermath.NONE)) {
          break;
        }
      }
    }
  }

  private boolean isAsked(int cell) {
    return terms.grid().n(cell) > Rulebook.finalPile(terms.rules());
  }

  private void playGames() {
    Grid grid = terms.grid();
    int chosen =
        Math.min(grid.cells(), Math.min(MOST_GAME_CELLS, MOST_GAME_STONES / grid.ns().last()));
    int costly = 0;
    int restarts = 0;
    for (int i = 0; i < chosen; i++) {
      // A large grid is cut into equal runs of cells, and one cell of each run is played.
      long start = (long) i * grid.cells() / chosen;
      long length = (i + 1L) * grid.cells() / chosen - start;
      int cell = grid.smallest((int) (start + Math.floorMod(Seeds.child(0, i), length)));
      for (int pairing = 0; pairing < 2 * OPPONENTS.size() && isAsked(cell); pairing++) {
        if (deaths >= MOST_DEATHS
            || terms.limits().isOut(costly)
            || restarts >= MOST_RESTARTS_IN_GAMES) {
          return;
        }
        Mishap mishap = playGame(OPPONENTS.get(pairing / 2), pairing & 1, cell);
        if (mishap != null) {
          costly += mishap.costly() ? 1 : 0;
          restarts += mishap.aftermath() == Mishap.Aftermath.RESTARTED ? 1 : 0;
        }
      }
    }
  }

  private @Nullable Mishap playGame(Builtin builtin, int seat, int cell) {
    Player opponent = new BuiltinPlayer(builtin, 0);
    opponent.newMatch(terms.rules(), 0);
    Referee referee =
        new Referee(terms.rules(), seat == 0 ? bot : opponent, seat == 0 ? opponent : bot);
    referee.play(
        terms.grid().n(cell),
        terms.grid().m(cell),
        Seeds.round(Seeds.match(terms.seed(), "", builtin.label()), seat));
    pending.choice(Entry.GAME);
    pending.choice(builtin);
    pending.number(seat);
    write(referee, true);
    return referee.mishap();
  }

  private void write(Referee referee, boolean detailed) {
    referee.transcript(detailed).write(pending);
    Mishap mishap = referee.mishap();
    deaths += mishap != null && mishap.aftermath() == Mishap.Aftermath.DEAD ? 1 : 0;
    if (pending.size() >= CHUNK_BYTES) {
      recording.transcripts(pending.toBytes());
      pending.clear();
    }
  }
}
