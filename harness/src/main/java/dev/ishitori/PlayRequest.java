package dev.ishitori;

import dev.ishitori.job.JobOptions;
import dev.ishitori.plan.Options;

/**
 * A person's games against one bot, {@code optimal} by default. They are asked for whatever is not
 * set.
 */
public final class PlayRequest extends BotRequest<PlayRequest> {
  /** Sets the stones at the start. */
  public PlayRequest n(int stones) {
    return set(Options.ONE_N, stones);
  }

  /** Sets the most that a move may take. */
  public PlayRequest m(int limit) {
    return set(Options.ONE_M, limit);
  }

  /** Says whether the person moves first. */
  public PlayRequest personFirst(boolean wanted) {
    return set(JobOptions.PERSON_FIRST, wanted ? "me" : "bot");
  }

  /** Says whether stones may be drawn with a character that ASCII lacks. */
  public PlayRequest unicode(boolean wanted) {
    return set(Options.UNICODE, wanted);
  }

  /** Says whether what the person types shows in the output by itself, as in a terminal. */
  public PlayRequest echoed(boolean shown) {
    return set(JobOptions.ECHOED, shown);
  }
}
