package dev.ishitori.course.site;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.sheet.Sheet;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A sheet below its header. Titles are as {@link MatchKeys#plain} has them. */
public record Table(Sheet sheet, int header, List<String> titles) {
  private static final int MAX_SHOWN = 100;

  public Table(Sheet sheet, int header) {
    this(
        sheet,
        header,
        IntStream.range(0, sheet.width(header))
            .mapToObj(column -> MatchKeys.plain(sheet.get(header, column)))
            .toList());
  }

  /** Returns the rows below the header that are not blank. */
  public IntStream rows() {
    return IntStream.range(header + 1, sheet.height()).filter(row -> !sheet.isBlank(row));
  }

  /** Returns a column's title; nothing if there is no such column. */
  public String title(int column) {
    return column >= 0 && column < titles.size() ? titles.get(column) : "";
  }

  public List<Integer> columns(Predicate<String> title) {
    return IntStream.range(0, titles.size())
        .filter(column -> title.test(titles.get(column)))
        .boxed()
        .toList();
  }

  boolean has(Predicate<String> title) {
    return titles.stream().anyMatch(title);
  }

  /** Returns the first column with such a title, or else the one that is given. */
  int column(Pattern title, int otherwise) {
    return columns(title.asMatchPredicate()).stream().findFirst().orElse(otherwise);
  }

  public String plain(int row, int column) {
    return MatchKeys.plain(sheet.get(row, column));
  }

  /** Returns a cell as a message shows it. */
  public String shown(int row, int column) {
    return SafeText.clipped(sheet.get(row, column), MAX_SHOWN);
  }

  /** Returns the number that is the first group of a pattern, if it is found in a title. */
  static Optional<BigDecimal> numberIn(String title, Pattern pattern) {
    return pattern
        .matcher(title)
        .results()
        .findFirst()
        .map(found -> new BigDecimal(found.group(1).replace(',', '.')));
  }
}
