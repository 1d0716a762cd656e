package dev.ishitori.guard.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.common.wire.Encoder;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.guard.runtime.Buffers;
import dev.ishitori.guard.runtime.FixedSystem;
import dev.ishitori.guard.runtime.Meter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a whole program. It is the program's standard input: a read that finds no line ends
 * the turn, and waits for the parent.
 */
final class ConsoleGame extends InputStream {
  private final MessagePipe link;
  private final Outbox outbox;
  private final LoadedBot program;
  private final int maxOutput;

  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
  private boolean endless;
  private boolean over;

  ConsoleGame(MessagePipe link, Outbox outbox, LoadedBot program, int maxOutput) {
    this.link = link;
    this.outbox = outbox;
    this.program = program;
    this.maxOutput = maxOutput;
  }

  void play(long key) {
    PrintStream screen = new Screen();
    System.setIn(this);
    System.setOut(screen);
    System.setErr(screen);
    Buffers.forget();
    FaultCause end = program.runMain(key);
    if (over) {
      outbox.send(Message.Type.READY);
    } else {
      sendLastTurn(end);
    }
  }

  private void sendLastTurn(@Nullable FaultCause end) {
    Meter.nextTurn();
    Buffers.flush();
    Meter.drainVerdict();
    if (endless) {
      send(TurnReport.State.ENDLESS, 0, null);
    } else if (end == null || end.kind() == FaultKind.EXIT) {
      send(TurnReport.State.EXITED, end == null ? 0 : FixedSystem.exitStatus(), null);
    } else {
      send(TurnReport.State.FAILED, 0, end);
    }
  }

  private void send(TurnReport.State state, int status, @Nullable FaultCause fault) {

    Encoder out = new Encoder();
    boolean timed = program.state().timedItsThinking();
    new TurnReport(printed.toByteArray(), state, status, timed, fault).write(out);
    outbox.send(Message.Type.TURN, out.toBytes());
    outbox.flush();
    printed.reset();
  }

  @Override
  public int read() throws IOException {
    awaitLine();
    return line.read();
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    awaitLine();
    return line.read(bytes, offset, length);
  }

  @Override
  public int available() {
    return line.available();
  }

  private void awaitLine() throws IOException {
    if (line.available() > 0) {
      return;
    }
    Buffers.flush();
    if (!isStopped()) {
      send(TurnReport.State.WAITS, 0, null);
      Message next = link.receive();
      over = next.type() != Message.Type.LINE;
      if (!over) {
        line = new ByteArrayInputStream((next.decoder().text() + "\n").getBytes(UTF_8));
        Meter.nextTurn();
        return;
      }
    }
    throw Meter.gameOver();
  }

  /** A stopped program still runs its {@code finally} blocks, which must have no effect. */
  private boolean isStopped() {
    return over || endless || Meter.fuel < 0;
  }

  private void print(byte[] bytes, int offset, int length) {
    if (!isStopped()) {
      int room = maxOutput - printed.size();
      printed.write(bytes, offset, Math.min(length, room));
      endless = length > room;
    }
    if (isStopped()) {
      throw Meter.gameOver();
    }
  }

  /** Standard output and error, which a person sees as one. */
  private final class Screen extends PrintStream {
    Screen() {
      super(
          new OutputStream() {
            @Override
            public void write(int b) {
              write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
              ConsoleGame.this.print(bytes, offset, length);
            }
          },
          true,
          UTF_8);
    }

    /** To close one of the two must not close the other. */
    @Override
    public void close() {}
  }
}
