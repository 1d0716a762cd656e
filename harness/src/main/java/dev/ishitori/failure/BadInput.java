package dev.ishitori.failure;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The user asked for something that cannot be done. The message names the cause and the fix. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String[] details;
  private final @Nullable String forStudent;

  public BadInput(String message) {
    this(message, List.of());
  }

  public BadInput(String message, List<String> details) {
    this(message, details, null);
  }

  private BadInput(String message, List<String> details, @Nullable String forStudent) {
    super(message);
    this.forStudent = forStudent;
    this.details = details.toArray(String[]::new);
  }

  /** Returns the lines to show after the message, such as a compiler's errors. */
  public List<String> details() {
    return List.of(details);
  }

  /** Returns it with words for the student whose work it is about. The message is not for them. */
  public BadInput tellingStudent(String words) {
    return new BadInput(getMessage(), details(), words);
  }

  public Optional<String> forStudent() {
    return Optional.ofNullable(forStudent);
  }

  /** Reports a file that could not be used, as in "cannot read x: permission denied". */
  public static BadInput cannot(String action, IOException cause) {
    return new BadInput("cannot " + action + ": " + Causes.of(cause));
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
