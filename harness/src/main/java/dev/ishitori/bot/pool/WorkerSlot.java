package dev.ishitori.bot.pool;

import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.java.WorkerProcess;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.common.wire.GarbledData;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Player;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Slice;
import dev.ishitori.game.match.SlicePlay;
import dev.ishitori.game.match.Tally;
import dev.ishitori.guard.worker.Heartbeat;
import dev.ishitori.guard.worker.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One of the {@code --jobs}: a long-lived worker that plays whole slices.
 *
 * <p>When that worker dies or stalls, nobody is blamed. The work is done again with each bot in a
 * process of its own and the parent as referee, which is slow but leaves no doubt.
 */
public final class WorkerSlot implements AutoCloseable {
  /** Each may hold a JVM with a full heap, and {@code --jobs} was chosen to fit the memory. */
  private static final int MAX_IDLE_WORKERS = 2;

  /**
   * A round-robin comes back to each only after all the others. Together they may hold as much
   * memory as two bots.
   */
  private static final int MAX_IDLE_DRIVERS = 64;

  private final Workers workers;
  private final List<Program> programs;
  private final Logs logs;
  private @Nullable WorkerProcess shared;

  /** Sessions between matches, the longest idle first. */
  private final List<IdleSession> idle = new ArrayList<>();

  private record IdleSession(int id, MatchSettings matchSettings, BotSession session, long bytes) {}

  /** Makes a slot for bots that are numbered by their place in {@code programs}. */
  public WorkerSlot(Workers workers, List<Program> programs, Logs logs) {
    this.workers = workers;
    this.programs = programs;
    this.logs = logs;
  }

  /** Plays slices in order. {@code recordings} is asked once for each attempt at one. */
  public void play(
      MatchSettings matchSettings, List<Slice> slices, Function<Slice, Recording> recordings) {
    int most = slices.size();
    for (int next = 0; next < slices.size(); ) {
      int end = next;
      while (end < slices.size() && end - next < most && isShareable(slices.get(end))) {
        end++;
      }
      boolean apart = end == next;
      if (!apart) {
        Attempt attempt = playShared(matchSettings, slices.subList(next, end), recordings);
        next += attempt.finished;
        // A worker that dies takes unsent results with it, so the culprit may be a later slice.
        boolean certain = attempt.end == FaultKind.TIMEOUT || end - next == 1;
        apart = attempt.end != null && certain;
        most = attempt.end == null ? most : 1;
      }
      if (apart) {
        Slice slice = slices.get(next++);
        seat(
            matchSettings,
            slice.first(),
            first ->
                seat(
                    matchSettings,
                    slice.second(),
                    second ->
                        SlicePlay.play(
                            matchSettings, slice, first, second, recordings.apply(slice))));
      }
    }
  }

  /**
   * Runs an audit's {@link Questioner}, with the bot alone in the worker. Its process is not kept.
   */
  public void question(
      MatchSettings matchSettings, int id, int samples, Supplier<Recording> recordings) {
    if (WorkerProcess.canShare(programs.get(id))) {
      WorkerProcess worker = worker(matchSettings);
      try {
        worker.install(matchSettings, id, programs.get(id));
        Encoder out = new Encoder();
        out.number(id);
        out.number(samples);
        worker.send(Message.Type.QUESTION, out);
        collect(worker, matchSettings, recordings.get());
        worker.uninstalled(id);
        return;
      } catch (IOException | GarbledData e) {
        shared = null;
        worker.endAfterFailure();
      } catch (RuntimeException e) { // The worker is still in the middle of the audit.
        closeShared();
        throw e;
      }
    }
    try (BotSession bot = session(matchSettings, id)) {
      Questioner.run(matchSettings, samples, bot, recordings.get());
    }
  }

  /** Lends out a bot for one match that the parent referees. */
  public void seat(MatchSettings matchSettings, int id, Consumer<Player> user) {
    BotSession session = session(matchSettings, id);
    boolean keep = false;
    try {
      user.accept(session);
      keep = session.endMatch();
    } finally {
      if (!keep) {
        session.close();
      }
    }
    if (keep) {
      idle.add(new IdleSession(id, matchSettings, session, session.idleBytes()));
      trimIdle();
    }
  }

  private void trimIdle() {
    List<IdleSession> drivers =
        idle.stream().filter(each -> programs.get(each.id).kind() == Program.Kind.PROCESS).toList();
    List<IdleSession> others = idle.stream().filter(each -> !drivers.contains(each)).toList();
    if (others.size() > MAX_IDLE_WORKERS) {
      drop(others.get(0));
    }
    // The latest goes: in a cycle that does not fit, the longest idle is the next to be needed.
    if (drivers.size() > MAX_IDLE_DRIVERS) {
      drop(drivers.get(drivers.size() - 2));
    }
    long bytes = 0;
    for (IdleSession each : drivers.stream().filter(idle::contains).toList()) {
      if (bytes + each.bytes > (2L * each.matchSettings.limits().memoryMegabytes()) << 20) {
        drop(each);
      } else {
        bytes += each.bytes;
      }
    }
  }

  private void drop(IdleSession each) {
    idle.remove(each);
    each.session.close();
  }

  private BotSession session(MatchSettings matchSettings, int id) {
    for (int i = 0; i < idle.size(); i++) {
      if (idle.get(i).id == id && idle.get(i).matchSettings.equals(matchSettings)) {
        return idle.remove(i).session;
      }
    }
    return programs.get(id).open(workers, matchSettings, id, logs);
  }

  private record Attempt(int finished, @Nullable FaultKind end) {}

  private boolean isShareable(Slice slice) {
    return WorkerProcess.canShare(programs.get(slice.first()))
        && WorkerProcess.canShare(programs.get(slice.second()));
  }

  private Attempt playShared(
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
      shared = null;
      return new Attempt(finished, worker.endAfterFailure().kind());
    }
  }

  private void collect(WorkerProcess worker, MatchSettings matchSettings, Recording recording)
      throws IOException {
    while (true) {
      Message message =
          worker.receiveWhilePlaying(
              Math.max(matchSettings.limits().moveMillis(), 4 * Heartbeat.PERIOD_MILLIS),
              logs,
              recording::pulse);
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
    if (shared != null && isCrowded(shared, matchSettings)) {
      closeShared();
    }
    if (shared == null) {
      shared = workers.forBots(true);
    }
    return shared;
  }

  /** Bots' files stay in the worker's heap, and may take an eighth of it. */
  private static boolean isCrowded(WorkerProcess worker, MatchSettings matchSettings) {
    return worker.installedBytes() > (long) matchSettings.limits().memoryMegabytes() << 17;
  }

  @Override
  public void close() {
    closeShared();
    for (IdleSession each : idle) {
      each.session.close();
    }
    idle.clear();
  }

  private void closeShared() {
    if (shared != null) {
      shared.close();
      shared = null;
    }
  }

  public ConsoleSession openConsole(MatchSettings settings, int id) {
    return programs.get(id).openConsole(workers, settings, id, logs);
  }
}
