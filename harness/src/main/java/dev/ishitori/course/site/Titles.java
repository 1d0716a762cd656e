package dev.ishitori.course.site;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** What the title of a column of marks says in an instructor's own sheet. */
final class Titles {
  static final Pattern GRADE =
      Pattern.compile(
          "grade|mark|score|points|bewertung|punkte|calificación|nota|cijfer|valutazione|評点|評定|点数|成績|成绩|성적");

  static final String NUMBER = "(\\d{1,7}(?:[.,]\\d{1,9})?)";
  private static final String POINTS = " ?(?:points|pts\\.?|marks|punkte|点満点|点)";

  /** Such as "(out of 20)", "[max. 20]", "/20" and "(20 points)", but not the date "3/20". */
  private static final Pattern MAXIMUM =
      Pattern.compile(
          " ?[(\\[]?(?:\\bout of |\\bmax(?:imum)?[.:]? ?|(?<!\\d)/ ?|(?<=[(\\[])(?=[\\d.,]+"
              + POINTS
              + "))"
              + NUMBER
              + "(?:"
              + POINTS
              + ")?[)\\]]?$");

  private static final Pattern PERCENT = Pattern.compile(" ?(\\(%\\)|(?<=\\p{L} )%)$");

  private Titles() {}

  static String lessMaximum(String title) {
    return PERCENT.matcher(MAXIMUM.matcher(title).replaceFirst("")).replaceFirst("");
  }

  static Optional<BigDecimal> maximumIn(String title) {
    return PERCENT.matcher(title).find()
        ? Optional.of(new BigDecimal("100"))
        : Table.numberIn(title, MAXIMUM);
  }
}
