package dev.ishitori.tournament;

import dev.ishitori.game.Grid;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.store.ResultStore;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;

/** A league in which every game is played. */
record PlayedLeague(Plan plan) implements League {
  private static final double LONG_RUN_SECONDS = 600;
  private static final double SECONDS_A_MOVE = 30e-9;
  private static final double SECONDS_A_MOVE_THROUGH_A_PIPE = 25e-6;

  @Override
  public MatchSettings matchSettings() {
    return plan.settings().matchSettings();
  }

  @Override
  public Optional<String> noteOnLength(int jobs) {
    double seconds = Tournament.totalGames(plan) * movesInAGame() * secondsForAMove() / jobs;
    return seconds <= LONG_RUN_SECONDS
        ? Optional.empty()
        : Optional.of(
            "Note: This league may take some "
                + Math.round(seconds / 60)
                + " minutes. --exact asks each bot once and computes the rest, without luck.");
  }

  /** Guesses from the middle of the grid. */
  private double movesInAGame() {
    Grid grid = plan.settings().grid();
    int stones = grid.ns().get(grid.ns().size() / 2);
    int takes = plan.settings().rules().takeCount(stones, grid.ms().get(grid.ms().size() / 2));
    return 1 + stones / (0.5 + 0.5 * Math.max(1, takes));
  }

  /** A move crosses a pipe unless both bots share a worker. */
  private double secondsForAMove() {
    List<Entrant> bots = plan.accepted();
    Set<Entrant.Kind> sharing = Set.of(Entrant.Kind.BUILT_IN, Entrant.Kind.GUARDED);
    double share =
        (double) bots.stream().filter(bot -> sharing.contains(bot.kind())).count() / bots.size();
    return SECONDS_A_MOVE + SECONDS_A_MOVE_THROUGH_A_PIPE * (1 - share * share);
  }

  @Override
  public IntPredicate played(Pairings pairings, ResultStore store) {
    return match -> true;
  }

  @Override
  public boolean isExpected() {
    return false;
  }
}
