package dev.ishitori.bot;

import dev.ishitori.failure.BadInput;
import java.util.List;

/**
 * The instructor's own code is wrong. Unlike other bad input met in a build, it is never held
 * against a submission.
 */
public final class CourseMistake extends RuntimeException {
  private static final long serialVersionUID = 1;
  private final BadInput refusal;

  CourseMistake(String message, List<String> errors) {
    super(message);
    refusal = new BadInput(message, errors);
  }

  public BadInput refusal() {
    return refusal;
  }
}
