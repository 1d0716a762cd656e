package dev.ishitori.report;

import static java.util.Objects.requireNonNull;

import dev.ishitori.audit.Findings;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.course.marks.Adjustment;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Hold;
import dev.ishitori.course.marks.Mark;
import dev.ishitori.course.marks.Marking;
import dev.ishitori.course.marks.Part;
import dev.ishitori.course.marks.Rubric;
import dev.ishitori.game.Range;
import dev.ishitori.plan.Entrant;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a student their mark, and how it came about. */
final class MarkText {
  private final AuditResults results;
  private final Marking marking;
  private final @Nullable Mark mark;
  private final @Nullable Findings findings;

  MarkText(AuditResults results, Entrant entrant) {
    this.results = results;
    this.marking = requireNonNull(results.criteria().marking());
    this.mark =
        results.markInFull(entrant).filter(any -> results.mark(entrant).isPresent()).orElse(null);
    this.findings = results.findings(entrant).orElse(null);
  }

  String headline() {
    return mark == null
        ? marking.accepted() == null
            ? "No mark has been given, and the cause may not be yours."
            : "No mark has been given yet: your instructor will decide it."
        : "Mark: " + mark.value() + " of " + marking.points().toPlainString() + ".";
  }

  /** Returns the sentences on why an imperfect bot earns what it does, or nothing. */
  String rule() {
    if (mark == null || findings == null || findings.verdict() == Findings.Verdict.PERFECT) {
      return "";
    }
    int floor = marking.parts().isEmpty() ? marking.floor(findings, results.floor()) : 0;
    return (floor == 0
            ? ""
            : "The first "
                + Amounts.of(floor, "position")
                + " earn nothing, since "
                + timid()
                + " gets as many right. ")
        + "Only a perfect bot gets over 95%."
        + (findings.games() == null || findings.games().unclean() == 0
            ? ""
            : " The mark is at most the share of whole games that were as good as the openings.");
  }

  private String timid() {
    return "always taking "
        + (results.plan().settings().rules().allows(Range.MAX, Range.MAX, 1) ? "1" : "the least");
  }

  boolean isAdjusted() {
    return mark != null && !mark.steps().isEmpty();
  }

  /** Returns a line for each part and each adjustment. */
  List<String> steps() {
    if (mark == null) {
      return List.of();
    }
    List<String> lines = new ArrayList<>(mark.parts().stream().map(this::part).toList());
    BigDecimal sum =
        mark.parts().stream().map(Rubric.Score::mark).reduce(BigDecimal::add).orElse(null);
    BigDecimal earned = mark.earned();
    if (earned != null && sum != null && sum.compareTo(earned) != 0) {
      lines.add("The parts add up to " + sum + ", which is capped at " + earned + ".");
    } else if (earned != null && isAdjusted()) {
      lines.add("Your work earned " + earned + ".");
    }
    mark.steps()
        .forEach(
            step ->
                lines.add(
                    "Your instructor's adjustment: "
                        + adjustment(step.adjustment())
                        + (step.adjustment().kind() == Adjustment.Kind.SET
                            ? "."
                            : ", which makes " + step.after() + ".")));
    if (mark.isKeptInRange()) {
      lines.add(
          "A mark stays between 0 and "
              + marking.points().toPlainString()
              + ", so it is "
              + mark.value()
              + ".");
    }
    return lines;
  }

  private String part(Rubric.Score score) {
    Part part = score.part();
    return part.name()
        + (part.ranges().isEmpty() ? "" : " (" + part.ranges() + ")")
        + ": "
        + score.mark()
        + " of "
        + part.points().toPlainString()
        + ", for "
        + Amounts.grouped(score.correct())
        + " of "
        + Amounts.of(score.positions(), "position")
        + " right"
        + (score.floor() == 0 || score.correct() == score.positions()
            ? "."
            : "; " + timid() + " gets " + Amounts.grouped(score.floor()) + " and earns nothing.");
  }

  /**
   * Returns, say, "less 10% (a day late)". It starts with a word, so that no spreadsheet takes it
   * for a formula.
   */
  private static String adjustment(Adjustment each) {
    return (each.kind() == Adjustment.Kind.SET
            ? "set to "
            : each.amount().signum() < 0 ? "less " : "plus ")
        + each.amount().abs().toPlainString()
        + (each.kind() == Adjustment.Kind.PERCENT ? "%" : "")
        + (each.reason().isEmpty() ? "" : " (" + each.reason() + ")");
  }

  /** Returns the words for each adjustment that went into an entrant's mark. */
  static List<String> adjustments(AuditResults results, Entrant entrant) {
    return results.markInFull(entrant).stream()
        .flatMap(mark -> mark.steps().stream())
        .map(step -> adjustment(step.adjustment()))
        .toList();
  }

  /** Returns, say, "exception: 40.00" for a mark that is held; else nothing. */
  static String held(AuditResults results, Entrant entrant) {
    return results.held(entrant).isEmpty()
        ? ""
        : Hold.labels(results.held(entrant))
            + results.proposed(entrant).map(mark -> ": " + mark).orElse("");
  }
}
