package dev.ishitori.guard.runtime;

import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts the steps and the call depth of the bot that is running. */
@SuppressWarnings({
  "StaticAssignmentOfThrowable",
  "DoNotCallSuggester"
}) // A verdict must outlast a catch.
public final class Meter {
  /** Calls may nest this deep, on every machine. A default Java stack holds about as many. */
  public static final int MAX_DEPTH = 10_000;

  /** The steps left. It is negative once the bot has forfeited, for whatever reason. */
  public static long fuel;

  public static int depth;

  /** Calls into bots so far. The worker's heartbeat reads it as a sign of progress. */
  public static long calls;

  static BotState state = new BotState(0, Map.of(), true);
  static Limits limits = new Limits(1, 1, 0, 0);
  static boolean audit;

  /** The fuel and depth of the code that each running static initialiser interrupted. */
  static final Deque<long[]> interrupted = new ArrayDeque<>();

  private static @Nullable FaultError verdict;
  private static boolean initialiserFailed;

  /** The last of the {@link #calls} that was no move. */
  private static long setUpCall;

  /** What a static initialiser threw, and the forfeit that it led to, if any. */
  record Failure(Error thrown, @Nullable FaultError verdict) {}

  private Meter() {}

  public static void follow(MatchSettings matchSettings) {
    limits = matchSettings.limits();
    audit = matchSettings.audit();
  }

  /** Starts one call into a bot. */
  public static void begin(BotState bot, long budget) {
    state = bot;
    fuel = budget;
    depth = 0;
    calls++;
  }

  /** Starts a call that is no move. */
  public static void beginSetUp(BotState bot) {
    begin(bot, limits.setUpSteps());
    setUpCall = calls;
  }

  /** Gives a whole program the steps of another move. It is still as deep in its calls. */
  public static void nextTurn() {
    fuel = limits.maxSteps();
    calls++;
  }

  /** Returns the error that unwinds a whole program whose game is over. */
  public static FaultError gameOver() {
    return stop(FaultKind.EXIT, "the game is over", "");
  }

  public static BotState state() {
    return state;
  }

  /** Returns why the last call forfeited, if it did, and forgets it. */
  public static @Nullable FaultError drainVerdict() {
    FaultError taken = verdict;
    verdict = null;
    interrupted.clear();
    return taken;
  }

  /** Called on entry to a method that calls no other. */
  public static void step() {
    if (--fuel < 0) {
      throw outOfSteps();
    }
  }

  /**
   * Called at each loop turn with those of this call of the method so far, and returns the count.
   */
  public static int turn(int turns) {
    step();
    if (turns < Limits.LONG_LOOP) {
      return turns + 1;
    }
    if (limits.stopsLongLoops() && isInMove() && !Time.isWatched()) {
      throw stopSteps(
          "one call of a method may turn its loops " + Limits.LONG_LOOP + " times (--max-steps)");
    }
    return 0;
  }

  private static boolean isInMove() {
    return calls != setUpCall && interrupted.isEmpty();
  }

  /** Called on entry to a method, which puts the returned depth back when it leaves. */
  public static int enter() {
    step();
    int outer = depth;
    if (outer >= MAX_DEPTH) {
      throw overflow();
    }
    depth = outer + 1;
    return outer;
  }

  /** Called where a method catches an exception from further down. */
  public static void resume(int outer) {
    depth = outer + 1;
  }

  /**
   * Gives a static initialiser its own budget, so that it costs the same whichever move sets it
   * off.
   */
  public static void enterInitialiser() {
    interrupted.push(new long[] {fuel, depth});
    fuel = limits.setUpSteps();
    depth = 0;
  }

  public static void leaveInitialiser() {
    long[] outer = interrupted.pop();
    fuel = verdict == null ? outer[0] : -1;
    depth = (int) outer[1];
  }

  /** Called in place of {@link #leaveInitialiser} when the initialiser throws. */
  public static void abandonInitialiser() {
    initialiserFailed = true;
    leaveInitialiser();
  }

  /** Returns whether a static initialiser has thrown since the last call. */
  public static boolean takeInitialiserFailed() {
    boolean failed = initialiserFailed;
    initialiserFailed = false;
    return failed;
  }

  /**
   * Notes a class whose static state the next match must not see. If its initialiser has failed in
   * this match, fails in the same way at once.
   */
  public static void initialising(Class<?> type) {
    Failure earlier = state.failures.get(type.getName());
    if (earlier != null) {
      if (earlier.verdict != null) {
        fuel = -1;
        verdict = verdict == null ? earlier.verdict : verdict;
      }
      throw earlier.thrown;
    }
    state.initialised.add(type);
  }

  /** Wraps what a static initialiser threw, as the JVM would, and remembers it for the match. */
  public static Error failed(Throwable cause, Class<?> type) {
    Error thrown = cause instanceof Error error ? error : new ExceptionInInitializerError(cause);
    state.failures.put(type.getName(), new Failure(thrown, verdict));
    return thrown;
  }

  /** Called in front of a forbidden call. It never returns. */
  public static void forbid(String call) {
    throw stop(FaultKind.FORBIDDEN, call, "bots may not do this");
  }

  static FaultError stop(FaultKind kind, String what, String advice) {
    return stop(kind, what, advice, 0);
  }

  private static FaultError stop(FaultKind kind, String what, String advice, long steps) {
    fuel = -1;
    if (verdict == null) {
      verdict = new FaultError(kind, what, advice, steps);
    }
    return verdict;
  }

  private static FaultError outOfSteps() {
    return stopSteps(
        "a move gets " + limits.maxSteps() + " (--max-steps), and set-up " + limits.setUpSteps());
  }

  private static FaultError stopSteps(String advice) {
    long steps = isInMove() ? limits.maxSteps() - Math.max(0, fuel) : limits.loopSteps();
    return stop(FaultKind.STEPS, "ran out of steps", advice, steps);
  }

  private static StackOverflowError overflow() {
    return new StackOverflowError("calls nested more than " + MAX_DEPTH + " deep");
  }
}
