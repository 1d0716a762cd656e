package dev.ishitori.course.marks;

import java.math.BigDecimal;

/**
 * An instructor's change to one student's mark.
 *
 * @param student the entrant's name
 * @param amount signed, unless the mark is set to it
 */
public record Adjustment(String student, Kind kind, BigDecimal amount, String reason) {
  /** What the amount is. */
  public enum Kind {
    POINTS,
    /** Of the earned mark. */
    PERCENT,
    SET
  }

  /** Returns the change as the file has it. */
  public String change() {
    String signed = (amount.signum() < 0 ? "" : "+") + amount.toPlainString();
    return switch (kind) {
      case POINTS -> signed;
      case PERCENT -> signed + "%";
      case SET -> "=" + amount.toPlainString();
    };
  }
}
