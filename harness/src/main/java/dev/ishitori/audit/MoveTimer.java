package dev.ishitori.audit;

import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.BuiltinPlayer;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Player;
import dev.ishitori.game.match.Referee;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/**
 * Times a bot's moves in games of their own, which count for nothing else. Every bot plays the same
 * lap of games against the random bot, over and over, alone in a new process.
 */
public final class MoveTimer implements AutoCloseable {
  private static final int LAP = 32;

  /** Warming up takes this long, and so does measuring, which then finishes its lap. */
  private static final long PHASE_NANOS = 500_000_000;

  /** A slow bot finishes only its game. */
  private static final long MOST_NANOS = 5_000_000_000L;

  /** Steps of irrational size spread even a lap's first few games over the whole grid. */
  private static final double N_STEP = 0.618034;

  private static final double M_STEP = 0.414214;

  private final Host host;
  private final MatchSettings settings;
  private final BotSession session;
  private final Referee referee;
  private final Laps laps = new Laps();
  private LongConsumer nanos = unused -> {};

  private MoveTimer(Host host, MatchSettings settings, Program bot) {
    this.host = host;
    this.settings = settings;
    session = bot.open(host, settings, 0, Logs.NONE);
    referee = new Referee(settings.rules(), new Timed(), new BuiltinPlayer(Builtin.RANDOM, 0));
    referee.newMatch(key());
  }

  /** Times one bot, after it has warmed up. */
  public static Timing measure(Host host, MatchSettings settings, Program bot) {
    try (MoveTimer timer = new MoveTimer(host, settings, bot)) {
      measure(List.of(timer));
      return timer.laps.timing();
    }
  }

  /** Times two bots game by game in turn, so that a drifting machine slows both alike. */
  static Slowdown sideBySide(Host host, MatchSettings settings, Program old, Program next) {
    try (MoveTimer before = new MoveTimer(host, settings, old);
        MoveTimer after = new MoveTimer(host, settings, next)) {
      measure(List.of(before, after));
      return new Slowdown(before.laps.timing().mean(), after.laps.timing().mean());
    }
  }

  private static void measure(List<MoveTimer> timers) {
    warmUp(timers);
    long began = System.nanoTime();
    for (int game = 0; goesOn(game, began, timers.size()); game++) {
      for (MoveTimer timer : timers) {
        LongStream.Builder moves = LongStream.builder();
        timer.play(game, moves);
        timer.laps.add(game % LAP, moves.build().toArray());
      }
    }
  }

  private static void warmUp(List<MoveTimer> timers) {
    // The first game starts the process, which is no warming up.
    timers.forEach(timer -> timer.play(0, unused -> {}));
    long end = System.nanoTime() + timers.size() * PHASE_NANOS;
    for (int game = 1; System.nanoTime() - end < 0; game++) {
      for (MoveTimer timer : timers) {
        timer.play(game, unused -> {});
      }
    }
  }

  private static boolean goesOn(int game, long began, int bots) {
    return System.nanoTime() - began < bots * (game % LAP == 0 ? PHASE_NANOS : MOST_NANOS);
  }

  private void play(int game, LongConsumer times) {
    host.processes().requireOpen();
    nanos = times;
    int place = game % LAP;
    referee.play(
        pick(settings.grid().ns(), place * N_STEP),
        pick(settings.grid().ms(), place * M_STEP),
        Seeds.round(key(), place));
  }

  /** Counts down from the largest, so that the first game has a move if any game has. */
  private static int pick(Range range, double turns) {
    return range.get(range.size() - 1 - (int) (turns % 1 * range.size()));
  }

  private long key() {
    return Seeds.match(settings.seed(), "", "timings");
  }

  @Override
  public void close() {
    session.close();
  }

  /** The bot as the referee sees it. */
  private final class Timed implements Player {
    @Override
    public void newMatch(Ruleset rules, long key) {
      session.newMatch(rules, key);
    }

    @Override
    public boolean newGame(int stones, int m, boolean movesFirst, long key) {
      return session.newGame(stones, m, movesFirst, key);
    }

    @Override
    public long take(int stones, int m) {
      return session.timedTake(stones, m, nanos);
    }

    @Override
    public boolean learns() {
      return session.learns();
    }

    @Override
    public void gameOver(boolean won) {
      session.gameOver(won);
    }

    @Override
    public FaultCause faultCause() {
      return session.faultCause();
    }
  }
}
