package dev.ishitori.audit;

import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.ExampleGame;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.game.match.Transcript;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Grades a bot's whole games, after its openings. A game is unclean if the bot errs in a position
 * that it always gets right as an opening.
 */
final class GameJudge {
  private final Ruleset rules;
  private final Grid grid;
  private final Judge openings;
  private final Map<Builtin, Findings.Score> scores = new EnumMap<>(Builtin.class);

  /** For each game that only the grid does not settle, its mistakes off the grid. */
  private final List<List<Position>> undecided = new ArrayList<>();

  private final Set<Position> rightOffGrid = new HashSet<>();
  private int played;
  private int unclean;
  private long mistakes;
  private @Nullable Mistake first;
  private @Nullable ExampleGame shortest;
  private @Nullable Position lastFault;

  GameJudge(Ruleset rules, Grid grid, Judge openings) {
    this.rules = rules;
    this.grid = grid;
    this.openings = openings;
  }

  void see(Builtin opponent, int seat, Transcript game) {
    played++;
    scores.merge(
        opponent,
        new Findings.Score(opponent.label(), 1, game.winner(rules) == seat ? 1 : 0),
        (sum, one) -> new Findings.Score(sum.opponent(), sum.games() + 1, sum.wins() + one.wins()));
    List<Mistake> made = new ArrayList<>();
    game.blunders(rules, seat)
        .forEach(move -> made.add(Mistake.of(move.position(), move.take(), null)));
    if (!made.isEmpty()
        && (shortest == null || game.takes().length < shortest.game().takes().length)) {
      shortest = new ExampleGame(opponent.label(), seat, game);
    }
    Fault fault = game.fault();
    if (fault != null) {
      lastFault = game.end(rules);
      made.add(Mistake.of(lastFault, fault.take(), fault));
      openings.count(game.n(), lastFault, fault);
    }
    mistakes += made.size();
    made.forEach(mistake -> first = Mistake.smaller(first, mistake));
    if (made.stream().map(Mistake::at).anyMatch(this::isRightAsOpening)) {
      unclean++;
    } else if (!made.isEmpty()) {
      undecided.add(Questioner.offGrid(grid, made.stream().map(Mistake::at).toList()));
    }
  }

  /** Notes what is learnt of a position off the grid once all the games are over. */
  void alwaysRight(Position offGrid) {
    rightOffGrid.add(offGrid);
  }

  private boolean isRightAsOpening(Position at) {
    int cell = grid.cell(at);
    return cell < 0 ? rightOffGrid.contains(at) : openings.grade(cell).isCorrect();
  }

  /** Games that were never played go the way of the fault that ended the playing. */
  Findings.WholeGames findings(int unplayed) {
    int byOffGrid =
        (int)
            undecided.stream().filter(off -> off.stream().anyMatch(rightOffGrid::contains)).count();
    int byLastFault = lastFault != null && isRightAsOpening(lastFault) ? unplayed : 0;
    return new Findings.WholeGames(
        mistakes,
        first,
        shortest,
        List.copyOf(scores.values()),
        new Findings.Games(played + unplayed, unclean + byOffGrid + byLastFault));
  }
}
