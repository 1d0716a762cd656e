package dev.ishitori.plan;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ishitori.bot.ForStudent;
import dev.ishitori.bot.FoundDialogue;
import dev.ishitori.submission.Student;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a run records about one bot or student.
 *
 * @param shownAs the name in reports: the same as {@code name}, or a pseudonym
 * @param replaced whether a {@code NAME=PATH} took the place of the student's own files
 * @param variant null unless {@code --param} set something in it
 */
public record Entrant(
    String name,
    String shownAs,
    @JsonUnwrapped Admission admission,
    @JsonUnwrapped Work work,
    @Nullable Student student,
    boolean replaced,
    @Nullable Variant variant) {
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
    NONE,
    OWN_JVM
  }

  /**
   * Whether it takes part, and why not.
   *
   * @param errors the compiler's errors line by line, if they are why it did not load
   * @param forStudent null if nothing has been put in other words for the student
   */
  public record Admission(
      Status status,
      String reason,
      List<String> errors,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable ForStudent forStudent) {
    Admission(Status status, String reason, List<String> errors) {
      this(status, reason, errors, null);
    }

    static final Admission ACCEPTED = new Admission(Status.ACCEPTED, "", List.of());
  }

  /**
   * What was handed in, and the bot that was found in it.
   *
   * @param botClass the class that plays, or empty if it is not a Java bot
   * @param stateless whether its matches may be cut into slices
   * @param choices a sentence for each choice that was made among its files or classes
   */
  public record Work(
      Kind kind,
      String sha256,
      String botClass,
      boolean stateless,
      List<String> choices,
      @JsonProperty("called") FoundCall foundCall) {
    /** Returns work of which no more is known, or is to be shown. */
    public static Work of(Kind kind, String sha256) {
      return new Work(kind, sha256, "", false, List.of(), FoundCall.NOTHING);
    }
  }

  /** Returns a bot that has loaded, and is no student's. */
  public static Entrant accepted(String name, Work work) {
    return new Entrant(name, name, Admission.ACCEPTED, work, null, false, null);
  }

  /** Returns a student who handed in nothing. */
  public static Entrant missing(String name, Student student) {
    return accepted(name, Work.of(Kind.NONE, ""))
        .as(Status.MISSING, "in the gradebook, but has no submission")
        .withStudent(student);
  }

  /** Returns a student who shares the fate of this team, and has no bot of their own. */
  public Entrant member(String memberName, Student member) {
    String why = "a member of " + name + (reason().isEmpty() ? "" : ": " + reason());
    return new Entrant(
        memberName,
        memberName,
        new Admission(status(), why, List.of()),
        Work.of(Kind.NONE, sha256()),
        member,
        replaced,
        null);
  }

  public Entrant benched(String why) {
    return as(Status.BENCHED, why);
  }

  /** Returns it as an entrant that loaded, but could not be judged. */
  public Entrant unjudged(String why) {
    return as(Status.UNJUDGED, why);
  }

  Entrant as(Status status, String why) {
    return new Entrant(
        name, shownAs, new Admission(status, why, errors()), work, student, replaced, variant);
  }

  public Entrant withStudent(Student other) {
    return new Entrant(name, shownAs, admission, work, other, replaced, variant);
  }

  /** Returns it as a student whose own files a {@code NAME=PATH} has replaced. */
  public Entrant standingInFor(Student other) {
    return new Entrant(name, shownAs, admission, work, other, true, variant);
  }

  Entrant inOwnJvm() {
    Work moved = new Work(Kind.OWN_JVM, sha256(), botClass(), false, choices(), foundCall());
    return new Entrant(name, shownAs, admission, moved, student, replaced, variant);
  }

  /** It loses its parameters, which would tell who it is. */
  Entrant underPseudonym(String pseudonym) {
    return new Entrant(name, pseudonym, admission, work, student, replaced, null);
  }

  /** Returns it under the name that is shown, and without whatever could tell whose it is. */
  public Entrant anonymous() {
    boolean loaded = status() != Status.REJECTED && status() != Status.UNJUDGED;
    return accepted(shownAs, new Work(kind(), "", "", stateless(), List.of(), FoundCall.NOTHING))
        .as(status(), loaded ? reason() : "it did not load");
  }

  public Status status() {
    return admission.status;
  }

  public String reason() {
    return admission.reason;
  }

  public List<String> errors() {
    return admission.errors;
  }

  /** Returns why the work gave no bot, as its student is told. {@link #reason} is not for them. */
  public ForStudent forStudent() {
    return requireNonNullElse(
        admission.forStudent,
        status() == Status.REJECTED ? new ForStudent(reason(), errors()) : ForStudent.UNKNOWN);
  }

  public Kind kind() {
    return work.kind;
  }

  public String sha256() {
    return work.sha256;
  }

  public String botClass() {
    return work.botClass;
  }

  public boolean stateless() {
    return work.stateless;
  }

  public List<String> choices() {
    return work.choices;
  }

  public FoundCall foundCall() {
    return work.foundCall;
  }

  /** Returns the values that {@code --param} set in it, by key. */
  public Map<String, String> params() {
    return variant == null ? Map.of() : variant.params();
  }

  /** Returns what must be equal for two runs to have the same bot. */
  public String identity() {
    FoundDialogue dialogue = foundCall().dialogue();
    return String.join(" ", status().name(), kind().name(), sha256(), botClass())
        + (dialogue == null ? "" : " " + dialogue.asOptions());
  }

  public boolean accepted() {
    return status() == Status.ACCEPTED;
  }

  /** Returns whether it runs outside the guard, where the seed cannot bind it. */
  public boolean unguarded() {
    return kind() == Kind.TRUSTED
        || kind() == Kind.OWN_JVM
        || kind() == Kind.EXEC
        || (kind() == Kind.PROCESS && foundCall().language().equals("other"));
  }
}
