package dev.ishitori.tournament;

import dev.ishitori.Listener;
import dev.ishitori.bot.pool.Pool;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.plan.Plan;
import dev.ishitori.store.ResultStore;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * How a tournament comes by the results of its matches. Bots are given by their number in {@link
 * Plan#accepted}.
 */
interface League {
  /** Returns the kind of league that a plan asks for. */
  static League of(Plan plan) {
    return plan.settings().exact() ? new ExactLeague(plan) : new PlayedLeague(plan);
  }

  /** Returns the terms of the matches that it plays. */
  MatchSettings matchSettings();

  /** Refuses a plan that is too large for it. */
  default void requireFeasible() {}

  /** Warns of a run that will take long, and could be quicker. */
  default Optional<String> noteOnLength(int jobs) {
    return Optional.empty();
  }

  /** Is given each bot that passes its trial, while the slot still has it loaded. */
  default void prepare(WorkerSlot slot, int bot, ResultStore store) {}

  /** Finds out what it still needs to know of the players before any match. */
  default void prepareAll(Pairings pairings, Pool pool, ResultStore store, Listener listener) {}

  /** Returns which matches are played, once all the players are prepared. */
  IntPredicate played(Pairings pairings, ResultStore store);

  /** Adds the other matches to the standings, and to each match's wins from the first seat. */
  default void addComputed(
      Pairings pairings, ResultStore store, List<Standing> standings, double[] firstWins) {}

  /** Returns whether its counts are expected values, not whole games. */
  boolean isExpected();
}
