package dev.ishitori.course.site;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** The export of Brightspace's grades. */
record BrightspaceSheet(Table table) implements SiteSheet {
  /** Brightspace reads a row up to the column of this title. */
  private static final Pattern END_OF_LINE = Pattern.compile("end.of.line.indicator");

  private static final Pattern DECORATION =
      Pattern.compile(" ?(points grade( <.*>)?|<numeric .*>)$");
  private static final Pattern MAXIMUM =
      Pattern.compile("<numeric max ?points: ?" + PlainSheet.NUMBER + "(?: [^<]*)?>$");

  static Optional<SiteSheet> of(Table table) {
    return table.columns(END_OF_LINE.asMatchPredicate().or(MAXIMUM.asPredicate())).isEmpty()
        ? Optional.empty()
        : Optional.of(new BrightspaceSheet(table));
  }

  @Override
  public List<Integer> markColumns() {
    List<Integer> named = SiteSheet.super.markColumns();
    return named.isEmpty() ? table.columns(MAXIMUM.asPredicate()) : named;
  }

  @Override
  public String assignment(String title) {
    return DECORATION.matcher(title).replaceFirst("");
  }

  @Override
  public Optional<BigDecimal> maximum(String title) {
    return Table.numberIn(title, MAXIMUM);
  }

  /** Brightspace makes a new item of a column whose title ends in these words. */
  @Override
  public String titleToAdd(String assignment) {
    return MatchKeys.plain(assignment).contains("points grade")
        ? assignment
        : assignment + " Points Grade";
  }

  @Override
  public OptionalInt lastColumn() {
    return table.columns(END_OF_LINE.asMatchPredicate()).stream().mapToInt(each -> each).max();
  }
}
