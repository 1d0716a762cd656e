package dev.ishitori.guard.worker;

import static java.util.Objects.requireNonNull;

import dev.ishitori.api.Bot;
import dev.ishitori.api.Rules;
import dev.ishitori.game.Draws;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.Player;
import dev.ishitori.game.match.SeatGame;
import dev.ishitori.guard.runtime.BotState;
import dev.ishitori.guard.runtime.FaultError;
import dev.ishitori.guard.runtime.Meter;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A Java bot inside this worker. */
final class LoadedBot implements Player {
  private static final Bot NOBODY = (stones, m) -> 0;

  private final Image image;
  private final BotState state;
  private final Outbox outbox;
  private boolean reachedForbidden;
  private final long budget;
  private final long setUpBudget;

  /** A move that is stopped after more steps took far longer than an endless loop. */
  private final long slowSteps;

  private Ruleset rules = Rulesets.of(Rules.MISERE);
  private @Nullable Supplier<?> factory;
  private Bot bot = NOBODY;
  private long steps;

  /** A reader in a static field tries the keyboard only once in a match. */
  private boolean readKeyboard;

  private @Nullable FaultCause faultCause;
  private boolean failedAfterGame;

  /** The JVM runs a failed initialiser only once, and then says only that it failed. */
  private @Nullable Throwable failedInitialiser;

  LoadedBot(int id, Image image, Limits limits, Outbox outbox) {
    this.outbox = outbox;
    this.image = image;
    this.state = new BotState(id, image.resources(), image.stateless());
    this.budget = limits.maxSteps();
    this.setUpBudget = limits.setUpSteps();
    this.slowSteps = 10 * limits.loopSteps();
  }

  BotState state() {
    return state;
  }

  @Override
  public void newMatch(Ruleset rules, long key) {
    this.rules = rules;
    readKeyboard = false;
    bot = NOBODY;
    faultCause = null;
    failedAfterGame = false;
    state.newMatch();
    if (image.reload()) {
      factory = null;
      failedInitialiser = null;
    }
  }

  @Override
  public boolean newGame(int stones, int m, boolean movesFirst, long key) {
    if (failedAfterGame) {
      failedAfterGame = false;
      return false;
    }
    state.newGame(key);
    try {
      bot = NOBODY;
      Meter.beginSetUp(state);
      Bot made = (Bot) factory().get();
      if (Meter.fuel >= 0) {
        Meter.fuel = setUpBudget;
        made.newGame(
            new SeatGame(stones, rules.maxTake(stones, m), movesFirst, rules, state.random()));
        bot = made;
        if (Meter.fuel >= 0) {
          return true;
        }
      }
      fail(null);
    } catch (Throwable thrown) {
      fail(thrown);
    }
    return false;
  }

  /**
   * Runs a whole program from fresh state. Returns what stopped it, or null if its main returned.
   */
  @Nullable FaultCause runMain(long key) {
    newMatch(rules, key);
    // Nothing renews a trusted program's static fields in place.
    factory = image.guarded() ? factory : null;
    state.newGame(key);
    try {
      Meter.beginSetUp(state);
      Object unused = factory().get();
      if (Meter.fuel < 0) {
        fail(null);
      }
    } catch (Throwable thrown) {
      fail(thrown);
    }
    return faultCause;
  }

  private Supplier<?> factory() throws ReflectiveOperationException {
    return factory == null ? load() : factory;
  }

  private Supplier<?> load() throws ReflectiveOperationException {
    BotLoader loader = new BotLoader(image);
    if (!image.guarded()) {
      Thread.currentThread().setContextClassLoader(loader);
    }
    factory = loader.factory();
    return factory;
  }

  @Override
  public long take(int stones, int m) {
    Meter.begin(state, budget);
    Throwable thrown = null;
    try {
      int take = bot.take(stones, rules.maxTake(stones, m));
      long left = Meter.fuel;
      if (left >= 0) {
        steps += budget - left;
        return take;
      }
    } catch (Throwable e) {
      thrown = e;
    }
    // A bot that was stopped has no fuel left, however little it had used.
    boolean stopped = Meter.fuel < 0;
    long used = stopped ? 0 : budget - Meter.fuel;
    readKeyboard = Keyboard.wasReadInThisCall() || (readKeyboard && !image.stateless());
    steps += used + fail(thrown);
    return NO_ANSWER;
  }

  @Override
  public boolean stateless() {
    return image.stateless();
  }

  @Override
  public boolean learns() {
    return image.learns();
  }

  @Override
  public void gameOver(boolean won) {
    if (!learns()) {
      return;
    }
    Bot told = bot;
    bot = NOBODY;
    Meter.beginSetUp(state);
    Throwable thrown = null;
    try {
      told.gameOver(won);
    } catch (Throwable e) {
      thrown = e;
    }
    if (thrown != null || Meter.fuel < 0) {
      fail(thrown);
      FaultCause cause = faultCause();
      faultCause =
          new FaultCause(
              cause.kind(),
              cause.aftermath(),
              () -> "after the game before: " + cause.detail().get());
      failedAfterGame = true;
    }
  }

  @Override
  public Set<Doubt> doubts() {
    return state.timedItsThinking() ? Set.of(Doubt.CLOCK) : Set.of();
  }

  /** Notes why the last call failed, and returns the steps that its fault costs. */
  private long fail(@Nullable Throwable thrown) {
    FaultError verdict = Meter.drainVerdict();
    Throwable cause = verdict != null ? verdict : requireNonNull(thrown);
    if (failedInitialiser != null && isAftermathOfInitialiser(cause)) {
      cause = failedInitialiser;
    } else if (Meter.takeInitialiserFailed()) {
      failedInitialiser = cause;
    }
    FaultKind kind = kindOf(cause);
    if (kind == FaultKind.FORBIDDEN && !reachedForbidden) {
      reachedForbidden = true;
      outbox.forbidden(state.id());
    }
    Throwable explained = cause;
    String advice =
        readKeyboard && bot != NOBODY && kind != FaultKind.FORBIDDEN ? Keyboard.ADVICE : "";
    long stepsAtFault = cause instanceof FaultError stop ? stop.steps() : 0;
    FaultCause.Aftermath aftermath =
        stepsAtFault > slowSteps ? FaultCause.Aftermath.SLOW : FaultCause.Aftermath.NONE;
    faultCause = new FaultCause(kind, aftermath, () -> explain(explained) + advice);
    return stepsAtFault;
  }

  private static FaultKind kindOf(Throwable cause) {
    if (cause instanceof FaultError stop) {
      return stop.kind();
    }
    return cause instanceof OutOfMemoryError ? FaultKind.MEMORY : FaultKind.EXCEPTION;
  }

  private static boolean isAftermathOfInitialiser(Throwable thrown) {
    return thrown.getClass() == NoClassDefFoundError.class
        && String.valueOf(thrown.getMessage()).startsWith("Could not initialize");
  }

  private String explain(Throwable thrown) {
    Meter.begin(state, budget);
    String words = Explanation.of(thrown);
    Meter.drainVerdict();
    return words;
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
    return state.random().drainDrawn() || !image.guarded();
  }

  @Override
  public boolean isSteerable() {
    return image.guarded();
  }

  @Override
  public long take(int stones, int m, Draws draws) {
    state.random().steer(draws);
    long take = take(stones, m);
    state.random().steer(null);
    return take;
  }
}
