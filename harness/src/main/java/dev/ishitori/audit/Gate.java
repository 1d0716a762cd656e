package dev.ishitori.audit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.Share;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.ExampleGame;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.plan.GateOptions;
import dev.ishitori.plan.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import org.hipparchus.distribution.discrete.HypergeometricDistribution;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a bot got worse. If no luck went into the baseline's right answers, it is held to
 * each of them. Else there are up to seven exact tests. Their level is far below the promised 1%,
 * since one baseline serves many checks, and may itself have been a lucky draw.
 */
final class Gate {
  private static final double LEVEL = 0.0001;

  /**
   * The level for one position, which is 6 wrong answers of 20. It applies only if no position of
   * the baseline was both right and wrong. A bot that errs so often in any is rarely that lucky:
   * whatever its rates, both happen in under 0.4% of checks.
   */
  private static final double POSITION_LEVEL = 0.02;

  /**
   * At equal rates, this many mistakes all fall into the later of two audits once in 16,384 times.
   */
  private static final int TELLING_GAME_MISTAKES = 14;

  private static final Set<String> RANDOM_OPPONENTS =
      Set.of(Builtin.RANDOM.label(), Builtin.FINISHER.label());

  private final GateOptions options;
  private final Ruleset rules;
  private final int samples;
  private final Grid grid;
  private final Baseline.BotRecord then;
  private final Grade[] before;
  private final Findings now;
  private final boolean chance;

  /** Whether the baseline's right answers owe nothing to luck. */
  private final boolean certain;

  private final List<String> regressions = new ArrayList<>();
  private final List<String> improvements = new ArrayList<>();
  private final Set<Integer> worseCells = new HashSet<>();
  private int smallest = -1;
  private @Nullable ExampleGame game;

  Gate(Settings settings, Baseline baseline, Baseline.BotRecord then, Findings now) {
    this.options = requireNonNullElse(settings.gate(), GateOptions.DEFAULT);
    this.rules = settings.rules();
    this.samples = settings.audit().samples();
    this.grid = settings.grid();
    this.then = then;
    this.before = baseline.grades(then);
    this.now = now;
    this.chance = then.chance() || now.usage().chance();
    this.certain = requireNonNullElse(then.steady(), !then.chance()) && !hadLuckyPositions();
  }

  Comparison compare(@Nullable Slowdown times) {
    if (certain || !(then.varies() || now.varies())) {
      comparePositions();
    } else {
      compareOftenWrong();
      compareErrorRates();
    }
    noteWorse(
        cells((old, grade) -> grade == Grade.UNASKED && (old.isCorrect() || old == Grade.BLUNDER)),
        "could not be asked this time");
    compareFaults();
    compareGames();

    for (Findings.Score score :
        options.scores() ? now.wholeGames().scores() : List.<Findings.Score>of()) {
      then.scores().stream()
          .filter(old -> old.opponent().equals(score.opponent()))
          .forEach(old -> compareScores(old, score));
    }
    if (options.maxSlowdown() != null) {
      double limit = options.maxSlowdown().doubleValue();
      if (times == null) {
        compareSteps(limit);
      } else if (times.reaches(limit)) {
        regressions.add(times.regression());
      }
    }
    return new Comparison(
        now.bot(),
        regressions,
        improvements,
        smallest,
        worseCells,
        smallest < 0 ? game : opening(smallest));
  }

  private void compareGames() {
    Mistake inGame = now.wholeGames().first();
    Findings.Games was = then.games();
    Findings.Games is = now.games();
    int earlier = regressions.size();
    if (inGame != null && then.gameMistakes() == 0 && isTelling(now.gameMistakes())) {
      regressions.add(
          "It now makes "
              + Amounts.of(now.gameMistakes(), "mistake")
              + " in whole games, and made none. The smallest: "
              + inGame.sentence(rules));
    } else if (was != null
        && is != null
        && was.unclean() == 0
        && isTelling(is.unclean())
        && (certain || hasNoLuckyPositions())) {
      regressions.add(
          "In "
              + Amounts.of(is.unclean(), "whole game")
              + " it now errs in a position that it gets right as an opening, and did in none.");
    }
    if (regressions.size() > earlier && game == null) {
      game = gameWithNewMistake();
    }
  }

