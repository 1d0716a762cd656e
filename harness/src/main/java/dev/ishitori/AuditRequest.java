package dev.ishitori;

import dev.ishitori.course.marks.Hold;
import dev.ishitori.course.marks.Part;
import dev.ishitori.plan.Options;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An audit of some bots, or the marking of a class. */
public final class AuditRequest extends JudgingRequest<AuditRequest> {

  final MarkingOptions marking = new MarkingOptions();
  @Nullable EarlierRun earlier;

  @Nullable Path gradescope;

  /**
   * Marks each student of a class's download or folder. Work in a later one replaces earlier work.
   */
  public AuditRequest submissions(Path download) {

    downloads.add(download);
    return this;
  }

  /** Says how the downloads' files are named: by a site, as {@code plain}, or by a pattern. */
  public AuditRequest layout(String name) {
    layout = name;
    return this;
  }

  /**
   * Names the file to copy to {@code gradebook.csv} or {@code gradebook.xlsx} with the marks filled
   * in.
   */
  public AuditRequest gradebook(Path file) {
    marking.gradebook = file;
    return this;
  }

  /** Uses again what a finished job of the same settings knows of unchanged bots. */
  public AuditRequest from(Path folder) {
    earlier = new EarlierRun(folder);
    return this;
  }

  /** Names the gradebook's column for the marks. */
  public AuditRequest column(String title) {
    marking.column = title;
    return this;
  }

  /** Sets the mark of a perfect bot. */
  public AuditRequest points(BigDecimal mark) {
    marking.points = Options.POINTS.check(mark);
    return this;
  }

  /** Says whether every position counts, as with {@code --mark raw}. */
  public AuditRequest rawMarks(boolean wanted) {
    marking.raw = wanted;
    return this;
  }

  /**
   * Adds a part of the rubric, written as for {@code --part}: {@code NAME=POINTS -n RANGE -m
   * RANGE}.
   */
  public AuditRequest part(String part) {
    marking.parts.add(Part.parse(part));
    return this;
  }

  /** Names a CSV file of {@code student,change,reason} that changes marks. */
  public AuditRequest adjust(Path file) {
    marking.adjustments = file;
    return this;
  }

  /**
   * Marks this student, given by id or name, and others that are named so. The rest are left alone.
   */
  public AuditRequest only(String student) {
    marking.only.add(student);
    return this;
  }

  /** Gives the proposed marks that are held for these causes; with none, for all but drafts. */
  public AuditRequest accept(String... causes) {
    marking.accepted.addAll(
        causes.length == 0 ? Hold.usual() : Stream.of(causes).map(Hold::toAccept).toList());
    return this;
  }

  /** Writes Gradescope's {@code results.json} for the one bot. */
  public AuditRequest gradescope(Path file) {
    gradescope = file;
    marking.holds = false;
    return this;
  }

  @Override
  AuditRequest self() {
    return this;
  }
}
