package dev.ishitori.job;

import dev.ishitori.SolveResult;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Periods;
import dev.ishitori.game.Ruleset;
import dev.ishitori.plan.Settings;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Lists perfect play. */
final class SolveJob {
  private static final long MAX_POSITIONS = 2_000_000;
  private static final long MAX_TAKES = 100_000_000;
  private static final long MAX_WINNING_TAKES = 5_000_000;

  /** The most piles, over all m, that are looked at beyond the grid's to find a period. */
  private static final long MAX_PERIOD_PILES = 20_000_000;

  private final Ruleset rules;
  private final Grid grid;
  private long winningTakes;

  SolveJob(Settings settings) {
    rules = settings.rules();
    grid = settings.starts();
  }

  SolveResult run() {
    if (grid.size() > MAX_POSITIONS
        || (!rules.solver().hasOneWinningTake()
            && IntStream.range(0, grid.cells())
                    .mapToLong(cell -> rules.takeCount(grid.n(cell), grid.m(cell)))
                    .sum()
                > MAX_TAKES)) {
      throw tooMany();
    }
    rules.prepare(grid);

    return new SolveResult(
        rules.describe(),
        IntStream.range(0, grid.ms().size()).mapToObj(row -> limit(grid.ms().get(row))).toList());
  }

  private static BadInput tooMany() {
    return new BadInput(
        "the grid has too many positions or takes to list; give smaller ranges for -n and -m");
  }

  private SolveResult.Limit limit(int m) {
    Optional<Periods.Period> period =
        (long) grid.ns().last() * grid.ms().size() > MAX_PERIOD_PILES
            ? Optional.empty()
            : Periods.find(rules, grid.ns().last(), m);
    return new SolveResult.Limit(
        m,
        IntStream.range(0, grid.ns().size())
            .mapToObj(column -> pile(grid.ns().get(column), m))
            .toList(),
        period.map(Periods.Period::length).orElse(0),
        period.map(Periods.Period::from).orElse(0));
  }

  private SolveResult.Pile pile(int stones, int m) {
    boolean over = rules.isOver(stones, m);
    boolean won = rules.isWon(stones, m);
    List<Integer> takes = over || !won ? List.of() : winningTakes(stones, m);
    winningTakes += takes.size();
    if (winningTakes > MAX_WINNING_TAKES) {
      throw tooMany();
    }
    return new SolveResult.Pile(stones, over, won, takes);
  }

  private List<Integer> winningTakes(int stones, int m) {
    if (rules.solver().hasOneWinningTake()) {
      return List.of(rules.solver().bestTake(stones, m));
    }
    return IntStream.range(0, rules.takeCount(stones, m))
        .map(i -> rules.take(stones, m, i))
        .filter(take -> !rules.isBlunder(stones, m, take))
        .boxed()
        .toList();
  }
}
