package dev.ishitori.bot.pool;

import dev.ishitori.bot.Host;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Slice;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A long-lived process that holds many bots and referees them itself, so that no move crosses a
 * pipe. If it dies or stalls, it blames nobody, and is started again for the next work.
 */
public interface SharedWorker extends AutoCloseable {
  /** A host that has shared workers. */
  interface Source extends Host {
    /** Returns a worker for bots that are numbered by their place in {@code programs}. */
    SharedWorker newSharedWorker(List<Program> programs, Logs logs);
  }

  /**
   * How far it came with some slices.
   *
   * @param end how its process ended, if it did
   */
  record Attempt(int finished, @Nullable FaultKind end) {}

  /** Returns whether a bot may be in it: the bot is sure to leave the others alone. */
  boolean takes(int id);

  /** Plays slices in order. It may stop after any of them, when it is full. */
  Attempt play(
      MatchSettings matchSettings, List<Slice> slices, Function<Slice, Recording> recordings);

  /** Questions a bot, and returns whether that came to its end. */
  boolean question(MatchSettings matchSettings, int id, int samples, Recording recording);

  @Override
  void close();
}
