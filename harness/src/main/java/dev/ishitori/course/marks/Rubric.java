package dev.ishitori.course.marks;

import dev.ishitori.audit.Audit;
import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Grade;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.course.marks.Mark.Score;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Settings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A marking {@linkplain Marking#ofPlay of play}, laid on a job's grid. */
final class Rubric {
  private final Marking marking;
  private final Settings settings;
  private final Grid grid;
  private final int floor;

  /** The cells that count whether or not a bot reaches them. */
  private final BitSet required = new BitSet();

  private final Map<Part, BitSet> cells = new LinkedHashMap<>();

  /** One student's audits in the hidden parts, which lie off the grid. */
  private final List<HiddenPart> hidden;

  Rubric(Marking marking, Settings settings) {
    this(marking, settings, List.of());
  }

  private Rubric(Marking marking, Settings settings, List<HiddenPart> hidden) {
    this.hidden = hidden;
    this.marking = marking;
    this.settings = settings;
    this.grid = settings.grid();
    this.floor = marking.floor(settings.rules(), grid);
    if (!marking.parts().isEmpty()) {
      required.or(Audit.requiredCells(settings));
    }
    marking.parts().forEach(part -> cells.put(part, part.cells(grid)));
  }

  /** Returns it laid on an entrant's own grid, and on its audits in the hidden parts. */
  Rubric of(Entrant work, List<HiddenPart> audits) {
    return work.foundCall().dialogue() == null && audits.isEmpty()
        ? this
        : new Rubric(marking, settings.of(work), audits);
  }

  List<HiddenPart> hidden() {
    return hidden;
  }

  /** Returns it as it would be with other findings in a hidden part. */
  Rubric with(HiddenPart audit, Findings other) {
    return new Rubric(
        marking,
        settings,
        hidden.stream()
            .map(each -> each.part().equals(audit.part()) ? each.with(other) : each)
            .toList());
  }

  /** Returns the findings on the grid, and those in the hidden parts. */
  private List<Findings> all(Findings bot) {
    return Stream.concat(
            Stream.of(bot), hidden.stream().flatMap(each -> Stream.ofNullable(each.findings())))
        .toList();
  }

  /** Returns the worst verdict, on the grid or in a hidden part. */
  Findings.Verdict verdict(Findings bot) {
    return Collections.max(all(bot).stream().map(Findings::verdict).toList());
  }

  /** Refuses parts that cannot be marked on the grid. */
  void requireFits() {
    for (Part part : marking.parts()) {
      if (!part.hidden() && !part.cells(grid).intersects(required)) {
        throw new BadInput(
            ("--part: '%s' has no position that the audit asks, on %s; widen the audit's own -n"
                    + " and -m, or change the part")
                .formatted(part.name(), ranges()));
      }
    }
  }

  /** Returns whether a part lies outside a whole program's own game, and so earns it nothing. */
  boolean hasPartOutOfReach(Findings bot) {
    return scores(bot).stream().anyMatch(score -> score.positions() == 0);
  }

  int floor() {
    return floor;
  }

  private String ranges() {
    return "-n " + settings.n() + " -m " + settings.m();
  }

  /** Returns what an entrant's play earns. Without findings, only rejected work earns anything. */
  Optional<BigDecimal> earned(Entrant entrant, @Nullable Findings bot) {
    return bot == null
        ? Optional.of(Marking.NOTHING).filter(zero -> entrant.status() == Entrant.Status.REJECTED)
        : Optional.of(earned(bot));
  }

  BigDecimal earned(Findings bot) {
    if (cells.isEmpty()) {
      return marking.mark(bot, floor);
    }
    BigDecimal sum = scores(bot).stream().map(Score::mark).reduce(Marking.NOTHING, BigDecimal::add);
    return marking.withinCleanGames(marking.capped(sum, verdict(bot)), all(bot));
  }

  List<Score> scores(Findings bot) {
    return cells.entrySet().stream()
        .map(
            each ->
                each.getKey().hidden()
                    ? hiddenScore(each.getKey())
                    : score(bot, each.getKey(), each.getValue()))
        .toList();
  }

  private Score hiddenScore(Part part) {
    HiddenPart audit =
        hidden.stream().filter(each -> each.part().equals(part)).findFirst().orElseThrow();
    Findings bot = audit.findings();
    if (bot == null) {
      return new Score(part, 0, 0, 0, Marking.NOTHING);
    }
    Rubric there = new Rubric(marking, audit.settings());
    return there.score(bot, part, part.cells(there.grid));
  }

  private Score score(Findings bot, Part part, BitSet share) {
    // A perfect whole program need not meet all the positions that optimal does.
    boolean perfect = bot.verdict() == Findings.Verdict.PERFECT;
    int[] counted =
        share.stream()
            .filter(cell -> required.get(cell) || bot.grade(cell) != Grade.NOT_ASKED)
            .toArray();
    int correct =
        (int) IntStream.of(counted).filter(cell -> perfect || bot.grade(cell).isCorrect()).count();
    int unpaid = marking.floor(settings.rules(), grid, IntStream.of(counted));
    BigDecimal mark =
        counted.length == 0
            ? Marking.NOTHING
            : Marking.share(part.points(), correct - unpaid, counted.length - unpaid);
    return new Score(part, counted.length, correct, unpaid, mark);
  }

  /** Returns where the parts and the grid do not fit each other. */
  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    BitSet left = (BitSet) required.clone();
    cells.forEach(
        (part, share) -> {
          left.andNot(share);
          if (!part.hidden() && part.reachesBeyond(grid)) {
            warnings.add(
                "The part '%s' reaches beyond the audit's %s, and is marked within those."
                    .formatted(part.name(), ranges()));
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
