package dev.ishitori.course.site;

import dev.ishitori.submission.Student;
import java.util.Optional;

/**
 * manaba's reportlist. Its titles for machines are in the row that starts with "#title", above
 * those for people.
 *
 * @param first the column in which rows start
 */
record ManabaSheet(Table table, int first) implements SiteSheet {
  static Optional<SiteSheet> of(Table table) {
    int first = table.titles().indexOf("#title role");
    return first >= 0 && table.titles().contains("name")
        ? Optional.of(new ManabaSheet(table, first))
        : Optional.empty();
  }

  @Override
  public boolean isRemark(int row) {
    return table.plain(row, first).startsWith("#");
  }

  /** Its downloads have logins in place of names. */
  @Override
  public Student listed(Student work) {
    return work.id().isEmpty() ? work : new Student("", work.id(), work.late());
  }
}
