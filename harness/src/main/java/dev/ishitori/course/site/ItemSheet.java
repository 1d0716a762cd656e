package dev.ishitori.course.site;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A gradebook in which the title of each graded item ends in what the site adds to it. */
interface ItemSheet extends SiteSheet {
  /** Matches what is added to the name of the assignment. */
  Pattern decoration();

  /** Is found in the titles of the items that take marks. Its first group is the maximum. */
  Pattern points();

  @Override
  default List<Integer> markColumns() {
    List<Integer> named = SiteSheet.super.markColumns();
    return named.isEmpty() ? table().columns(points().asPredicate()) : named;
  }

  @Override
  default String assignment(String title) {
    return decoration().matcher(title).replaceFirst("");
  }

  @Override
  default Optional<BigDecimal> maximum(String title) {
    return Table.numberIn(title, points());
  }
}
