package dev.ishitori.bot.java;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.Logs;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.common.wire.GarbledData;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.guard.worker.Message;
import dev.ishitori.guard.worker.TurnReport;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A whole Java program, alone in a worker that runs its {@code main} once for each game. */
final class JavaConsole implements ConsoleSession {
  private final Workers workers;
  private final MatchSettings settings;
  private final int id;
  private final JavaProgram program;
  private final Logs logs;
  private @Nullable WorkerProcess worker;
  private boolean waits;
  private boolean timedItsThinking;

  /** Whether this is the worker's first game, any turn of which may load classes. */
  private boolean cold;

  /**
   * A trusted program can catch the error that should unwind it. Then each game needs a new worker.
   */
  private boolean unwinds = true;

  JavaConsole(Workers workers, MatchSettings settings, int id, JavaProgram program, Logs logs) {
    this.workers = workers;
    this.settings = settings;
    this.id = id;
    this.program = program;
    this.logs = logs;
  }

  @Override
  public Turn start(long key) {
    if (waits) {
      leaveGame();
    }
    cold = worker == null;
    worker = worker == null ? workers.forBot(program) : worker;
    Encoder out = new Encoder();
    out.number(id);
    out.number(MAX_OUTPUT);
    out.number(key);
    return ask(Message.Type.RUN_MAIN, out, Limits.SET_UP_TIME);
  }

  @Override
  public Turn type(String line) {
    Encoder out = new Encoder();
    out.text(line);
    return ask(Message.Type.LINE, out, 1);
  }

  /** Whatever the program does on its way out is no fault, as the game is over. */
  private void leaveGame() {
    WorkerProcess process = requireNonNull(worker);
    try {
      if (unwinds) {
        process.ask(
            Message.Type.LEAVE,
            new Encoder(),
            Message.Type.READY,
            JavaSession.RENEWAL_MILLIS,
            logs);
      }
    } catch (IOException | GarbledData e) {
      unwinds = false;
    }
    if (!unwinds) {
      close();
    }
  }

  private Turn ask(Message.Type type, Encoder body, int moves) {
    WorkerProcess process = requireNonNull(worker);
    try {
      process.install(settings, id, program);
      long millis =
          moves * settings.limits().moveMillis() + (cold ? JavaSession.WARM_UP_MILLIS : 0);
      TurnReport report = TurnReport.read(process.ask(type, body, Message.Type.TURN, millis, logs));
      timedItsThinking |= report.timedItsThinking();
      Turn turn =
          switch (report.state()) {
            case WAITS, FAILED -> new Turn(report.output(), report.fault());
            case EXITED -> Turn.exited(report.output(), report.status());
            case ENDLESS -> Turn.endless(report.output());
          };
      waits = turn.end() == null;
      return turn;
    } catch (IOException | GarbledData e) {
      worker = null;
      waits = false;
      return new Turn(
          new byte[0], process.endAfterFault(program.image().guarded(), settings.limits()));
    }
  }

  @Override
  public Set<Doubt> doubts() {
    return timedItsThinking ? Set.of(Doubt.CLOCK) : Set.of();
  }

  @Override
  public void close() {
    if (worker != null) {
      worker.close();
      worker = null;
    }
    waits = false;
  }
}
