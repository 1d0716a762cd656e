package dev.ishitori.bot.java;

import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.builtin.BuiltinProgram;
import dev.ishitori.bot.pool.SharedWorker;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.common.wire.GarbledData;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Slice;
import dev.ishitori.game.match.Tally;
import dev.ishitori.guard.worker.Heartbeat;
import dev.ishitori.guard.worker.Message;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A worker JVM for built-ins and guarded bots, which is started when it is first needed. */
final class SharedJvm implements SharedWorker {
  private final Workers workers;
  private final List<Program> programs;
  private final Logs logs;

  /** Without one the parent plays the built-ins, which is sooner done than starting a JVM. */
  private final boolean hasGuardedBot;

  private @Nullable WorkerProcess process;

  SharedJvm(Workers workers, List<Program> programs, Logs logs) {
    this.workers = workers;
    this.programs = programs;
    this.logs = logs;
    hasGuardedBot = programs.stream().anyMatch(SharedJvm::isGuarded);
  }

  @Override
  public boolean takes(int id) {
    Program program = programs.get(id);
    return (program instanceof BuiltinProgram && hasGuardedBot) || isGuarded(program);
  }

  private static boolean isGuarded(Program program) {
    return program instanceof JavaProgram bot && bot.image().guarded();
  }

  @Override
  public Attempt play(
      MatchSettings matchSettings, List<Slice> slices, Function<Slice, Recording> recordings) {
    WorkerProcess worker = worker(matchSettings);
    int finished = 0;
    try {
      Encoder out = new Encoder();
      int sent = 0;
      while (sent < slices.size() && (sent == 0 || !isCrowded(worker, matchSettings))) {
        Slice slice = slices.get(sent++);
        worker.install(matchSettings, slice.first(), programs.get(slice.first()));
        worker.install(matchSettings, slice.second(), programs.get(slice.second()));
        slice.write(out);
      }
      worker.send(Message.Type.SLICES, out);
      for (; finished < sent; finished++) {
        collect(worker, matchSettings, recordings.apply(slices.get(finished)));
      }
      return new Attempt(finished, null);
    } catch (IOException | GarbledData e) {
      process = null;
      return new Attempt(finished, worker.endAfterFailure().kind());
    }
  }

  @Override
  public boolean question(MatchSettings matchSettings, int id, int samples, Recording recording) {
    WorkerProcess worker = worker(matchSettings);
    try {
      worker.install(matchSettings, id, programs.get(id));
      Encoder out = new Encoder();
      out.number(id);
      out.number(samples);
      worker.send(Message.Type.QUESTION, out);
      collect(worker, matchSettings, recording);
      worker.uninstalled(id);
      return true;
    } catch (IOException | GarbledData e) {
      process = null;
      worker.endAfterFailure();
      return false;
    } catch (RuntimeException e) { // The worker is still in the middle of the audit.
      close();
      throw e;
    }
  }

  private void collect(WorkerProcess worker, MatchSettings matchSettings, Recording recording)
      throws IOException {
    long millis = Math.max(matchSettings.limits().moveMillis(), 4 * Heartbeat.PERIOD_MILLIS);
    while (true) {
      Message message = worker.receiveWhilePlaying(millis, logs, recording::pulse);
      switch (message.type()) {
        case TALLY -> recording.tally(Tally.read(message.decoder()));
        case TRANSCRIPTS -> recording.transcripts(message.body());
        case FINISHED -> {
          recording.finish();
          return;
        }
        default -> throw new GarbledData();
      }
    }
  }

  private WorkerProcess worker(MatchSettings matchSettings) {
    if (process != null && isCrowded(process, matchSettings)) {
      close();
    }
    if (process == null) {
      process = workers.forBots(true);
    }
    return process;
  }

  /** Bots' files stay in the worker's heap, and may take an eighth of it. */
  private static boolean isCrowded(WorkerProcess worker, MatchSettings matchSettings) {
    return worker.installedBytes() > (long) matchSettings.limits().memoryMegabytes() << 17;
  }

  @Override
  public void close() {
    if (process != null) {
      process.close();
      process = null;
    }
  }
}
