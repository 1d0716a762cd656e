package dev.ishitori.audit;

import static java.util.Objects.requireNonNull;

import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultTally;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.plan.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grades the moves of a console program. */
final class ConsoleJudge {
  private final Settings settings;
  private final Ruleset rules;
  private final Route route;
  private final FaultTally faults = new FaultTally();
  private final Set<Position> faulted = new HashSet<>();
  private @Nullable Mistake first;
  private Findings.@Nullable Example example;

  ConsoleJudge(Settings settings, Route route) {
    this.settings = settings;
    this.rules = settings.rules();
    this.route = route;
  }

  void see(Position start, Position at, long take, @Nullable Fault fault, Dialogue dialogue) {
    if (fault == null && !rules.isBlunder(at.stones(), at.m(), (int) take)) {
      return;
    }
    if (fault != null && faulted.add(at)) {
      faults.add(
          new FaultCount(fault.kind(), 1, start.stones(), at.m(), at.stones(), fault.detail()));
    }
    int order =
        first == null || example == null
            ? -1
            : at.compareTo(new Position(first.stones(), first.m()));
    if (order < 0
        || (order == 0 && dialogue.typed().size() < requireNonNull(example).typed().size())) {
      first =
          fault == null
              ? Mistake.blunder(at.stones(), at.m(), (int) take)
              : Mistake.of(at.stones(), at.m(), fault);
      example = new Findings.Example(start, dialogue.typed(), dialogue.screen());
    }
  }

  boolean faultedAt(Position at) {
    return faulted.contains(at);
  }

  /** Returns the position of the smallest mistake so far. */
  Optional<Position> smallest() {
    return Optional.ofNullable(first).map(mistake -> new Position(mistake.stones(), mistake.m()));
  }

  /** Takes a dialogue as the example if it shows the smallest mistake again in fewer lines. */
  void offerExample(
      Position start, Position at, long take, @Nullable Fault fault, Dialogue dialogue) {
    if ((fault == null
            ? Mistake.blunder(at.stones(), at.m(), (int) take)
            : Mistake.of(at.stones(), at.m(), fault))
        .equals(first)) {
      see(start, at, take, fault, dialogue);
    }
  }

  /** Returns the findings. {@code cutOff} says that its process was killed too often to go on. */
  Findings findings(String bot, int games, boolean cutOff, List<Doubt> doubts) {
    Grid grid = settings.grid();
    char[] map = String.valueOf(Grade.NOT_ASKED.symbol()).repeat(grid.cells()).toCharArray();
    Policy.Builder answers = new Policy.Builder();
    List<Integer> unconfirmed = new ArrayList<>();
    route
        .visits()
        .forEach(
            (at, here) -> {
              map[grid.cell(at)] =
                  (faulted.contains(at)
                          ? Grade.FAULT
                          : here.right < here.count
                              ? Grade.BLUNDER
                              : rules.solver().bestTake(at.stones(), at.m()) == 0
                                  ? Grade.LOST
                                  : Grade.RIGHT)
                      .symbol();
              here.answers.forEach(
                  (answer, count) ->
                      IntStream.range(0, count)
                          .forEach(i -> answers.add(at, answer.take(), answer.fault())));
              if (here.right == 0
                  && route.varies()
                  && !here.costly
                  && here.count < Questioner.REPEATS) {
                unconfirmed.add(grid.cell(at));
              }
            });
    Set<Position> counted = ConsolePositions.facedByOptimal(settings);
    counted.addAll(route.visits().keySet());
    int missed = counted.size() - route.visits().size();
    int floor =
        (int)
            counted.stream()
                .filter(
                    at -> !rules.isBlunder(at.stones(), at.m(), rules.take(at.stones(), at.m(), 0)))
                .count();
    Policy policy = answers.build();
    String grades = new String(map);
    List<String> hints =
        first == null
            ? List.of()
            : Stream.concat(
                    FormulaHints.find(rules, policy).stream(),
                    RegionHints.oneStoneHint(rules, grid, grades).stream())
                .toList();
    // Positions are visited unequally often, so each counts as one answer.
    long wrong = route.visits().values().stream().filter(here -> here.right < here.count).count();
    return new Findings(
        bot,
        grades,
        cutOff ? missed : 0,
        wrong,
        0,
        route.varies(),
        route.varies(),
        0,
        0,
        first,
        null,
        null,
        faults.counts(),
        List.of(),
        hints,
        null,
        policy,
        unconfirmed,
        new Findings.ConsolePlay(games, missed, floor, example),
        doubts);
  }
}
