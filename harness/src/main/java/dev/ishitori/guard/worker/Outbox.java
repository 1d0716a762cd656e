package dev.ishitori.guard.worker;

import dev.ishitori.common.wire.Encoder;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Tally;
import dev.ishitori.guard.runtime.BotState;
import java.io.IOException;

/** What a worker sends. When the parent can no longer be reached, the worker ends. */
final class Outbox implements Recording {
  private static final byte[] EMPTY = {};

  private final MessagePipe link;

  Outbox(MessagePipe link) {
    this.link = link;
  }

  @Override
  public void tally(Tally tally) {
    Encoder out = new Encoder();
    tally.write(out);
    send(Message.Type.TALLY, out.toBytes());
  }

  @Override
  public void transcripts(byte[] games) {
    send(Message.Type.TRANSCRIPTS, games);
  }

  /** Sends what a bot has printed, if anything. */
  void output(BotState bot) {
    synchronized (link) {
      byte[] printed = bot.drainOutput();
      if (printed.length > 0) {
        Encoder out = new Encoder();
        out.number(bot.id());
        out.bytes(printed);
        send(Message.Type.OUTPUT, out.toBytes());
      }
    }
  }

  void forbidden(int bot) {
    Encoder out = new Encoder();
    out.number(bot);
    send(Message.Type.FORBIDDEN, out.toBytes());
    flush();
  }

  void send(Message.Type type) {
    send(type, EMPTY);
  }

  void send(Message.Type type, byte[] body) {
    try {
      link.send(type, body);
    } catch (IOException e) {
      Runtime.getRuntime().halt(0);
    }
  }

  void flush() {
    try {
      link.flush();
    } catch (IOException e) {
      Runtime.getRuntime().halt(0);
    }
  }
}
