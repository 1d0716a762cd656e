package dev.ishitori.bot;

import dev.ishitori.failure.BadInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of a submission. A reason is a sentence with the fix; errors are the lines that go
 * with it.
 */
public sealed interface BuildResult {
  /**
   * It gave a bot.
   *
   * @param botClass the class that plays, or empty
   * @param call what is called, in a form that {@code --call} accepts; or empty
   * @param inferred whether inference chose another reading than the plain one
   * @param dialogue null unless it is a whole program whose dialogue has been worked out
   */
  record Built(
      Program program,
      String botClass,
      String call,
      boolean inferred,
      @Nullable FoundDialogue dialogue)
      implements BuildResult {
    public Built(Program program, String botClass, String call, boolean inferred) {
      this(program, botClass, call, inferred, null);
    }

    public Built with(FoundDialogue found) {
      return new Built(program, botClass, call, inferred, found);
    }

    public Built(Program program) {
      this(program, "", "", false);
    }

    /** Returns what reports say of how it is called. */
    List<String> remarks() {
      return inferred ? List.of("its call was worked out as " + call) : List.of();
    }
  }

  /**
   * The author is at fault beyond doubt, and gets no marks: the bot's own source has an error, or
   * there is no code at all.
   *
   * @param reason for the student, as the errors are
   * @param forInstructor what the instructor could do instead, or empty
   */
  record Rejected(String reason, List<String> errors, String forInstructor) implements BuildResult {
    public Rejected(String reason, List<String> errors) {
      this(reason, errors, "");
    }
  }

  /**
   * It gave no bot, and the author may not be at fault.
   *
   * @param reason for the instructor, as the errors are
   * @param remedy the options that are likely to reach its bot, if any
   */
  record Unjudged(String reason, List<String> errors, List<String> remedy, ForStudent forStudent)
      implements BuildResult {
    public Unjudged(String reason) {
      this(reason, List.of(), List.of(), ForStudent.UNKNOWN);
    }

    public static Unjudged of(BadInput cause) {
      ForStudent told =
          cause.forStudent().map(why -> new ForStudent(why, List.of())).orElse(ForStudent.UNKNOWN);
      return new Unjudged(cause.getMessage(), List.of(), List.of(), told);
    }
  }

  /** This machine lacks a compiler, an interpreter or a sandbox that the work needs. */
  record Unavailable(String reason) implements BuildResult {}
}
