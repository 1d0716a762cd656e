package dev.ishitori.guard.worker;

import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.game.match.FaultCause;
import org.jspecify.annotations.Nullable;

/**
 * What a whole program did until it next waited for input, or stopped.
 *
 * @param status its exit status, if it has exited
 * @param fault what stopped it, if it has failed
 */
@SuppressWarnings("ArrayRecordComponent")
public record TurnReport(
    byte[] output, State state, int status, boolean timedItsThinking, @Nullable FaultCause fault) {
  /** Where the turn has left the program. */
  public enum State {
    WAITS,
    EXITED,
    ENDLESS,
    FAILED
  }

  void write(Encoder out) {
    out.bytes(output);
    out.choice(state);
    new Answer(status, 0, false, timedItsThinking, fault).write(out);
  }

  public static TurnReport read(Decoder in) {
    byte[] output = in.bytes();
    State state = in.choice(State.values());
    Answer end = Answer.read(in);
    return new TurnReport(
        output, state, (int) end.take(), end.timedItsThinking(), end.faultCause());
  }
}