  /**
   * An audit keeps one game and one mistake of its whole games, and either may be an old blunder.
   */
  private @Nullable ExampleGame gameWithNewMistake() {
    ExampleGame shortest = now.wholeGames().shortestGame();
    Mistake inGame = now.wholeGames().first();
    if (shortest != null
        && shortest.game().mistakes(rules, shortest.seat()).stream().allMatch(this::wasRight)) {
      return shortest;
    }
    return inGame != null && wasRight(inGame.at())
        ? oneMove(inGame.at(), requireNonNullElse(inGame.take(), Player.NO_ANSWER), inGame.fault())
        : null;
  }

  private boolean wasRight(Position position) {
    int cell = grid.cell(position);
    return then.gameMistakes() == 0 || (cell >= 0 && before[cell].isCorrect());
  }

  /** Returns the answer that earned a wrong cell its grade, if it was kept. */
  private @Nullable ExampleGame opening(int cell) {
    return now.openings()
        .decidingAnswers(rules, grid)
        .filter(answer -> grid.cell(answer.at()) == cell)
        .findFirst()
        .map(answer -> oneMove(answer.at(), answer.take(), answer.fault()))
        .orElse(null);
  }

  private static ExampleGame oneMove(Position at, long take, @Nullable FaultKind fault) {
    Transcript move =
        fault == null
            ? new Transcript(at.stones(), at.m(), new int[] {(int) take}, null)
            : new Transcript(at.stones(), at.m(), new int[0], new Fault(fault, 0, take, ""));
    return new ExampleGame("", 0, move);
  }

  private boolean isTelling(long newMistakes) {
    return newMistakes >= (chance && !certain ? TELLING_GAME_MISTAKES : 1);
  }

  /**
   * A position that was right by luck goes wrong in many games at once, so counts of games would
   * mislead.
   */
  private boolean hasNoLuckyPositions() {
    return !hadLuckyPositions()
        && now.openings().wrongAnswers() == (long) (now.positions() - now.correct()) * samples;
  }

  /** Returns whether some position of the baseline had both right and wrong answers. */
  private boolean hadLuckyPositions() {
    return then.wrongAnswers() != Arrays.stream(before).filter(Grade::isWrong).count() * samples;
  }

  /** A move counts as at least one step, or a bot without any could never be held to a factor. */
  private void compareSteps(double limit) {
    double was =
        Math.max(
            1,
            (double) requireNonNullElse(then.steps(), 0L)
                / Math.max(1, requireNonNullElse(then.moves(), 0L)));
    double is = Math.max(1, (double) now.usage().steps() / Math.max(1, now.usage().moves()));
    if (is > was && is >= was * limit) {
      regressions.add(
          "Its steps a move grew %s-fold, from %s to %s (--max-slowdown)."
              .formatted(
                  Amounts.rounded(is / was, 2), Amounts.rounded(was, 1), Amounts.rounded(is, 1)));
    }
  }

  /** Finds the positions that were right, and are now wrong too often for bad luck. */
  private void compareOftenWrong() {
    BitSet wrong = now.openings().alwaysWrong(rules, grid);
    if (!hadLuckyPositions()) {
      now.openings()
          .answers()
          .filter(answer -> !rules.isRight(answer.at(), answer.take()))
          .collect(groupingBy(Policy.Answer::at, summingInt(Policy.Answer::count)))
          .forEach(
              (at, mistakes) -> {
                if (chanceOfRise(0, samples, mistakes, samples) < POSITION_LEVEL) {
                  wrong.set(grid.cell(at));
                }
              });
    }
    noteWorse(
        cells((old, grade) -> old.isCorrect()).stream().filter(wrong::get).toList(),
        "went from right to wrong, too often for bad luck");
  }

  private void noteWorse(List<Integer> cells, String change) {
    worseCells.addAll(cells);
    if (!cells.isEmpty()) {
      smallest = smallest < 0 ? cells.get(0) : smallest;
      regressions.add(
          Amounts.of(cells.size(), "position")
              + " "
              + change
              + ". The smallest: "
              + describe(cells.get(0)));
    }
  }

  private void comparePositions() {
    // A console program that plays otherwise meets other positions.
    boolean moreWrong =
        now.positions() - now.correct() > Arrays.stream(before).filter(Grade::isWrong).count();
    noteWorse(
        cells(
            (old, grade) ->
                (old.isCorrect() && grade.isWrong())
                    || (old == Grade.BLUNDER && grade == Grade.FAULT)
                    || (old == Grade.NOT_ASKED && grade.isWrong() && moreWrong)),
        "got worse");
    int better = cells((old, grade) -> old.isWrong() && grade.isCorrect()).size();
    if (better > 0) {
      improvements.add(Amounts.of(better, "position") + " went from wrong to right.");
    }
  }

