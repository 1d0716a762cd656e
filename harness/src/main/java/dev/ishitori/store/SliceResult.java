package dev.ishitori.store;

import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.game.match.Tally;
import java.util.ArrayList;
import java.util.List;

/**
 * Consecutive games of one match.
 *
 * @param transcripts what {@link ResultStore#addTranscripts} returned for its games, in order
 */
public record SliceResult(List<Long> transcripts, List<Tally> tallies) {
  private static final int TRANSCRIPTS = 1;
  private static final int TALLY = 2;

  /** Makes one that is yet to be filled. */
  public SliceResult() {
    this(new ArrayList<>(), new ArrayList<>());
  }

  public long from() {
    return tallies.get(0).from();
  }

  public long to() {
    return tallies.get(tallies.size() - 1).to();
  }

  byte[] toBytes() {
    Encoder out = new Encoder();
    Encoder field = new Encoder();
    for (long offset : transcripts) {
      field.clear();
      field.number(offset);
      out.field(TRANSCRIPTS, field);
    }
    for (Tally tally : tallies) {
      field.clear();
      tally.write(field);
      out.field(TALLY, field);
    }
    return out.toBytes();
  }

  static SliceResult read(Decoder in) {
    SliceResult slice = new SliceResult();
    while (in.hasMore()) {
      int tag = in.natural();
      Decoder field = in.field();
      if (tag == TRANSCRIPTS) {
        slice.transcripts.add(field.number());
      } else if (tag == TALLY) {
        slice.tallies.add(Tally.read(field));
      }
    }
    return slice;
  }
}
