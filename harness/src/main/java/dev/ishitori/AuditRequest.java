package dev.ishitori;

import dev.ishitori.job.JobOptions;
import dev.ishitori.job.MarkingOptions;
import dev.ishitori.plan.Options;
import java.math.BigDecimal;
import java.nio.file.Path;

/** An audit of some bots, or the marking of a class. */
public final class AuditRequest extends JudgingRequest<AuditRequest> {
  /**
   * Marks each student of a class's download or folder. Work in a later one replaces earlier work.
   */
  public AuditRequest submissions(Path download) {
    return set(Options.SUBMISSIONS, download);
  }

  /** Says how the downloads' files are named: by a site, as {@code plain}, or by a pattern. */
  public AuditRequest layout(String name) {
    return set(Options.LAYOUT, name);
  }

  /**
   * Names the file to copy to {@code gradebook.csv} or {@code gradebook.xlsx} with the marks filled
   * in.
   */
  public AuditRequest gradebook(Path file) {
    return set(MarkingOptions.GRADEBOOK, file);
  }

  /** Uses again what a finished job of the same settings knows of unchanged bots. */
  public AuditRequest from(Path folder) {
    return set(Options.FROM, folder);
  }

  /** Names the gradebook's column for the marks. */
  public AuditRequest column(String title) {
    return set(MarkingOptions.COLUMN, title);
  }

  /** Sets the mark of a perfect bot. */
  public AuditRequest points(BigDecimal mark) {
    return set(MarkingOptions.POINTS, mark.toPlainString());
  }

  /** Says whether every position counts, as with {@code --mark raw}. */
  public AuditRequest rawMarks(boolean wanted) {
    return set(MarkingOptions.MARK, wanted ? "raw" : "floor");
  }

  /**
   * Adds a part of the rubric, written as for {@code --part}: {@code NAME=POINTS -n RANGE -m
   * RANGE}.
   */
  public AuditRequest part(String part) {
    return set(MarkingOptions.PART, part);
  }

  /** Names a CSV file of {@code student,change,reason} that changes marks. */
  public AuditRequest adjust(Path file) {
    return set(MarkingOptions.ADJUST, file);
  }

  /** Changes the mark of all late work, as by {@code -10%}, unless the student is adjusted. */
  public AuditRequest late(String change) {
    return set(MarkingOptions.LATE, change);
  }

  /** Names a CSV file of {@code student,part,mark,comment} for the parts that a person marks. */
  public AuditRequest byHand(Path file) {
    return set(MarkingOptions.BY_HAND, file);
  }

  /** Names an anonymized run, so that each student's feedback tells them their own pseudonym. */
  public AuditRequest league(Path folder) {
    return set(MarkingOptions.LEAGUE, folder);
  }

  /** Names a CSV file of {@code kind,comment}, whose comments go into the students' feedback. */
  public AuditRequest comments(Path file) {
    return set(MarkingOptions.COMMENTS, file);
  }

  /**
   * Marks this student, given by id or name, and others that are named so. The rest are left alone.
   */
  public AuditRequest only(String student) {
    return set(MarkingOptions.ONLY, student);
  }

  /**
   * Gives the proposed marks that are held for these causes; with none, for all but {@code draft}
   * and {@code by-hand}.
   */
  public AuditRequest accept(String... causes) {
    return set(MarkingOptions.ACCEPT, String.join(",", causes));
  }

  /** Writes Gradescope's {@code results.json} for the one bot. */
  public AuditRequest gradescope(Path file) {
    return set(MarkingOptions.GRADESCOPE, file);
  }

  /** Says whether each bot's time for a move is measured too, into {@code timings.csv}. */
  public AuditRequest timings(boolean wanted) {
    return set(JobOptions.TIMINGS, wanted);
  }
}
