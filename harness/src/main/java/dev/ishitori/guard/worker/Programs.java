package dev.ishitori.guard.worker;

import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.match.BuiltinPlayer;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.Player;

/** Sends a built-in or an image to a worker, and makes a player of it there. */
public final class Programs {
  private Programs() {}

  public static void write(Builtin builtin, double noise, Encoder out) {
    out.flag(true);
    out.choice(builtin);
    out.number(Double.doubleToLongBits(noise));
  }

  public static void write(Image image, Encoder out) {
    out.flag(false);
    out.files(image.classes());
    out.files(image.resources());
    out.flag(image.guarded());
    out.flag(image.stateless());
    out.flag(image.reload());
    out.flag(image.learns());
  }

  static Player player(int id, Decoder in, Limits limits, Outbox outbox) {
    return in.flag()
        ? new BuiltinPlayer(in.choice(Builtin.values()), Double.longBitsToDouble(in.number()))
        : new LoadedBot(
            id,
            new Image(in.files(), in.files(), in.flag(), in.flag(), in.flag(), in.flag()),
            limits,
            outbox);
  }
}
