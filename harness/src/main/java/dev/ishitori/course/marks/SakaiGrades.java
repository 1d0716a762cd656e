package dev.ishitori.course.marks;

import dev.ishitori.course.sheet.Sheet;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Sakai's grades.csv. Its first row has the assignment's title and its kind of grade. In any
 * language the columns are two ids, two names, the grade, the time and the lateness.
 *
 * @param gradeType such as "score" or "letter"
 */
record SakaiGrades(Sheet sheet, String assignment, String gradeType) {
  static final int GRADE_COLUMN = 4;
  private static final int LATE_COLUMN = 6;
  private static final Pattern GRADE_TYPE = Pattern.compile("(\\w+)_grade_type");

  /** Returns a sheet as Sakai's, if it is. */
  static Optional<SakaiGrades> of(Sheet sheet, int header) {
    for (int row = 0; row < header; row++) {
      Matcher type = GRADE_TYPE.matcher(MatchKeys.plain(sheet.get(row, 1)));
      if (type.matches()) {
        return Optional.of(
            new SakaiGrades(sheet, MatchKeys.plain(sheet.get(row, 0)), type.group(1)));
      }
    }
    return Optional.empty();
  }

  boolean takesNumbers() {
    return gradeType.equals("score");
  }

  boolean isLate(int row) {
    return MatchKeys.plain(sheet.get(row, LATE_COLUMN)).equals("late");
  }
}
