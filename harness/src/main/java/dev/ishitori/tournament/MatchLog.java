package dev.ishitori.tournament;

import dev.ishitori.Listener;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Slice;
import dev.ishitori.game.match.Tally;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.store.ResultStore;
import dev.ishitori.store.SliceResult;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Stores slices in whatever order they finish, and reads matches back in the order of their games.
 */
final class MatchLog {
  private final ResultStore store;
  private final Pairings pairings;
  private final Limits limits;
  private final long games;

  /** The matches that were stored whole, perhaps by a run that cut them elsewhere. */
  private final BitSet complete = new BitSet();

  private final Map<Integer, List<CostlyFault>> costlyFaults = new HashMap<>();

  private record CostlyFault(long game, int seat) {}

  /**
   * How a match ended.
   *
   * @param played the number of games that count as they were played
   * @param last the fault that reached {@code --max-faults} and forfeits the games after those;
   *     else null
   */
  record Ending(long played, @Nullable Fault last) {
    /** Adds to each cell the games that the first seat won because they were forfeited. */
    void addForfeitedTo(int[] firstWins, long rounds) {
      if (last != null && last.seat() == 1) {
        int cells = firstWins.length;
        for (int cell = 0; cell < cells; cell++) {
          long playedInCell = played / cells + (cell < played % cells ? 1 : 0);
          firstWins[cell] += (int) (rounds - playedInCell);
        }
      }
    }

    /** Returns one of the games that were forfeited unplayed. */
    Transcript unplayed(MatchSettings matchSettings, long game) {
      int cell = matchSettings.cell(game);
      return new Transcript(
          matchSettings.grid().n(cell), matchSettings.grid().m(cell), new int[0], last);
    }
  }

  MatchLog(ResultStore store, Pairings pairings, Limits limits, long games) {
    this.store = store;
    this.pairings = pairings;
    this.limits = limits;
    this.games = games;
    Map<Integer, Long> partial = new HashMap<>();
    store.forEachSlice(
        (first, second, slice) -> {
          int match = pairings.matchOfBots(first, second);
          if (match >= 0) {
            noteCostlyFaults(match, slice);
            if (partial.merge(match, slice.to() - slice.from(), Long::sum) == games) {
              partial.remove(match);
              complete.set(match);
            }
          }
        });
  }

  private synchronized void noteCostlyFaults(int match, SliceResult slice) {
    for (Tally tally : slice.tallies()) {
      Fault fault = tally.costly();
      if (fault != null && pairings.isDivisible(match)) {
        costlyFaults
            .computeIfAbsent(match, unused -> new ArrayList<>())
            .add(new CostlyFault(tally.to() - 1, fault.seat()));
      }
    }
  }

  /** Returns whether a slice has yet to be played, and might count. */
  synchronized boolean needs(Slice slice) {
    int match = pairings.matchOfBots(slice.first(), slice.second());
    int[] before = new int[2];
    for (CostlyFault fault : costlyFaults.getOrDefault(match, List.of())) {
      before[fault.seat] += fault.game < slice.from() ? 1 : 0;
    }
    return !complete.get(match)
        && !store.hasSlice(slice.first(), slice.second(), slice.from())
        && !limits.isOut(Math.max(before[0], before[1]));
  }

  Recording recording(Slice slice, Listener progress) {
    SliceResult record = new SliceResult();
    return new Recording() {
      @Override
      public void tally(Tally tally) {
        record.tallies().add(tally);
      }

      @Override
      public void transcripts(byte[] chunk) {
        record.transcripts().add(store.addTranscripts(chunk));
      }

      @Override
      public void finish() {
        store.putSlice(slice.first(), slice.second(), record);
        noteCostlyFaults(pairings.matchOfBots(slice.first(), slice.second()), record);
        progress.advance(slice.games());
      }
    };
  }

  /** Passes on the tallies of a match that count. */
  Ending read(int match, Consumer<Tally> reader) {
    return read(match, reader, offsets -> {});
  }

  /** Passes on a match's first games with their numbers, those that were forfeited unplayed too. */
  void readGames(
      int match, long count, MatchSettings matchSettings, ObjLongConsumer<Transcript> reader) {
    List<Long> chunks = new ArrayList<>();
    Ending ending = read(match, tally -> {}, chunks::addAll);
    long game = 0;
    long stored = Math.min(count, ending.played);
    for (int chunk = 0; chunk < chunks.size() && game < stored; chunk++) {
      for (Decoder in = new Decoder(store.transcripts(chunks.get(chunk)));
          in.hasMore() && game < stored; ) {
        reader.accept(Transcript.read(in), game++);
      }
    }
    for (; game < count; game++) {
      reader.accept(ending.unplayed(matchSettings, game), game);
    }
  }

  private Ending read(int match, Consumer<Tally> tallies, Consumer<List<Long>> chunks) {
    int[] costly = new int[2];
    long played = 0;
    while (played < games) {
      SliceResult slice = slice(match, played);
      chunks.accept(slice.transcripts());
      for (Tally tally : slice.tallies()) {
        tallies.accept(tally);
        played = tally.to();
        Fault fault = tally.costly();
        if (fault != null && limits.isOut(++costly[fault.seat()])) {
          return new Ending(played, fault);
        }
      }
    }
    return new Ending(played, null);
  }

  private SliceResult slice(int match, long from) {
    return store
        .slice(pairings.bot(pairings.first(match)), pairings.bot(pairings.second(match)), from)
        .orElseThrow(
            () ->
                new HarnessFailure(
                    "the journal lacks games that it should hold; play the run again with"
                        + " --overwrite"));
  }
}