  private void compareErrorRates() {
    long answers = (long) now.positions() * samples;
    String change =
        " from %s to %s of %s."
            .formatted(
                new Share(then.wrongAnswers(), answers).percent(),
                new Share(now.openings().wrongAnswers(), answers).percent(),
                Amounts.of(answers, "answer"));
    if (chanceOfRise(then.wrongAnswers(), answers, now.openings().wrongAnswers(), answers)
        < LEVEL) {
      boolean shown = smallest >= 0;
      List<Integer> worse = cells((old, grade) -> old.isCorrect() && grade.isWrong());
      worseCells.addAll(worse);
      smallest = shown || worse.isEmpty() ? smallest : worse.get(0);
      regressions.add(
          "Its answers vary, and its error rate rose"
              + change
              + (shown || smallest < 0
                  ? ""
                  : " The smallest position that was right before: " + describe(smallest)));
    } else if (chanceOfRise(now.openings().wrongAnswers(), answers, then.wrongAnswers(), answers)
        < LEVEL) {
      improvements.add("Its error rate fell" + change);
    }
  }

  private void compareFaults() {
    for (FaultCount fault : now.faults()) {
      if (!then.faultKinds().contains(fault.kind())) {
        int cell = grid.cell(fault.stones(), fault.m());
        if (cell >= 0 && now.grade(cell) == Grade.FAULT) {
          worseCells.add(cell);
        }
        if (game == null) {
          game = oneMove(new Position(fault.stones(), fault.m()), Player.NO_ANSWER, fault.kind());
        }
        regressions.add(
            "It has a new kind of fault, %s. The smallest: %s: %s"
                .formatted(
                    fault.kind().label(),
                    rules.describe(fault.stones(), fault.m()),
                    fault.detail()));
      }
    }
    for (FaultKind kind : then.faultKinds()) {
      if (now.faults().stream().noneMatch(fault -> fault.kind() == kind)) {
        improvements.add("Its " + kind.label() + " faults are gone.");
      }
    }
  }

  private void compareScores(Findings.Score old, Findings.Score score) {
    String change =
        " from %s of %s games to %s of %s."
            .formatted(old.wins(), old.games(), score.wins(), score.games());
    if (isRise(score, old)) {
      regressions.add("Its wins against " + score.opponent() + " dropped" + change);
    } else if (isRise(old, score)) {
      improvements.add("Its wins against " + score.opponent() + " rose" + change);
    }
  }

  private boolean isRise(Findings.Score from, Findings.Score to) {
    boolean fixed =
        !chance && !RANDOM_OPPONENTS.contains(from.opponent()) && from.games() == to.games();
    return fixed
        ? to.wins() > from.wins()
        : chanceOfRise(from.wins(), from.games(), to.wins(), to.games()) < LEVEL;
  }

  /** Returns the cells whose old and new grades fit, smallest first. */
  private List<Integer> cells(BiPredicate<Grade, Grade> change) {
    return grid.smallestFirst()
        .filter(cell -> change.test(before[cell], now.grade(cell)))
        .boxed()
        .toList();
  }

  private String describe(int cell) {
    Mistake first = now.openings().first();
    if (first != null && grid.cell(first.stones(), first.m()) == cell) {
      return first.sentence(rules);
    }
    int best = rules.solver().bestTake(grid.n(cell), grid.m(cell));
    return rules.describe(grid.n(cell), grid.m(cell))
        + ": "
        + switch (now.grade(cell)) {
          case FAULT -> "a fault";
          case UNASKED -> "its process kept dying nearby";
          default -> "a blunder";
        }
        + (best == 0 ? "" : "; taking " + best + " wins");
  }

  /**
   * Fisher's exact test, one-sided: returns the chance of {@code after} or more hits in the second
   * sample, if both samples have the same rate.
   */
  static double chanceOfRise(long before, long beforeTrials, long after, long afterTrials) {
    return after == 0
        ? 1
        : new HypergeometricDistribution(
                Math.toIntExact(beforeTrials + afterTrials),
                Math.toIntExact(before + after),
                Math.toIntExact(afterTrials))
            .upperCumulativeProbability(Math.toIntExact(after));
  }
}
