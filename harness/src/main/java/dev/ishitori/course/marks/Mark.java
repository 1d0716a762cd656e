package dev.ishitori.course.marks;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One student's mark, given or only proposed, with the steps that led to it.
 *
 * @param earned the mark for the work alone; null if none was judged
 * @param byHand one for each part that a person marks, if the work was judged
 * @param value the mark after the adjustments
 */
public record Mark(
    @Nullable BigDecimal earned,
    List<Score> parts,
    List<HandMark> byHand,
    List<Step> steps,
    BigDecimal value) {
  /** What a bot earned in one part, before any cap on the sum. */
  public record Score(Part part, int positions, int correct, int floor, BigDecimal mark) {}

  /** An adjustment, and what the mark came to after it. That can be below 0 or over the maximum. */
  public record Step(Adjustment adjustment, BigDecimal after) {}

  /**
   * Applies adjustments in their order. Where nothing was earned, there is a mark only from the
   * first that sets one.
   */
  static Optional<Mark> of(
      @Nullable BigDecimal forPlay,
      List<Score> parts,
      List<HandMark> byHand,
      List<Adjustment> adjustments,
      BigDecimal maximum) {
    BigDecimal earned =
        forPlay == null
            ? null
            : byHand.stream().map(HandMark::earned).reduce(forPlay, BigDecimal::add);
    BigDecimal base = earned;
    BigDecimal running = earned;
    List<Step> steps = new ArrayList<>();
    for (Adjustment each : adjustments) {
      if (each.kind() == Adjustment.Kind.SET) {
        running = each.amount().setScale(2);
        base = earned == null ? running : earned;
      } else if (running == null || base == null) {
        continue;
      } else {
        boolean isShare = each.kind() == Adjustment.Kind.PERCENT;
        BigDecimal change = isShare ? base.multiply(each.amount()).movePointLeft(2) : each.amount();
        running = running.add(change).setScale(2, RoundingMode.FLOOR);
      }
      steps.add(new Step(each, running));
    }
    BigDecimal most = maximum.setScale(2, RoundingMode.DOWN);
    return Optional.ofNullable(running)
        .map(value -> new Mark(earned, parts, byHand, steps, value.max(Marking.NOTHING).min(most)));
  }

  /** Returns whether the adjustments would have taken it below 0 or over the maximum. */
  public boolean isKeptInRange() {
    return !steps.isEmpty() && steps.get(steps.size() - 1).after.compareTo(value) != 0;
  }
}
