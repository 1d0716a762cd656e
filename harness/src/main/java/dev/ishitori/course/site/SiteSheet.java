package dev.ishitori.course.site;

import dev.ishitori.submission.Student;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What one course site's gradebook means. The defaults are those of an instructor's own sheet.
 * Titles are given as {@link MatchKeys#plain} has them.
 */
public interface SiteSheet {

  /** Returns an instructor's own sheet. */
  static SiteSheet plain(Table table) {
    return () -> table;
  }

  Table table();

  /** Returns whether its ids are those of the site's downloads, and it can take no new column. */
  default boolean isClosed() {
    return false;
  }

  /** Returns whether a row is the site's own, and no student's. */
  default boolean isRemark(int row) {
    return false;
  }

  /** Returns the name and the id under which it lists a submission. Either may be empty. */
  default Student listed(Student work) {
    return work;
  }

  /** Returns the members of groups, each with the group's submission. */
  default Map<Student, Student> groupByMember() {
    return Map.of();
  }

  default boolean isLate(int row) {
    return false;
  }

  default boolean isDraft(int row) {
    return false;
  }

  /** Returns the columns that could take the marks when none is named. */
  default List<Integer> markColumns() {
    return table().columns(title -> Titles.GRADE.matcher(assignment(title)).matches());
  }

  /** Returns the name of the assignment in a column's title. */
  default String assignment(String title) {
    return Titles.lessMaximum(title);
  }

  /** Returns what the marks under a title are out of, if the file says. */
  default Optional<BigDecimal> maximum(String title) {
    return Titles.maximumIn(title);
  }

  /** Returns why the site would drop any marks in a column, and what to do about it. */
  default Optional<String> refusal(int column) {
    return Optional.empty();
  }

  /** Returns whether the site would drop a mark in a row. */
  default boolean isLocked(int row) {
    return false;
  }

  /** Returns whether a cell only says that there is no mark yet. */
  default boolean isUnmarked(String cell) {
    return cell.matches("\\p{Pd}*");
  }

  /** Returns the title that a new column for an assignment needs. */
  default String titleToAdd(String assignment) {
    return assignment;
  }

  /** Returns the column that has to stay last, if there is one. */
  default OptionalInt lastColumn() {
    return OptionalInt.empty();
  }

  /** Returns the site's own columns for comments. */
  default List<Integer> commentColumns() {
    return List.of();
  }

  /** Returns whether the site reads a row's comment as HTML. */
  default boolean takesHtml(int row) {
    return false;
  }

  /** Returns what the instructor should know about how the work was matched. */
  default List<String> notes() {
    return List.of();
  }
}
