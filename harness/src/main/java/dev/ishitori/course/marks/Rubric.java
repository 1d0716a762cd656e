package dev.ishitori.course.marks;

import dev.ishitori.audit.ConsolePositions;
import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Grade;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Ruleset;
import dev.ishitori.plan.Settings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The parts of a marking, laid on a job's grid. */
public final class Rubric {
  private final Marking marking;
  private final Settings settings;
  private final Grid grid;

  /** The cells that count whether or not a bot reaches them. */
  private final BitSet required = new BitSet();

  private final Map<Part, BitSet> cells = new LinkedHashMap<>();

  /** What a bot earned in one part, before any cap on the sum. */
  public record Score(Part part, int positions, int correct, int floor, BigDecimal mark) {}

  /** Refuses parts that cannot be marked on the grid. */
  public Rubric(Marking marking, Settings settings) {
    this.marking = marking;
    this.settings = settings;
    this.grid = settings.grid();
    if (marking.parts().isEmpty()) {
      return;
    }
    if (settings.lookup().console() != null) {
      ConsolePositions.facedByOptimal(settings).forEach(at -> required.set(grid.cell(at)));
    } else {
      Ruleset rules = settings.rules();
      IntStream.range(0, grid.cells())
          .filter(cell -> !rules.isOver(grid.n(cell), grid.m(cell)))
          .forEach(required::set);
    }
    Set<String> names = new HashSet<>();
    for (Part part : marking.parts()) {
      if (!names.add(part.name())) {
        throw new BadInput("--part: two parts are called '" + part.name() + "'; rename one");
      }
      BitSet share = part.cells(grid);
      if (!share.intersects(required)) {
        throw new BadInput(
            "--part: '"
                + part.name()
                + "' has no position that the audit asks, on -n "
                + settings.n()
                + " -m "
                + settings.m()
                + "; widen the audit's own -n and -m, or change the part");
      }
      cells.put(part, share);
    }
  }

  List<Score> scores(Findings bot) {
    List<Score> scores = new ArrayList<>();
    cells.forEach((part, share) -> scores.add(score(bot, part, share)));
    return scores;
  }

  private Score score(Findings bot, Part part, BitSet share) {
    Ruleset rules = settings.rules();
    // A perfect whole program need not meet all the positions that optimal does.
    boolean perfect = bot.verdict() == Findings.Verdict.PERFECT;
    int[] counted =
        share.stream()
            .filter(cell -> required.get(cell) || bot.grade(cell) != Grade.NOT_ASKED)
            .toArray();
    int correct =
        (int) IntStream.of(counted).filter(cell -> perfect || bot.grade(cell).isCorrect()).count();
    int floor = marking.floor(rules, grid, IntStream.of(counted));
    return new Score(
        part,
        counted.length,
        correct,
        floor,
        Marking.share(part.points(), Math.max(0, correct - floor), counted.length - floor));
  }

  /** Returns where the parts and the grid do not fit each other. */
  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    BitSet left = (BitSet) required.clone();
    cells.forEach(
        (part, share) -> {
          left.andNot(share);
          if (part.reachesBeyond(grid)) {
            warnings.add(
                "The part '"
                    + part.name()
                    + "' reaches beyond the audit's -n "
                    + settings.n()
                    + " -m "
                    + settings.m()
                    + ", and is marked within those.");
          }
        });
    if (!left.isEmpty()) {
      warnings.add(
          "No part has "
              + Amounts.of(left.cardinality(), "position")
              + " of the grid. A mistake there costs no points, but still caps the mark at 95%.");
    }
    return warnings;
  }
}
