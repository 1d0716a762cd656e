package dev.ishitori.plan;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ishitori.bot.Program;
import dev.ishitori.submission.Student;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a run records about one bot or student.
 *
 * @param shownAs the name in reports: the same as {@code name}, or a pseudonym
 * @param botClass the class that plays, or empty if it is not a Java bot
 * @param errors the compiler's errors line by line, if they are why it did not load
 * @param stateless whether its matches may be cut into slices
 * @param replaced whether a {@code NAME=PATH} took the place of the student's own files
 * @param choices a sentence for each choice that was made among its files or classes
 */
public record Entrant(
    String name,
    String shownAs,
    Status status,
    Kind kind,
    String sha256,
    String botClass,
    String reason,
    List<String> errors,
    boolean stateless,
    @Nullable Student student,
    boolean replaced,
    List<String> choices,
    @JsonProperty("called") FoundCall foundCall) {
  public FoundCall called() {
    return foundCall;
  }

  /** Format 1 lacks the last two. */
  public Entrant {
    choices = Objects.requireNonNullElse(choices, List.of());
    foundCall =
        Objects.requireNonNullElse(
            foundCall,
            kind == Kind.NONE
                ? FoundCall.NOTHING
                : new FoundCall(kind == Kind.EXEC ? "other" : "java", "", false));
  }

  /** Whether it takes part. */
  public enum Status {
    ACCEPTED,
    REJECTED,
    BENCHED,
    MISSING,
    /** The work could not be judged, and the student may not be at fault. */
    UNJUDGED
  }

  /** How it runs: a {@link Program.Kind}, or {@code NONE} if it did not load. */
  public enum Kind {
    BUILT_IN,
    GUARDED,
    TRUSTED,
    EXEC,
    PROCESS,
    NONE
  }

  public static Entrant missing(String name, Student student) {
    return new Entrant(
        name,
        name,
        Status.MISSING,
        Kind.NONE,
        "",
        "",
        "in the gradebook, but has no submission",
        List.of(),
        false,
        student,
        false,
        List.of(),
        FoundCall.NOTHING);
  }

  public Entrant benched(String why) {
    return new Entrant(
        name,
        shownAs,
        Status.BENCHED,
        kind,
        sha256,
        botClass,
        why,
        errors,
        stateless,
        student,
        replaced,
        choices,
        foundCall);
  }

  /** Returns it as an entrant that loaded, but could not be judged. */
  public Entrant unjudged(String why) {
    return new Entrant(
        name,
        shownAs,
        Status.UNJUDGED,
        kind,
        sha256,
        botClass,
        why,
        errors,
        stateless,
        student,
        replaced,
        choices,
        foundCall);
  }

  public Entrant underPseudonym(String pseudonym) {
    return new Entrant(
        name, pseudonym, status, kind, sha256, botClass, reason, errors, stateless, student,
        replaced, choices, foundCall);
  }

  /** Returns what must be equal for two runs to have the same bot. */
  public String identity() {
    return String.join(" ", status.name(), kind.name(), sha256, botClass);
  }

  public boolean accepted() {
    return status == Status.ACCEPTED;
  }

  /** Returns whether it runs outside the guard, where the seed cannot bind it. */
  public boolean unguarded() {
    return kind == Kind.TRUSTED
        || kind == Kind.EXEC
        || (kind == Kind.PROCESS && foundCall.language().equals("other"));
  }
}
