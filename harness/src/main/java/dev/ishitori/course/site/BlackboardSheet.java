package dev.ishitori.course.site;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The download of Blackboard's Grade Center. */
record BlackboardSheet(Table table) implements SiteSheet {
  private static final Pattern DECORATION = Pattern.compile(" ?\\[.*\\] ?\\|\\d+$");

  /** A column that Blackboard calculates has "up to" before its number. */
  private static final Pattern MAXIMUM =
      Pattern.compile("\\[total pts: " + PlainSheet.NUMBER + "(?: score)?\\] ?\\|\\d+$");

  private static final String COMMENT = "feedback to learner";

  static Optional<SiteSheet> of(Table table) {
    return table.columns(DECORATION.asPredicate().or(COMMENT::equals)).isEmpty()
        ? Optional.empty()
        : Optional.of(new BlackboardSheet(table));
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

  @Override
  public boolean isUnmarked(String cell) {
    return cell.matches("-?|needs grading|in progress");
  }

  @Override
  public List<Integer> commentColumns() {
    return table.columns(COMMENT::equals);
  }

  @Override
  public boolean takesHtml(int row) {
    return table.titles().contains(COMMENT)
        && !table.plain(row, table.titles().indexOf("feedback format")).startsWith("plain");
  }
}
