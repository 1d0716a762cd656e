package dev.ishitori.audit;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.Player;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongBinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells the instructor of options under which a bot with a wrong opening might be right. */
final class Hints {
  /** Fewer different takes than this could fit by chance. */
  static final int MIN_VARIETY = 3;

  private final Ruleset rules;
  private final Grid grid;
  private final Openings openings;

  Hints(Ruleset rules, Grid grid, Openings openings) {
    this.rules = rules;
    this.grid = grid;
    this.openings = openings;
  }

  private IntStream wrongCells() {
    return IntStream.range(0, grid.cells()).filter(cell -> openings.grade(cell).isWrong());
  }

  Optional<String> oneStone() {
    boolean onlyThere = wrongCells().allMatch(cell -> grid.n(cell) == 1);
    return rules.ending() == Rules.MISERE && onlyThere && grid.ns().size() > 1
        ? Optional.of("If your game ends when one stone is left, use --rules leave-one.")
        : Optional.empty();
  }

  /** Points to {@code --takes} where {@code -m} was given a set of takes. */
  Optional<String> takes() {
    Range ms = grid.ms();
    String set = Rulesets.of(rules.ending(), ms.toString()).takes();
    // A bot for a set has no take at all where the pile is too small.
    List<Long> takes =
        openings
            .answers()
            .map(Policy.Answer::take)
            .distinct()
            .filter(take -> take != 0 && take != -1 && take != Player.NO_ANSWER)
            .toList();
    return rules.takes().equals(Rulesets.ANY)
            && ms.last() - ms.get(0) >= ms.size()
            && takes.size() > 1
            && takes.stream()
                .allMatch(
                    take -> take >= 1 && take <= ms.last() && ms.indexOf(take.intValue()) >= 0)
        ? Optional.of(
            "It only ever takes one of "
                + set
                + ". If those are the legal takes, give --takes "
                + set
                + ": -m is the most that a move may take.")
        : Optional.empty();
  }

  /** Finds another way to read the bot under which its openings would all be right. */
  Optional<String> otherReading() {
    UnaryOperator<Position> swapped =
        at -> new Position(rules.maxTake(at.stones(), at.m()), at.stones());
    LongBinaryOperator left = (stones, answer) -> stones - answer;
    return Stream.of(
            new Reading("stones - take(stones, maxTake)", at -> at, left),
            new Reading("take(maxTake, stones)", swapped, (stones, answer) -> answer),
            new Reading("stones - take(maxTake, stones)", swapped, left))
        .filter(this::isPerfect)
        .findFirst()
        .map(
            reading ->
                "As far as it was asked, it would be perfect if it were read as "
                    + reading.call
                    + "; if the assignment meant that, use --call or --infer.");
  }

  /** The position that a bot takes its arguments for, and the take that its answer stands for. */
  private record Reading(String call, UnaryOperator<Position> position, LongBinaryOperator take) {}

  private boolean isPerfect(Reading reading) {
    Set<Long> takes = new HashSet<>();
    return openings
            .answers()
            .allMatch(
                answer -> {
                  Position meant = reading.position.apply(answer.at());
                  if (rules.isOver(meant)) {
                    return true;
                  }
                  long take = reading.take.applyAsLong(meant.stones(), answer.take());
                  takes.add(take);
                  return answer.take() != Player.NO_ANSWER && rules.isRight(meant, take);
                })
        && takes.size() >= MIN_VARIETY;
  }
}
