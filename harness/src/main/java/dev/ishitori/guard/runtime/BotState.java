package dev.ishitori.guard.runtime;

import dev.ishitori.game.SeatRandom;
import java.io.ByteArrayOutputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Everything that the stand-ins keep for one bot. */
public final class BotState {
  /** The generated method that puts a class's static fields back to how they began. */
  public static final String CLEAR = "ishitori$clear";

  /** The bytes of a bot's output that are kept. */
  public static final int MAX_OUTPUT = 16 * 1024;

  private static final ClassValue<MethodHandle> CLEARERS =
      new ClassValue<>() {
        @Override
        protected MethodHandle computeValue(Class<?> type) {
          try {
            return MethodHandles.publicLookup()
                .findStatic(type, CLEAR, MethodType.methodType(void.class));
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the guard adds this method", e);
          }
        }
      };

  final SeatRandom random = new SeatRandom();
  final Map<String, byte[]> resources;
  final Set<Class<?>> initialised = new LinkedHashSet<>();
  final Identities identities = new Identities();

  /** The static initialisers that have failed in this match, by the name of their class. */
  final Map<String, Meter.Failure> failures = new HashMap<>();

  /** The bot's clock in nanoseconds since 1970, or 0 until it first looks. */
  long now;

  /** How often that clock has jumped between calls. */
  long jumps;

  long callAtLastLook;
  long fuelAtLastLook;

  /** The clock and the fuel at its first look in that call. */
  long timeAtFirstLook;

  long fuelAtFirstLook;
  boolean timedItsThinking;
  int hashes;
  int outputLeft = MAX_OUTPUT;

  private final int id;
  private final boolean stateless;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();

  public BotState(int id, Map<String, byte[]> resources, boolean stateless) {
    this.id = id;
    this.resources = resources;
    this.stateless = stateless;
  }

  public int id() {
    return id;
  }

  public boolean timedItsThinking() {
    return timedItsThinking;
  }

  public SeatRandom random() {
    return random;
  }

  /** Clears the static state of every class that has any. */
  public void newMatch() {
    for (Class<?> type : initialised) {
      try {
        CLEARERS.get(type).invokeExact();
      } catch (Throwable e) {
        throw new IllegalStateException("cannot clear " + type, e);
      }
    }
    initialised.clear();
    failures.clear();
    startAfresh();
  }

  /**
   * A stateless bot's game must not depend on earlier ones. Any other bot's clock must not run
   * backwards.
   */
  public void newGame(long key) {
    random.seed(key);
    if (stateless) {
      startAfresh();
    }
  }

  private void startAfresh() {
    now = 0;
    jumps = 0;
    hashes = 0;
    identities.clear();
  }

  synchronized void print(byte[] bytes, int offset, int length) {
    int kept = Math.min(length, outputLeft);
    output.write(bytes, offset, kept);
    outputLeft -= kept;
  }

  /** Returns what the bot has printed since the last call. */
  public synchronized byte[] drainOutput() {
    byte[] printed = output.toByteArray();
    output.reset();
    return printed;
  }
}
