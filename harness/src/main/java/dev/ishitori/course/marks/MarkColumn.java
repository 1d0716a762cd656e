package dev.ishitori.course.marks;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.sheet.Edits;
import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.course.site.MatchKeys;
import dev.ishitori.course.site.SiteSheet;
import dev.ishitori.course.site.Table;
import dev.ishitori.failure.BadInput;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The column that gets the marks, and which of its cells may take one. */
final class MarkColumn {
  static final String ADDED = "Mark";
  private static final Pattern EXCUSED = Pattern.compile("ex|excused|exempt(ed)?|n/a");
  private static final Pattern NUMBER = Pattern.compile("-?[\\d.,]+(e[-+]\\d+)?");

  private final SiteSheet site;
  private final Table table;
  private final @Nullable String wanted;
  private final int index;
  private final boolean isNew;
  private final String title;

  /** Takes the column that is {@code wanted}, or else the only likely one, or else adds one. */
  MarkColumn(StudentRows students, @Nullable String wanted) {
    site = students.site();
    table = site.table();
    List<Integer> found = candidates(site, wanted);
    this.wanted = wanted;
    isNew = found.size() != 1;
    index = isNew ? firstFree(students) : found.get(0);
    title =
        isNew
            ? site.titleToAdd(requireNonNullElse(wanted, ADDED))
            : table.shown(table.header(), index);
    if (students.identifies(index) && !isNew) {
      throw new BadInput(
          "the column '" + title + "' says who the students are; name another with --column");
    }
    if (isNew && !table.sheet().canHold(title)) {
      throw new BadInput(
          "its encoding cannot hold the title '" + title + "'; give another --column");
    }
  }

  /** Returns the columns that could take the marks. */
  static List<Integer> candidates(SiteSheet site, @Nullable String wanted) {
    if (wanted == null) {
      return site.markColumns();
    }
    String name = MatchKeys.plain(wanted);
    List<Integer> exact = site.table().columns(name::equals);
    return exact.isEmpty()
        ? site.table().columns(title -> site.assignment(title).equals(name))
        : exact;
  }

  private BadInput noSingleColumn(List<Integer> found) {
    List<Integer> offered = found.isEmpty() ? site.markColumns() : found;
    String titles =
        offered.stream().map(each -> table.shown(table.header(), each)).collect(joining(", "));
    String lacking = wanted == null ? "for the marks" : "called '" + wanted + "'";
    String problem =
        found.isEmpty() ? "it has no column " + lacking : "several columns could take the marks";
    return new BadInput(
        problem
            + (offered.isEmpty()
                ? "; make the assignment on the course site, and export the gradebook again"
                : "; give --column with one of: " + SafeText.clipped(titles, 600)));
  }

  private int firstFree(StudentRows students) {
    List<Integer> titled = table.columns(each -> !each.isEmpty());
    return IntStream.range(titled.get(titled.size() - 1) + 1, table.sheet().width())
        .filter(students::isEmpty)
        .filter(each -> table.rows().allMatch(row -> table.sheet().obstacle(row, each).isEmpty()))
        .findFirst()
        .orElse(table.sheet().width());
  }

  int index() {
    return index;
  }

  boolean isNew() {
    return isNew;
  }

  String title() {
    return title;
  }

  Optional<BigDecimal> maximum() {
    return site.maximum(isNew ? MatchKeys.plain(title) : table.title(index))
        .filter(most -> most.signum() > 0)
        .map(most -> new BigDecimal(most.stripTrailingZeros().toPlainString()));
  }

  /**
   * Refuses a column that is in doubt, that can take no marks, or whose marks the course site would
   * drop.
   */
  void requireUsable(List<Integer> rows) {
    List<Integer> found = candidates(site, wanted);
    if (found.size() > 1 || (found.isEmpty() && site.isClosed())) {
      throw noSingleColumn(found);
    }
    Sheet sheet = table.sheet();
    String where = " in the column '" + title + "'; ";
    if (!rows.isEmpty() && rows.stream().allMatch(row -> sheet.obstacle(row, index).isPresent())) {
      throw new BadInput(
          "every row "
              + sheet.obstacle(rows.get(0), index).orElseThrow()
              + where
              + "name another with --column");
    }
    if (rows.stream().anyMatch(row -> sheet.isPercentage(row, index))) {
      throw new BadInput(
          "marks are points, but there are percentages"
              + where
              + "make them plain numbers and give --points 100, or name another with --column");
    }
    Optional<String> refusal = site.refusal(index);
    if (refusal.isPresent()) {
      throw new BadInput(refusal.get());
    }
  }

  boolean isUnmarked(int row) {
    return site.isUnmarked(table.plain(row, index));
  }

  boolean isExcused(int row) {
    return EXCUSED.matcher(table.plain(row, index)).matches();
  }

  /** Returns why a row's cell must stay as it is, in words such as "has a formula". */
  Optional<String> obstacle(int row) {
    if (site.isLocked(row)) {
      return Optional.of("is locked on the course site");
    }
    boolean hasWords = !isUnmarked(row) && !NUMBER.matcher(table.plain(row, index)).matches();
    return table
        .sheet()
        .obstacle(row, index)
        .or(() -> hasWords ? Optional.of("has " + table.shown(row, index)) : Optional.empty());
  }

  /**
   * Makes the column if it is new, and returns where the marks go. A column that has to stay last
   * moves out of its way.
   */
  int prepare(Edits edits) {
    int target = isNew ? site.lastColumn().orElse(index) : index;
    if (isNew) {
      for (int row : IntStream.concat(IntStream.of(table.header()), table.rows()).toArray()) {
        edits.put(row, index, table.sheet().get(row, target));
        edits.put(row, target, row == table.header() ? title : "");
      }
    }
    return target;
  }
}
