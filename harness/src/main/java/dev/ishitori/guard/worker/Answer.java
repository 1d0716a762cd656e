package dev.ishitori.guard.worker;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import org.jspecify.annotations.Nullable;

/**
 * A worker's reply to one call of a bot that the parent referees.
 *
 * @param faultCause why there is no take, if there is none
 */
public record Answer(
    long take,
    long steps,
    boolean chance,
    boolean timedItsThinking,
    @Nullable FaultCause faultCause) {
  void write(Encoder out) {
    out.number(take);
    out.number(steps);
    out.flag(chance);
    out.flag(timedItsThinking);
    out.flag(faultCause != null);
    if (faultCause != null) {
      out.choice(faultCause.kind());
      out.flag(faultCause.aftermath() == FaultCause.Aftermath.SLOW);
      out.text(faultCause.detail().get());
    }
  }

  public static Answer read(Decoder in) {
    return new Answer(
        in.number(),
        in.number(),
        in.flag(),
        in.flag(),
        in.flag()
            ? new FaultCause(
                in.choice(FaultKind.values()),
                in.flag() ? FaultCause.Aftermath.SLOW : FaultCause.Aftermath.NONE,
                SafeText.clipped(in.text(), Explanation.MAX_LENGTH))
            : null);
  }
}
