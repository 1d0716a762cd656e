package dev.ishitori.game.match;

import static java.util.Objects.requireNonNull;

import dev.ishitori.game.Builtin;
import dev.ishitori.game.Draws;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.SeatRandom;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Steps through a bot's moves in a survey's whole games, as they go if it keeps to its openings.
 */
final class CheckMoves {
  private static final int SPREAD_GAMES = 240;

  /** A match that a survey plays. */
  enum Match {
    /** A few games from all over the grid, from both seats and against every built-in. */
    FORWARDS,
    BACKWARDS,
    /** A league's match from the first seat, against the opponent that makes it the longest. */
    WHOLE_FIRST,
    /** A league's match from the second seat, against every built-in by turns. */
    WHOLE_SECOND
  }

  /** The draws of an opening, and what it then gave. */
  record Witness(Draws draws, int take) {}

  private final Ruleset rules;
  private final Grid grid;
  private final Function<Position, List<Witness>> witnesses;
  private final Match match;
  private final long rounds;
  private final SeatRandom random;
  private long game = -1;
  private Position start = new Position(1, 1);
  private Position at = start;
  private boolean opensGame;
  private @Nullable Witness witness;

  CheckMoves(
      Ruleset rules,
      Grid grid,
      Function<Position, List<Witness>> witnesses,
      Match match,
      long rounds,
      SeatRandom random) {
    this.rules = rules;
    this.grid = grid;
    this.witnesses = witnesses;
    this.match = match;
    this.rounds = rounds;
    this.random = random;
  }

  CheckMoves copy() {
    CheckMoves copy = new CheckMoves(rules, grid, witnesses, match, rounds, random.copy());
    copy.game = game;
    copy.start = start;
    copy.at = at;
    copy.opensGame = opensGame;
    copy.witness = witness;
    return copy;
  }

  /** Goes to the bot's next move, and returns whether there is one. */
  boolean advance() {
    if (witness != null && witness.take > 0) {
      at = at.after(rules, witness.take);
      reply();
      opensGame = false;
      if (pickWitness()) {
        return true;
      }
    }
    opensGame = true;
    while (++game < (isWhole() ? rounds * grid.cells() : SPREAD_GAMES)) {
      int cell = isWhole() ? (int) (game % grid.cells()) : spreadCell();
      start = new Position(grid.n(cell), grid.m(cell));
      at = start;
      if (!movesFirst()) {
        reply();
      }
      if (pickWitness()) {
        return true;
      }
    }
    return false;
  }

  private boolean isWhole() {
    return match == Match.WHOLE_FIRST || match == Match.WHOLE_SECOND;
  }

  /** The grid is cut into equal runs of cells, and one cell of each run is played. */
  private int spreadCell() {
    long run = match == Match.BACKWARDS ? SPREAD_GAMES - 1 - game : game;
    return grid.smallest(
        (int) ((run * grid.cells() + random.nextInt(grid.cells())) / SPREAD_GAMES));
  }

  private void reply() {
    if (!rules.isOver(at.stones(), at.m())) {
      Builtin opponent =
          match == Match.WHOLE_FIRST
              ? Builtin.TIMID
              : Questioner.OPPONENTS.get((int) (game % Questioner.OPPONENTS.size()));
      at = at.after(rules, opponent.take(rules, at.stones(), at.m(), random, 0));
    }
  }

  private boolean pickWitness() {
    List<Witness> here = rules.isOver(at.stones(), at.m()) ? List.of() : witnesses.apply(at);
    witness = here.isEmpty() ? null : here.get(random.nextInt(here.size()));
    // Running into a limit again would be slow, and need not repeat.
    return witness != null && !isSlow(witness.take);
  }

  private static boolean isSlow(int take) {
    return take <= 0
        && Set.of(FaultKind.STEPS, FaultKind.TIMEOUT, FaultKind.MEMORY)
            .contains(Survey.faultOf(take));
  }

  Position start() {
    return start;
  }

  boolean movesFirst() {
    return isWhole() ? match == Match.WHOLE_FIRST : game % 2 == 0;
  }

  /** Returns whether this is the bot's first move in its game. */
  boolean opensGame() {
    return opensGame;
  }

  Position at() {
    return at;
  }

  Witness witness() {
    return requireNonNull(witness);
  }
}
