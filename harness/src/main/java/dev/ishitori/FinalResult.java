package dev.ishitori;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a final went.
 *
 * @param ties the rows of {@code final.csv}
 * @param text its report, line by line
 * @param notes what a reader must know before trusting the report
 */
public record FinalResult(
    Path folder, String winner, List<Tie> ties, List<String> text, List<String> notes) {
  /**
   * One tie.
   *
   * @param second null if the first bot had a bye
   */
  public record Tie(
      String stage,
      String first,
      @Nullable String second,
      int firstWins,
      int secondWins,
      String winner,
      Decider decidedBy) {}

  /** What can decide a tie. Each counts only if those before it are level. */
  public enum Decider {
    BYE,
    GAMES,
    RANK,
    STEPS,
    LOT
  }
}
