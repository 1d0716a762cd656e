package dev.ishitori;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What changed over stored runs or between two audits, as values and in three forms of text.
 *
 * @param changes from the first folder to the last; likewise {@code csv}
 * @param season each bot in each run that it entered; empty for audits
 */
public record CompareResult(
    List<Change> changes,
    List<String> notes,
    List<String> text,
    List<String> markdown,
    String csv,
    List<Step> season) {
  /**
   * A bot in one run. Its rank and win rate are null if it did not play.
   *
   * @param kind against the last run that it was in; {@code SAME} in the first run
   */
  public record Step(
      String bot, String run, @Nullable Integer rank, @Nullable BigDecimal winRate, Kind kind) {}

  /**
   * What became of a bot. One that has {@code CHANGED} is not shown to be better or worse: in runs
   * it is another program, and in audits it has the same figure from other positions.
   */
  public enum Kind {
    ROSE,
    FELL,
    CHANGED,
    CAME,
    LEFT,
    SAME
  }

  /**
   * One bot, with its rank, its mark or else its correct positions in each folder, where it has
   * one.
   */
  public record Change(
      String bot, Kind kind, @Nullable BigDecimal before, @Nullable BigDecimal after) {}
}
