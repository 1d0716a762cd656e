package dev.ishitori.course.marks;

import static java.util.Objects.requireNonNull;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.sheet.Edits;
import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.course.sheet.Workbook;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An instructor's file, with each submission matched to its row. It never guesses: in doubt, a cell
 * stays as it is.
 */
public final class Gradebook {
  public static final int MAX_MEGABYTES = 8;

  /** What course sites put in a cell that has no mark yet. */
  private static final Set<String> NO_MARK = Set.of("", "-", "needs grading", "in progress");

  private final Sheet sheet;
  private final StudentRows students;
  private final MarkColumn columns;
  private final int column;
  private final String addedTitle;
  private final RowOwners owners;

  /** Reads a gradebook, or says why it cannot be filled in. */
  public Gradebook(byte[] file, @Nullable String wantedColumn, List<Entrant> entrants) {
    List<Entrant> submissions = entrants.stream().filter(each -> each.student() != null).toList();
    try {
      SheetChoice choice = SheetChoice.of(file, wantedColumn, submissions);
      sheet = choice.sheet();
      if (IntStream.range(0, sheet.height()).allMatch(sheet::isBlank)) {
        throw new BadInput("it is empty; export it again");
      }

      MoodleWorksheet worksheet = MoodleWorksheet.of(sheet).orElse(null);
      Teams teams = worksheet == null ? null : new Teams(sheet, worksheet, submissions);
      Map<Entrant, Entrant> teamByMember = teams == null ? Map.of() : teams.teamByMember();
      List<Entrant> people = new ArrayList<>(teams == null ? submissions : teams.individuals());
      people.addAll(teamByMember.keySet());
      if (people.isEmpty()) {
        throw new BadInput(
            "no submission has the name of exactly one of its groups; check that the download and"
                + " the worksheet are of the same assignment");
      }
      students = new StudentRows(sheet, people);
      columns = new MarkColumn(sheet, students, worksheet);
      column = columns.find(choice.column());
      addedTitle = columns.titleToAdd(choice.column());
      if (column == sheet.width() && !sheet.canHold(addedTitle)) {
        throw new BadInput(
            "its encoding cannot hold the title '" + addedTitle + "'; give another --column");
      }
      owners = new RowOwners(sheet, students, columns, column, teamByMember, entrants);
      if (!choice.name().isEmpty()) {
        owners.warn(
            List.of(),
            "The marks are on the sheet '"
                + choice.name()
                + "'; for another, give --column 'SHEET!TITLE'.");
      }
      if (worksheet != null && teams != null) {
        teams.warnings().forEach(text -> owners.warn(List.of(), text));
        owners.noteLate(row -> worksheet.isLate(row, teams.column()));
      }
    } catch (BadInput e) {
      throw unusable(e);
    }
  }

  /** Returns whether a gradebook that could be read is an .xlsx file, and not CSV. */
  public static boolean isWorkbook(byte[] file) {
    return Workbook.isOne(file);
  }

  private static BadInput unusable(BadInput cause) {
    return new BadInput("cannot use the gradebook: " + cause.getMessage());
  }

  /** Refuses a gradebook whose course site would drop the marks. A stored run is not held to it. */
  public void requireImportable() {
    try {
      columns.requireImportable(column);
      // Writing a workbook reads its other sheets, and a damaged one must show before the audit.
      var unused = sheet.with(new Edits());
    } catch (BadInput e) {
      throw unusable(e);
    }
  }

  /** Returns what the column is out of, if the file says. */
  public Optional<BigDecimal> maximum() {
    return columns
        .maximum(column)
        .map(most -> new BigDecimal(most.stripTrailingZeros().toPlainString()));
  }

  RowOwners owners() {
    return owners;
  }

  /**
   * Returns what the instructor should know before importing the given marks, of the entrants that
   * are {@code listed} by name.
   */
  public List<String> warnings(
      Map<String, BigDecimal> marks, BigDecimal points, Predicate<String> listed) {
    List<String> all = new ArrayList<>();
    maximum()
        .filter(most -> most.compareTo(points) != 0)
        .ifPresent(
            most ->
                all.add(
                    "The gradebook's column is out of "
                        + most.toPlainString()
                        + ", but the marks are out of "
                        + points.toPlainString()
                        + "; set --points."));
    all.addAll(owners.warnings(listed, marks::containsKey));
    Optional<CommentColumn> comments = CommentColumn.of(sheet, students.header(), column);
    List<String> replaced = new ArrayList<>();
    marksByRow(marks)
        .forEach(
            (row, mark) -> {
              String old = sheet.get(row, column);
              if (!NO_MARK.contains(MatchKeys.plain(old))
                  && sheet
                      .number(row, column)
                      .filter(same -> same.compareTo(mark) == 0)
                      .isEmpty()) {
                replaced.add(
                    owners.nameIn(row)
                        + " had "
                        + SafeText.clipped(old, 40)
                        + " and gets "
                        + mark.toPlainString()
                        + (comments.filter(found -> found.isInUse(row)).isPresent()
                            ? ", but keeps the old comment"
                            : ""));
              }
            });
    if (column == sheet.width()) {
      all.add(
          "The marks are in a new column, '"
              + addedTitle
              + "'; to fill in one of your own, name it with --column.");
    } else if (!replaced.isEmpty()) {
      all.add(
          "The marks replace "
              + Amounts.of(replaced.size(), "value")
              + " in the column '"
              + sheet.get(students.header(), column)
              + "': "
              + String.join("; ", replaced)
              + ". Check that before you import it.");
    }
    return all;
  }

  private SortedMap<Integer, BigDecimal> marksByRow(Map<String, BigDecimal> marks) {
    SortedMap<Integer, BigDecimal> byRow = new TreeMap<>();
    owners
        .byRow()
        .forEach(
            (row, owner) -> {
              BigDecimal mark = marks.get(owner.name());
              if (mark != null
                  && !columns.isExempt(row, column)
                  && sheet.obstacle(row, column).isEmpty()) {
                byRow.put(row, mark);
              }
            });
    return byRow;
  }

  /**
   * Returns the file with the given marks filled in. They go by entrant name, and for a team by its
   * members' names.
   *
   * @param comments gives the comment on an entrant's mark, which may be empty
   */
  public byte[] filled(Map<String, BigDecimal> marks, Function<String, String> comments) {
    Edits edits = new Edits();
    int target = column == sheet.width() ? addColumn(edits) : column;
    SortedMap<Integer, BigDecimal> byRow = marksByRow(marks);
    byRow.forEach((row, mark) -> edits.put(row, target, mark));
    CommentColumn.of(sheet, students.header(), column)
        .ifPresent(
            found ->
                byRow
                    .keySet()
                    .forEach(
                        row ->
                            found.write(
                                row,
                                comments.apply(requireNonNull(owners.byRow().get(row)).name()),
                                edits)));
    return sheet.with(edits);
  }

  /** Returns where the new column is: at the end, or in the place of one that has to stay last. */
  private int addColumn(Edits edits) {
    int added = columns.endOfLine().orElse(column);
    for (int row = students.header(); row < sheet.height(); row++) {
      if (!sheet.isBlank(row)) {
        edits.put(row, added, row == students.header() ? addedTitle : "");
        if (added != column) {
          edits.put(row, column, sheet.get(row, added));
        }
      }
    }
    return added;
  }
}
