package dev.ishitori.audit;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultTally;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Grades one bot's answers as they arrive, however it is asked. It runs in the parent, out of any
 * bot's reach.
 */
final class Judge {
  private final Ruleset rules;
  private final Grid grid;
  private final byte[] map;
  private final FaultTally faults = new FaultTally();

  Judge(Ruleset rules, Grid grid) {
    this.rules = rules;
    this.grid = grid;
    map = new byte[grid.cells()];
    Arrays.fill(map, (byte) Grade.NOT_ASKED.symbol());
  }

  /**
   * Grades an answer in a game that began with {@code n} stones, and returns it if it is a mistake.
   * A position keeps its worst grade, and counts one fault at most.
   */
  Optional<Mistake> see(int n, Position at, long take, @Nullable Fault fault) {
    int cell = grid.cell(at);
    Grade grade = Grade.of(rules, at, take);
    Grade before = grade(cell);
    if (before == Grade.NOT_ASKED || (before != Grade.FAULT && grade.isWrong())) {
      map[cell] = (byte) grade.symbol();
      if (fault != null) {
        count(n, at, fault);
      }
    }
    return grade.isWrong() ? Optional.of(Mistake.of(at, take, fault)) : Optional.empty();
  }

  /** Counts a fault without grading its position. */
  void count(int n, Position at, Fault fault) {
    faults.add(new FaultCount(fault.kind(), 1, n, at.m(), at.stones(), fault.detail()));
  }

  /**
   * Marks the positions that were not asked though they should have been, and returns their number.
   */
  int markUnasked() {
    int unasked = 0;
    for (int cell = 0; cell < map.length; cell++) {
      if (grade(cell) == Grade.NOT_ASKED && !rules.isOver(grid.position(cell))) {
        map[cell] = (byte) Grade.UNASKED.symbol();
        unasked++;
      }
    }
    return unasked;
  }

  Grade grade(int cell) {
    return Grade.of((char) map[cell]);
  }

  String map() {
    return new String(map, US_ASCII);
  }

  List<FaultCount> faults() {
    return faults.counts();
  }
}
