package dev.ishitori.game.match;

import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one seat did over a {@link Tally}.
 *
 * @param misplayed the won positions in which it blundered or made a fault
 * @param chance whether another seed could have changed its answers
 * @param blunder of the games that it lost by a blunder, the earliest with the smallest pile. An
 *     old run has its shortest game with any blunder
 */
public record SeatTally(
    long moves,
    long steps,
    long wonPositions,
    long misplayed,
    boolean chance,
    List<FaultCount> faults,
    @Nullable Transcript blunder) {
  void write(Encoder out) {
    out.number(moves);
    out.number(steps);
    out.number(wonPositions);
    out.number(misplayed);
    out.flag(chance);
    writeFaults(faults, out);
    out.flag(blunder != null);
    if (blunder != null) {
      blunder.write(out);
    }
  }

  static SeatTally read(Decoder in) {
    return new SeatTally(
        in.number(),
        in.number(),
        in.number(),
        in.number(),
        in.flag(),
        readFaults(in),
        in.flag() ? Transcript.read(in) : null);
  }

  static void writeFaults(List<FaultCount> faults, Encoder out) {
    out.number(faults.size());
    for (FaultCount fault : faults) {
      out.choice(fault.kind());
      out.number(fault.count());
      out.number(fault.n());
      out.number(fault.m());
      out.number(fault.stones());
      out.text(fault.detail());
    }
  }

  static List<FaultCount> readFaults(Decoder in) {
    List<FaultCount> faults = new ArrayList<>(0);
    for (int left = in.count(); left > 0; left--) {
      faults.add(
          new FaultCount(
              in.choice(FaultKind.values()),
              in.number(),
              in.natural(),
              in.natural(),
              in.natural(),
              in.text()));
    }
    return faults;
  }
}
