package dev.ishitori.audit;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.ExampleGame;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultTally;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.game.match.Transcript;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Grades one bot's answers as they arrive. It runs in the parent, out of any bot's reach. */
final class Judge implements Questioner.Listener {
  private final Ruleset rules;
  private final Grid grid;
  private final int samples;

  /** A cell stays 0 until it is asked. */
  private final byte[] map;

  private final FaultTally faults = new FaultTally();
  private final Map<Builtin, Findings.Score> scores = new EnumMap<>(Builtin.class);
  private final CleanGames games;
  private final Policy.Builder openings = new Policy.Builder();
  private final List<Integer> rightWhenRepeated = new ArrayList<>();
  private final Set<Doubt> doubts = EnumSet.noneOf(Doubt.class);
  private long rightAnswers;

  private long gameMistakes;
  private long moves;
  private long steps;

  private boolean chance;
  private @Nullable Mistake first;
  private @Nullable Mistake firstInGame;
  private @Nullable ExampleGame shortestGame;

  Judge(Ruleset rules, Grid grid, int samples) {
    this.rules = rules;
    this.grid = grid;
    this.samples = samples;

    this.games = new CleanGames(rules, grid);
    this.map = new byte[grid.cells()];
  }

  @Override
  public void opening(Transcript game) {
    int stones = game.n();
    int m = game.m();
    int cell = grid.cell(stones, m);
    Fault fault = game.fault();
    long answer = fault == null ? game.takes()[0] : fault.take();
    openings.add(new Position(stones, m), answer, fault == null ? null : fault.kind());
    moves++;
    Grade grade =
        fault != null
            ? Grade.FAULT
            : rules.isBlunder(stones, m, (int) answer) ? Grade.BLUNDER : correctGrade(stones, m);

    if (grade.isCorrect()) {
      rightAnswers++;
    } else {
      first =
          Mistake.smaller(
              first,
              fault == null
                  ? Mistake.blunder(stones, m, (int) answer)
                  : Mistake.of(stones, m, fault));
    }
    if (map[cell] != Grade.FAULT.symbol() && (map[cell] == 0 || grade.isWrong())) {
      map[cell] = (byte) grade.symbol();
      if (fault != null) {
        book(fault, game);
      }
    }
  }

  private Grade correctGrade(int stones, int m) {
    return rules.solver().bestTake(stones, m) == 0 ? Grade.LOST : Grade.RIGHT;
  }

  @Override
  public void game(Builtin opponent, int seat, Transcript game) {
    games.add(game, seat, cell -> Grade.of((char) map[cell]).isCorrect());
    moves += (game.takes().length + 1 - seat) / 2;
    for (Transcript.Move move : game.blunders(rules, seat)) {
      gameMistakes++;
      firstInGame =
          Mistake.smaller(
              firstInGame,
              Mistake.blunder(move.position().stones(), move.position().m(), move.take()));
      if (shortestGame == null || game.takes().length < shortestGame.game().takes().length) {
        shortestGame = new ExampleGame(opponent.label(), seat, game);
      }
    }
    Fault fault = game.fault();
    if (fault != null) {
      moves++;
      gameMistakes++;
      Position end = game.end(rules);
      firstInGame = Mistake.smaller(firstInGame, Mistake.of(end.stones(), end.m(), fault));
      book(fault, game);
    }
    scores.merge(
        opponent,
        new Findings.Score(opponent.label(), 1, game.winner(rules) == seat ? 1 : 0),
        (sum, one) -> new Findings.Score(sum.opponent(), sum.games() + 1, sum.wins() + one.wins()));
  }

  private void book(Fault fault, Transcript game) {
    Position end = game.end(rules);
    faults.add(new FaultCount(fault.kind(), 1, game.n(), end.m(), end.stones(), fault.detail()));
  }

  @Override
  public void totals(long allSteps, boolean drew) {
    steps = allSteps;
    chance = drew;
  }

  @Override
  public void unplayed(int count) {
    games.addUnplayed(count);
  }

  @Override
  public void askedAgain(Position position, boolean right, boolean wrong) {
    int cell = grid.cell(position);
    if (cell >= 0 && right) {
      rightWhenRepeated.add(cell);
    } else if (right && !wrong) {
      games.alwaysRight(position);
    }
  }

  @Override
  public void doubt(Doubt doubt) {
    doubts.add(doubt);
  }

  Findings findings(String bot) {
    Policy policy = openings.build();
    AtomicBoolean varies = new AtomicBoolean();
    policy.forEach(
        (position, answers) ->
            varies.compareAndSet(
                false, answers.stream().anyMatch(each -> each.take() != answers.get(0).take())));
    int unasked = 0;
    long positions = 0;
    for (int cell = 0; cell < map.length; cell++) {
      boolean counts = !rules.isOver(grid.n(cell), grid.m(cell));
      positions += counts ? 1 : 0;

      if (map[cell] == 0) {
        map[cell] = (byte) (counts ? Grade.UNASKED : Grade.NOT_ASKED).symbol();
        unasked += counts ? 1 : 0;
      }
    }

    String grades = new String(map, US_ASCII);
    Optional<String> otherReading =
        first == null || unasked > 0 ? Optional.empty() : ReadingHints.find(rules, policy);
    otherReading.ifPresent(hint -> doubts.add(Doubt.SIGNATURE));
    return new Findings(
        bot,
        grades,
        unasked,
        positions * samples - rightAnswers,
        gameMistakes,
        varies.get(),
        chance,
        moves,
        steps,
        first,
        firstInGame,
        shortestGame,
        faults.counts(),
        List.copyOf(scores.values()),
        hints(policy, grades, unasked, otherReading),
        games.count(),
        policy,
        rightWhenRepeated,
        null,
        List.copyOf(doubts));
  }

  private List<String> hints(
      Policy policy, String grades, int unasked, Optional<String> otherReading) {
    List<String> hints = new ArrayList<>();
    if (first == null && firstInGame != null) {
      hints.add(
          "Every opening is right, but whole games go wrong: check what your bot remembers from"
              + " move to move, or from game to game.");
    } else if (first != null && unasked == 0) {
      FormulaHints.find(rules, policy)
          .or(() -> RegionHints.sizeHint(rules, grid, grades))
          .ifPresent(hints::add);
      RegionHints.takesHint(rules, grid, policy).ifPresent(hints::add);
      otherReading.ifPresent(hints::add);
      RegionHints.oneStoneHint(rules, grid, grades).ifPresent(hints::add);
    }
    return hints;
  }
}
