package dev.ishitori.bot.java;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.Logs;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.common.wire.GarbledData;
import dev.ishitori.game.Draws;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.guard.worker.Answer;
import dev.ishitori.guard.worker.Message;
import java.io.IOException;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A Java bot alone in a worker of its own, so that whatever happens to the worker is that bot's
 * doing.
 */
final class JavaSession implements BotSession {
  /** Added to a new JVM's first calls, which load classes and link lambdas. */
  static final long WARM_UP_MILLIS = 250;

  static final long RENEWAL_MILLIS = 5_000;

  private final Workers workers;
  private final MatchSettings matchSettings;
  private final int id;
  private final JavaProgram program;
  private final Logs logs;
  private @Nullable WorkerProcess worker;

  private int setUpTime = Limits.SET_UP_TIME;
  private int calls;
  private long steps;
  private boolean chance;
  private boolean timedItsThinking;
  private @Nullable FaultCause faultCause;

  /** Whether the worker died in {@link #gameOver}, and so cannot fail the next game itself. */
  private boolean diedAfterGame;

  JavaSession(
      Workers workers, MatchSettings matchSettings, int id, JavaProgram program, Logs logs) {
    this.workers = workers;
    this.matchSettings = matchSettings;
    this.id = id;
    this.program = program;
    this.logs = logs;
  }

  @Override
  public void newMatch(Ruleset rules, long key) {
    diedAfterGame = false;
    WorkerProcess process = worker;
    if (process == null || !program.image().guarded()) {
      // Only a new JVM undoes what a trusted bot may have done.
      close();
      return;
    }
    Encoder out = new Encoder();
    out.number(id);
    out.number(key);
    calls = 0;
    try {
      process.ask(Message.Type.NEW_MATCH, out, Message.Type.READY, RENEWAL_MILLIS, logs);
    } catch (IOException | GarbledData e) {
      // The bot has not been called in this match, so it gets a new worker and no fault.
      worker = null;
      process.endAfterFailure();
    }
  }

  @Override
  public boolean endMatch() {
    setUpTime = Limits.SET_UP_TIME;
    steps = 0;
    chance = false;
    return worker != null && program.image().guarded();
  }

  @Override
  public boolean newGame(int stones, int m, boolean movesFirst, long key) {
    if (diedAfterGame) {
      diedAfterGame = false;
      return false;
    }
    Encoder out = question(stones, m);
    out.flag(movesFirst);
    out.number(key);
    boolean ready = ask(Message.Type.NEW_GAME, out, setUpTime, details -> {}) != NO_ANSWER;
    // A bot that hangs while it is set up must not cost the run twice as much as one that hangs in
    // a move.
    setUpTime = !ready && faultCause().kind() == FaultKind.TIMEOUT ? 1 : setUpTime;

    return ready;
  }

  @Override
  public long take(int stones, int m) {
    return timedTake(stones, m, nanos -> {});
  }

  @Override
  public boolean stateless() {
    return program.stateless();
  }

  @Override
  public boolean learns() {
    return program.image().learns();
  }

  @Override
  public void gameOver(boolean won) {
    if (learns() && worker != null) {
      Encoder out = new Encoder();
      out.number(id);
      out.flag(won);
      diedAfterGame = ask(Message.Type.GAME_OVER, out, setUpTime, details -> {}) == NO_ANSWER;
    }
  }

  @Override
  public Set<Doubt> doubts() {
    return timedItsThinking ? Set.of(Doubt.CLOCK) : Set.of();
  }

  @Override
  public long timedTake(int stones, int m, LongConsumer nanos) {
    return ask(Message.Type.TAKE, question(stones, m), 1, time -> nanos.accept(time.number()));
  }

  private Encoder question(int stones, int m) {
    Encoder out = new Encoder();
    out.number(id);
    out.number(stones);
    out.number(m);
    return out;
  }

  /** Calls the bot. If its worker answers, {@code details} reads what that kind of call adds. */
  private long ask(Message.Type type, Encoder question, int moves, Consumer<Decoder> details) {
    if (worker == null) {
      worker = workers.forBot(program);
      calls = 0;
    }
    WorkerProcess process = worker;
    try {
      process.install(matchSettings, id, program);
      long millis = moves * matchSettings.limits().moveMillis() + (calls < 2 ? WARM_UP_MILLIS : 0);
      Decoder reply = process.ask(type, question, Message.Type.ANSWER, millis, logs);
      calls = Math.min(2, calls + 1);
      Answer answer = Answer.read(reply);
      if (answer.take() == NO_ANSWER && answer.faultCause() == null) {
        throw new GarbledData();
      }
      details.accept(new Decoder(reply.bytes()));
      steps += answer.steps();
      chance |= answer.chance();
      timedItsThinking |= answer.timedItsThinking();
      faultCause = answer.faultCause();
      return answer.take();
    } catch (IOException | GarbledData e) {

      worker = null;
      faultCause = process.endAfterFault(program.image().guarded(), matchSettings.limits());
      return NO_ANSWER;
    }
  }

  @Override
  public FaultCause faultCause() {
    return requireNonNull(faultCause);
  }

  @Override
  public long drainSteps() {
    long taken = steps;
    steps = 0;
    return taken;
  }

  @Override
  public boolean drainChance() {
    boolean taken = chance;
    chance = false;
    return taken;
  }

  @Override
  public void close() {
    if (worker != null) {
      worker.close();
      worker = null;
    }
  }

  @Override
  public boolean isSteerable() {
    return program.image().guarded();
  }

  @Override
  public long take(int stones, int m, Draws draws) {
    if (!isSteerable()) {
      return take(stones, m);
    }
    Encoder out = question(stones, m);
    draws.write(out);
    return ask(Message.Type.STEERED_TAKE, out, 1, drawn -> note(drawn, draws));
  }

  private static void note(Decoder drawn, Draws draws) {
    if (drawn.flag()) {
      draws.noteUnbounded();
    }
    while (drawn.hasMore()) {
      draws.next(drawn.natural());
    }
  }
}
