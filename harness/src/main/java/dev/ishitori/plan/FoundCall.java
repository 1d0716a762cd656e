package dev.ishitori.plan;

/**
 * How an entrant's code was reached.
 *
 * @param language empty if there is no code in a known language
 * @param call in a form that {@code --call} accepts; or empty
 * @param inferred whether {@code --infer} chose another reading than the plain one
 * @param guessed whether the bot was picked among files, functions or readings, so that a fault may
 *     be ours
 */
public record FoundCall(String language, String call, boolean inferred, boolean guessed) {
  public static final FoundCall NOTHING = new FoundCall("", "", false, false);

  /** Returns whether the bot is told the pile and not the limit. */
  public boolean ignoresLimit() {
    return !call.isEmpty() && !call.contains("maxTake");
  }
}
