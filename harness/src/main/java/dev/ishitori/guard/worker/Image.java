package dev.ishitori.guard.worker;

import java.util.Map;

/**
 * A Java bot's classes, ready for a worker to load.
 *
 * @param classes bytes by internal name, {@link #FACTORY} among them
 * @param guarded whether the guard has rewritten them
 * @param stateless whether nothing in them outlasts a game
 * @param reload whether only a new class loader can renew their static state
 * @param learns whether the bot has a {@code gameOver} of its own
 */
public record Image(
    Map<String, byte[]> classes,
    Map<String, byte[]> resources,
    boolean guarded,
    boolean stateless,
    boolean reload,
    boolean learns) {
  /** The generated class that supplies instances of the bot. */
  public static final String FACTORY = "ishitori$Factory";
}
