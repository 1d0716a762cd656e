package dev.ishitori.bot.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.builtin.BuiltinProgram;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.common.wire.GarbledData;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.guard.worker.Message;
import dev.ishitori.guard.worker.MessagePipe;
import dev.ishitori.guard.worker.Programs;
import dev.ishitori.process.ChildProcess;
import dev.ishitori.process.ProcessEnd;
import dev.ishitori.process.Processes;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The parent's end of one worker JVM. Its methods throw {@link IOException} when the worker has
 * died, run over its time or sent garbage.
 */
final class WorkerProcess implements AutoCloseable {
  private static final int MAX_MESSAGE_BYTES = 32 << 20;
  private static final long START_MILLIS = 60_000;

  private final ChildProcess child;
  private final MessagePipe link;
  private final StringBuffer errors;
  private final Set<Integer> installed = new HashSet<>();
  private long installedBytes;
  private @Nullable MatchSettings matchSettings;

  private WorkerProcess(ChildProcess child, StringBuffer errors) {
    this.child = child;
    this.errors = errors;
    this.link =
        new MessagePipe(
            child.process().getInputStream(), child.process().getOutputStream(), MAX_MESSAGE_BYTES);
  }

  @SuppressWarnings("JdkObsolete") // Another thread writes the errors.
  static WorkerProcess start(
      Processes processes, ProcessBuilder builder, boolean unconfined, long maxResidentBytes) {
    StringBuffer errors = new StringBuffer();
    WorkerProcess worker;
    try {
      worker =
          new WorkerProcess(
              processes.start(
                  builder,
                  unconfined,
                  maxResidentBytes,
                  bytes -> {
                    if (errors.length() < 500) {
                      errors.append(new String(bytes, UTF_8));
                    }
                  }),
              errors);
    } catch (IOException e) {
      throw new HarnessFailure("start a worker", e);
    }
    try {
      worker.receive(START_MILLIS, (bot, output) -> {});
      return worker;
    } catch (IOException e) {
      worker.child.exitStatus(1_000);
      worker.close();
      processes.requireOpen();
      throw new HarnessFailure("a worker did not start: " + worker.errors());
    }
  }

  /** Sends the settings and a bot, unless the worker has them. */
  void install(MatchSettings newSettings, int id, Program program) throws IOException {
    if (!newSettings.equals(matchSettings)) {
      matchSettings = newSettings;
      Encoder out = new Encoder();
      newSettings.write(out);
      send(Message.Type.SETTINGS, out);
    }
    if (installed.add(id)) {
      Encoder out = new Encoder();
      out.number(id);
      if (program instanceof BuiltinProgram bot) {
        Programs.write(bot.builtin(), bot.noise(), out);
      } else {
        Programs.write(((JavaProgram) program).image(), out);
      }
      installedBytes += out.size();
      send(Message.Type.INSTALL, out);
    }
  }

  /** Notes that the worker has dropped a bot, as it does after an audit. */
  void uninstalled(int id) {
    installed.remove(id);
  }

  long installedBytes() {
    return installedBytes;
  }

  void send(Message.Type type, Encoder body) throws IOException {
    link.send(type, body.toBytes());
  }

  /** Sends a request, and returns the body of the reply, which must be of the given type. */
  Decoder ask(Message.Type type, Encoder body, Message.Type replyType, long millis, Logs logs)
      throws IOException {
    send(type, body);
    Message reply = receive(millis, logs);
    if (reply.type() != replyType) {
      throw new GarbledData();
    }
    return reply.decoder();
  }

  /** Waits for the next message that has content. The worker gets {@code millis} for it. */
  Message receive(long millis, Logs logs) throws IOException {
    return receive(millis, false, logs, () -> {});
  }

  /** As {@link #receive}, but the worker gets {@code millis} for each call of a bot on the way. */
  Message receiveWhilePlaying(long millis, Logs logs, Runnable pulse) throws IOException {
    return receive(millis, true, logs, pulse);
  }

  private Message receive(long millis, boolean renewable, Logs logs, Runnable pulse)
      throws IOException {
    link.flush();
    child.allow(millis);
    return child.await(() -> nextWithContent(millis, renewable, logs, pulse));
  }

  private Message nextWithContent(long millis, boolean renewable, Logs logs, Runnable pulse)
      throws IOException {
    while (true) {
      Message message = link.receive();
      pulse.run();
      switch (message.type()) {
        case ALIVE -> {}
        case PROGRESS -> {
          if (renewable) {
            child.allow(millis);
          }
        }
        case OUTPUT -> {
          Decoder in = message.decoder();
          int id = in.natural();
          if (installed.contains(id)) {
            logs.add(id, in.bytes());
          }
        }
        case FORBIDDEN -> logs.forbidden(message.decoder().natural());
        default -> {
          return message;
        }
      }
    }
  }

  /**
   * Ends the worker after a failure, and returns the fault that it amounts to: timeout, memory or
   * exit.
   */
  ProcessEnd endAfterFailure() {
    FaultKind overrun = child.overrun();
    Integer status = overrun == null ? child.exitStatus(1_000) : null;
    try {
      child.requireOwnDeath(status);
    } finally {
      close();
    }
    if (overrun != null) {
      return new ProcessEnd(overrun, status);
    }
    boolean outOfMemory =
        status != null && status == Jvm.OUT_OF_MEMORY && errors().contains("OutOfMemoryError");
    return new ProcessEnd(outOfMemory ? FaultKind.MEMORY : FaultKind.EXIT, status);
  }

  /** Ends the worker of one bot after a failure, and returns that bot's fault. */
  FaultCause endAfterFault(boolean guarded, Limits limits) {
    ProcessEnd end = endAfterFailure();
    if (end.kind() == FaultKind.EXIT && guarded) {
      // Guarded code cannot end its process, so something else did.
      throw new HarnessFailure("a worker ended with status " + end.status() + " " + errors());
    }
    return end.asFaultCause(limits);
  }

  String errors() {
    return SafeText.clipped(errors.toString().strip(), 500);
  }

  @Override
  public void close() {
    child.close();
  }
}
