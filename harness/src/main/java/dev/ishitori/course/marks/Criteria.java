package dev.ishitori.course.marks;

import dev.ishitori.audit.Baseline;
import dev.ishitori.audit.Slowdown;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an audit's findings are held against. The journal keeps it, so that reports can be drawn
 * again without the user's files.
 *
 * @param marking null if no marks are given
 * @param gradebook the instructor's file
 * @param encoding the one in which the gradebook was read
 * @param baseline what {@code check} compares with; null with {@code --update}
 * @param slowdown the times that {@code check --against} has measured, if it has
 * @param failures the harness's message for each bot that it failed to audit
 * @param arguments the marking options, or {@code --against}, as typed but with no absolute path
 * @param late the adjustment for late work, if there is one
 * @param comments the instructor's words on a kind of mistake, by its label
 * @param pseudonyms what a league calls each submission, by its name, for its own feedback alone
 * @param only the names of the entrants to mark; none for everyone
 */
public record Criteria(
    @Nullable Marking marking,
    byte @Nullable [] gradebook,
    @Nullable String encoding,
    @Nullable String column,
    @Nullable Baseline baseline,
    @Nullable Slowdown slowdown,
    Map<String, String> failures,
    List<String> arguments,
    List<Adjustment> adjustments,
    @Nullable Adjustment late,
    List<HandMark> byHand,
    Map<String, String> comments,
    Map<String, String> pseudonyms,
    List<String> only) {

  public static Criteria ofCheck(
      @Nullable Baseline baseline, @Nullable Slowdown slowdown, List<String> arguments) {
    return new Criteria(
        null, null, null, null, baseline, slowdown, Map.of(), arguments, List.of(), null, List.of(),
        Map.of(), Map.of(), List.of());
  }

  public Criteria withFailures(Map<String, String> found) {
    return new Criteria(
        marking,
        gradebook,
        encoding,
        column,
        baseline,
        slowdown,
        found,
        arguments,
        adjustments,
        late,
        byHand,
        comments,
        pseudonyms,
        only);
  }

  public boolean hasParts() {
    return marking != null && !marking.parts().isEmpty();
  }
}
