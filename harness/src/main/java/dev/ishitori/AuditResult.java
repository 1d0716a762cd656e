package dev.ishitori;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an audit found.
 *
 * @param complete false if the harness failed on a student, whom the same request audits again
 */
public record AuditResult(Summary summary, List<Entry> bots, boolean complete) {
  /** Whether a bot could be judged. */
  public enum Status {
    ACCEPTED,
    REJECTED,
    UNJUDGED,
    MISSING
  }

  /** A bot with a fault is faulty, and one with only blunders imperfect. */
  public enum Verdict {
    PERFECT,
    IMPERFECT,
    FAULTY
  }

  /**
   * One bot or student.
   *
   * @param reason why it was not accepted; else empty
   * @param play null unless it was accepted
   * @param mark null if it has none, or if it is held
   * @param proposed the mark whether or not it is held
   * @param held the causes for which the mark is held, joined by commas; else empty
   */
  public record Entry(
      String name,
      Status status,
      String reason,
      @Nullable Play play,
      @Nullable BigDecimal mark,
      @Nullable BigDecimal proposed,
      String held) {}

  /** How a bot played, as in {@code audit.csv}. */
  public record Play(
      Verdict verdict,
      int positions,
      int correct,
      long gameMistakes,
      @Nullable SmallestMistake smallestMistake,
      List<String> hints) {}

  /** The wrong position with the fewest stones, and a sentence on what went wrong there. */
  public record SmallestMistake(int stones, int maxTake, String description) {}
}
