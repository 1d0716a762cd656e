package dev.ishitori.bot.pool;

import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.MoveGrader;
import dev.ishitori.game.match.Player;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Slice;
import dev.ishitori.game.match.SlicePlay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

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

  private final Host host;
  private final List<Program> programs;
  private final Logs logs;
  private final SharedWorker shared;
  private final Map<Ruleset, MoveGrader> graders = new HashMap<>();

  /** Sessions between matches, the longest idle first. */
  private final List<IdleSession> idle = new ArrayList<>();

  private record IdleSession(int id, MatchSettings settings, BotSession session, long bytes) {}

  /** Makes a slot for bots that are numbered by their place in {@code programs}. */
  public WorkerSlot(SharedWorker.Source host, List<Program> programs, Logs logs) {
    this.host = host;
    this.shared = host.newSharedWorker(programs, logs);
    this.programs = programs;
    this.logs = logs;
  }

  /** Plays slices in order. {@code recordings} is asked once for each attempt at one. */
  public void play(
      MatchSettings settings, List<Slice> slices, Function<Slice, Recording> recordings) {
    int most = slices.size();
    for (int next = 0; next < slices.size(); ) {
      int end = next;
      while (end < slices.size() && end - next < most && isShareable(slices.get(end))) {
        end++;
      }
      boolean apart = end == next;
      if (!apart) {
        SharedWorker.Attempt attempt = shared.play(settings, slices.subList(next, end), recordings);
        next += attempt.finished();
        // A worker that dies takes unsent results with it, so the culprit may be a later slice.
        boolean certain = attempt.end() == FaultKind.TIMEOUT || end - next == 1;
        apart = attempt.end() != null && certain;
        most = attempt.end() == null ? most : 1;
      }
      if (apart) {
        Slice slice = slices.get(next++);
        playApart(settings, slice, recordings.apply(slice));
      }
    }
  }

  private void playApart(MatchSettings settings, Slice slice, Recording recording) {
    MoveGrader grader = graders.computeIfAbsent(settings.rules(), MoveGrader::new);
    seat(
        settings,
        slice.first(),
        first ->
            seat(
                settings,
                slice.second(),
                second -> SlicePlay.play(settings, grader, slice, first, second, recording)));
  }

  /**
   * Runs an audit's {@link Questioner}, with the bot alone in the worker. Its process is not kept.
   */
  public void question(
      MatchSettings settings, int id, int samples, Supplier<Recording> recordings) {
    if (shared.takes(id) && shared.question(settings, id, samples, recordings.get())) {
      return;
    }
    try (BotSession bot = session(settings, id)) {
      Questioner.run(settings, samples, bot, recordings.get());
    }
  }

  /** Lends out a bot for one match that the parent referees. */
  public void seat(MatchSettings settings, int id, Consumer<Player> user) {
    BotSession session = session(settings, id);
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
      idle.add(new IdleSession(id, settings, session, session.idleBytes()));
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
      if (bytes + each.bytes > (2L * each.settings.limits().memoryMegabytes()) << 20) {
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

  private BotSession session(MatchSettings settings, int id) {
    for (int i = 0; i < idle.size(); i++) {
      if (idle.get(i).id == id && idle.get(i).settings.equals(settings)) {
        return idle.remove(i).session;
      }
    }
    return programs.get(id).open(host, settings, id, logs);
  }

  private boolean isShareable(Slice slice) {
    return shared.takes(slice.first()) && shared.takes(slice.second());
  }

  @Override
  public void close() {
    shared.close();
    for (IdleSession each : idle) {
      each.session.close();
    }
    idle.clear();
  }

  public ConsoleSession openConsole(MatchSettings settings, int id) {
    return programs.get(id).openConsole(host, settings, id, logs);
  }
}
