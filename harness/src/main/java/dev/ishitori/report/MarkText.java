package dev.ishitori.report;

import static java.util.Objects.requireNonNull;

import dev.ishitori.audit.Findings;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.course.marks.Adjustment;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.HandMark;
import dev.ishitori.course.marks.Mark;
import dev.ishitori.course.marks.Marking;
import dev.ishitori.course.marks.Part;
import dev.ishitori.game.Range;
import dev.ishitori.plan.Entrant;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Tells a student their mark, and how it came about. */
final class MarkText {
  private final AuditResults results;
  private final Marking marking;
  private final String points;
  private final @Nullable Mark mark;
  private final @Nullable Findings findings;
  private final boolean perfect;

  MarkText(AuditResults results, Entrant entrant) {
    this.results = results;
    this.marking = requireNonNull(results.criteria().marking());
    this.points = marking.points().toPlainString();
    this.mark =
        results.markInFull(entrant).filter(any -> results.mark(entrant).isPresent()).orElse(null);
    this.findings = results.findings(entrant).orElse(null);
    this.perfect = results.verdict(entrant).orElse(null) == Findings.Verdict.PERFECT;
  }

  String headline() {
    if (mark != null) {
      return "Mark: " + mark.value() + " of " + points + ".";
    }
    return marking.accepted() == null
        ? "No mark has been given, and the cause may not be yours."
        : "No mark has been given yet: your instructor will decide it.";
  }

  /** Returns the sentences on why an imperfect bot earns what it does, or nothing. */
  String rule() {
    if (mark == null || findings == null || perfect) {
      return "";
    }
    StringJoiner rule = new StringJoiner(" ");
    if (findings.verdict() == Findings.Verdict.PERFECT) {
      rule.add("It is perfect on the positions that are shown, but not in a hidden part.");
    }
    int floor = marking.parts().isEmpty() ? marking.floor(findings, results.floor()) : 0;
    if (floor > 0) {
      rule.add(
          "The first %s earn nothing, since %s gets as many right."
              .formatted(Amounts.of(floor, "position"), timid()));
    }
    String ofWhat = marking.byHand().isEmpty() ? "" : " of the points for play";
    rule.add("Only a perfect bot gets over 95%" + ofWhat + ".");
    if (findings.games() != null && findings.games().unclean() > 0) {
      rule.add("The mark is at most the share of whole games that were as good as the openings.");
    }
    return rule.toString();
  }

  private String timid() {
    return "always taking "
        + (results.plan().settings().rules().allows(Range.MAX, Range.MAX, 1) ? "1" : "the least");
  }

  boolean isAdjusted() {
    return mark != null && !mark.steps().isEmpty();
  }

  boolean isExplained() {
    return !rule().isEmpty() || !steps().isEmpty();
  }

  /** Returns a line for each part and each adjustment. */
  List<String> steps() {
    if (mark == null) {
      return List.of();
    }
    List<String> lines = new ArrayList<>(mark.parts().stream().map(this::part).toList());
    BigDecimal sum =
        mark.parts().stream().map(Mark.Score::mark).reduce(BigDecimal::add).orElse(null);
    BigDecimal earned = mark.earned();
    BigDecimal forPlay =
        earned == null
            ? null
            : mark.byHand().stream().map(HandMark::earned).reduce(earned, BigDecimal::subtract);
    boolean capped = forPlay != null && sum != null && sum.compareTo(forPlay) != 0;
    if (capped) {
      String which = mark.byHand().isEmpty() ? "The parts" : "The parts for play";
      lines.add(which + " add up to " + sum + ", which is capped at " + forPlay + ".");
    }
    mark.byHand().stream().map(MarkText::byHand).forEach(lines::add);
    if (earned != null && isAdjusted() && !(capped && mark.byHand().isEmpty())) {
      lines.add("Your work earned " + earned + ".");
    }
    for (var step : mark.steps()) {
      Adjustment change = step.adjustment();
      String makes = change.kind() == Adjustment.Kind.SET ? "" : ", which makes " + step.after();
      lines.add("Your instructor's adjustment: " + adjustment(change) + makes + ".");
    }
    if (mark.isKeptInRange()) {
      lines.add("A mark stays between 0 and " + points + ", so it is " + mark.value() + ".");
    }
    return lines;
  }

  /** Returns, say, "Style: 4.00 of 5, marked by hand. Clear names". */
  static String byHand(HandMark given) {
    String most = given.part().points().toPlainString();
    String earned =
        given.mark() == null
            ? "its " + most + " points are given by hand, and are not in this mark."
            : given.mark() + " of " + most + ", marked by hand.";
    return (given.part().name() + ": " + earned + " " + given.comment()).strip();
  }

  /** Even a count of its positions would tell something of them. */
  static String hidden(Mark.Score score) {
    return "%s: %s of %s, for positions that are not shown."
        .formatted(score.part().name(), score.mark(), score.part().points().toPlainString());
  }

  private String part(Mark.Score score) {
    Part part = score.part();
    if (part.hidden()) {
      return hidden(score);
    }
    String name = part.name() + (part.ranges().isEmpty() ? "" : " (" + part.ranges() + ")");
    String earned = score.mark() + " of " + part.points().toPlainString();
    String right = Amounts.outOf(score.correct(), score.positions(), "position");
    String floor =
        score.floor() == 0 || score.correct() == score.positions()
            ? ""
            : "; " + timid() + " gets " + Amounts.grouped(score.floor()) + " and earns nothing";
    return name + ": " + earned + ", for " + right + " right" + floor + ".";
  }

  /**
   * Returns, say, "less 10% (a day late)". It starts with a word, so that no spreadsheet takes it
   * for a formula.
   */
  private static String adjustment(Adjustment each) {
    String direction = each.amount().signum() < 0 ? "less " : "plus ";
    return (each.kind() == Adjustment.Kind.SET ? "set to " : direction)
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
}
