package dev.ishitori.plan;

import dev.ishitori.bot.FoundDialogue;
import org.jspecify.annotations.Nullable;

/**
 * How an entrant's code was reached.
 *
 * @param language empty if there is no code in a known language
 * @param call in a form that {@code --call} accepts; or empty
 * @param inferred whether {@code --infer} chose another reading than the plain one
 * @param guessed whether the bot was picked among files, functions or readings, so that a fault may
 *     be ours
 * @param dialogue null unless it is a whole program. Formats 1 and 2 have only the job's
 */
public record FoundCall(
    String language,
    String call,
    boolean inferred,
    boolean guessed,
    @Nullable FoundDialogue dialogue) {
  public static final FoundCall NOTHING = new FoundCall("", "", false, false, null);

  /**
   * Returns the call, or the options of a whole program. A space comes before those, since a CSV
   * cell that starts with a minus gets an apostrophe, which would spoil them for a shell.
   */
  public String shown() {
    return dialogue == null ? call : " " + dialogue.asOptions();
  }

  /** Returns whether the bot is told the pile and not the limit. */
  public boolean ignoresLimit() {
    return !call.isEmpty() && !call.contains("maxTake");
  }
}
