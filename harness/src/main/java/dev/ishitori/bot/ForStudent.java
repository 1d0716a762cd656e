package dev.ishitori.bot;

import java.util.List;

/**
 * What a student is told of work that gave no bot. It says only what they can act on, so it names
 * none of the instructor's options.
 *
 * @param errors the compiler's own lines, if it has any
 */
public record ForStudent(String reason, List<String> errors) {
  /** For every cause of which nobody has said that it concerns the student. */
  public static final ForStudent UNKNOWN =
      new ForStudent("it could not be tried here, and the cause may not be yours", List.of());
}
