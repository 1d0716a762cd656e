package dev.ishitori;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Rulesets;
import dev.ishitori.plan.Options;

/** A game and a grid to solve. The defaults are an audit's. */
public final class SolveRequest extends Request<SolveRequest> {
  /** Sets what happens at the end of the pile. */
  public SolveRequest rules(Rules value) {
    return set(Options.RULES, Rulesets.label(value));
  }

  /** Says which takes are legal, as {@link BotRequest#takes} does. */
  public SolveRequest takes(String rule) {
    return set(Options.TAKES, rule);
  }

  /** Sets the piles, as a range. */
  public SolveRequest n(String range) {
    return set(Options.N, range);
  }

  /** Sets the limits on a take, as a range. */
  public SolveRequest m(String range) {
    return set(Options.M, range);
  }
}
