package dev.ishitori.game.match;

import dev.ishitori.common.wire.Encoder;
import dev.ishitori.game.Range;
import dev.ishitori.game.Seeds;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Plays one slice of a match. */
public final class SlicePlay {
  /** Keeps a worker's own memory small beside the bots', however large the grid is. */
  private static final int MAX_CELLS = 1 << 16;

  /**
   * Transcripts are passed on in chunks, so that neither messages nor memory grow with the games.
   */
  private static final int CHUNK_BYTES = 1 << 18;

  private final MatchSettings settings;
  private final Slice slice;
  private final Referee referee;
  private final SeatRecorder first;
  private final SeatRecorder second;
  private final Recording recording;
  private final Encoder transcripts = new Encoder();
  private final int[] firstWins;

  private SlicePlay(MatchSettings settings, Slice slice, Referee referee, Recording recording) {
    this.settings = settings;
    this.slice = slice;
    this.referee = referee;
    this.first = new SeatRecorder(referee, 0);
    this.second = new SeatRecorder(referee, 1);
    this.recording = recording;
    this.firstWins =
        new int[(int) Math.min(slice.games(), Math.min(settings.grid().cells(), MAX_CELLS))];
  }

  /**
   * Plays until the slice ends, or until one bot has had {@code --max-faults} costly faults in it.
   */
  public static void play(
      MatchSettings settings,
      MoveGrader grader,
      Slice slice,
      Player first,
      Player second,
      Recording recording) {
    Referee referee = new Referee(grader, first, second);
    referee.newMatch(slice.key());

    new SlicePlay(settings, slice, referee, recording).playAll();
  }

  private void playAll() {
    int[] costlyFaults = new int[2];
    long from = slice.from();
    while (from < slice.to()) {
      long end =
          settings.grid().cells() > MAX_CELLS ? Math.min(slice.to(), from + MAX_CELLS) : slice.to();
      long to = playTally(from, end);
      Fault costly = endsTally(referee.faultCause()) ? referee.fault(true) : null;
      int used = (int) Math.min(firstWins.length, to - from);
      recording.tally(
          new Tally(
              from, to, PackedCounts.of(firstWins, used), first.drain(), second.drain(), costly));
      Arrays.fill(firstWins, 0, used, 0);
      from = to;
      if (costly != null && settings.limits().isOut(++costlyFaults[costly.seat()])) {
        break;
      }
    }
    passOnTranscripts(1);
    recording.finish();
  }

  private void passOnTranscripts(int leastBytes) {
    if (transcripts.size() >= leastBytes) {
      recording.transcripts(transcripts.toBytes());
      transcripts.clear();
    }
  }

  /** Returns the number of the first game that was not played. */
  private long playTally(long from, long end) {
    Range ns = settings.grid().ns();
    Range ms = settings.grid().ms();
    int column = 0;
    int row = 0;
    long round = 0;
    long roundKey = 0;
    int slot = 0;
    for (long game = from; game < end; game++) {
      // Stepping through the grid saves three divisions a game.
      if (game == from || settings.drawn()) {
        int cell = settings.cell(game);
        column = cell % ns.size();
        row = cell / ns.size();
        round = settings.round(game);
        roundKey = Seeds.round(slice.key(), round);
      } else if (++column == ns.size()) {
        column = 0;
        if (++row == ms.size()) {
          row = 0;
          roundKey = Seeds.round(slice.key(), ++round);
        }
      }
      if (!playGame(ns.get(column), ms.get(row), roundKey, slot, game + 1 == end)) {
        return game + 1;
      }
      slot = slot + 1 == firstWins.length ? 0 : slot + 1;
    }
    return end;
  }

  /** Returns whether the tally goes on. */
  private boolean playGame(int n, int m, long roundKey, int slot, boolean last) {
    int winner = referee.play(n, m, roundKey);
    firstWins[slot] += 1 - winner;
    first.noteGame();
    second.noteGame();
    if (settings.transcripts()) {
      // A replay ends with the game that it shows, and needs the words for its fault.
      referee.transcript(last).write(transcripts);
      passOnTranscripts(CHUNK_BYTES);
    }
    FaultCause faultCause = referee.faultCause();
    if (faultCause != null) {
      (winner == 0 ? second : first).noteFault(faultCause, n);
    }
    return !endsTally(faultCause);
  }

  private boolean endsTally(@Nullable FaultCause faultCause) {
    return faultCause != null && faultCause.costly() && settings.limits().maxFaults() > 0;
  }
}
