package dev.ishitori.marks;

import static java.util.Objects.requireNonNull;

import dev.ishitori.entry.Entrant;
import dev.ishitori.entry.Student;
import dev.ishitori.failure.BadInput;
import dev.ishitori.text.Amounts;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An instructor's file, with each submission matched to its row. It never guesses: in doubt, a cell
 * stays as it is.
 */
public final class Gradebook {
  public static final int MOST_MEGABYTES = 8;

  private final Sheet sheet;
  private final StudentRows students;
  private final int column;
  private final String addedTitle;
  private final SortedMap<Integer, Entrant> owners = new TreeMap<>();
  private final List<Student> missing = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  /** Reads a gradebook, or says why it cannot be filled in. */
  public Gradebook(
      byte[] file, @Nullable String wantedColumn, List<Entrant> entrants, BigDecimal points) {
    List<Entrant> submissions = entrants.stream().filter(each -> each.student() != null).toList();
    try {
      sheet = Sheet.parse(file);
      students = new StudentRows(sheet, submissions);
      MarkColumn columns = new MarkColumn(sheet, students);
      column = columns.find(wantedColumn);
      addedTitle = MarkColumn.addedTitle(wantedColumn);
      if (column == sheet.width() && !sheet.canHold(addedTitle)) {
        throw new BadInput(
            "its encoding cannot hold the title '" + addedTitle + "'; give another --column");
      }
      columns
          .maximum(column)
          .filter(most -> most.compareTo(points) != 0)
          .ifPresent(
              most ->
                  warnings.add(
                      "The gradebook's column is out of "
                          + most
                          + ", but the marks are out of "
                          + points.toPlainString()
                          + "; set --points."));
      match(columns.studentRows(), submissions, entrants);
      noteColumn();
    } catch (BadInput e) {
      throw new BadInput("cannot use the gradebook: " + e.getMessage());
    }
  }

  private void noteColumn() {
    long taken = owners.keySet().stream().filter(row -> !sheet.get(row, column).isEmpty()).count();
    if (column == sheet.width()) {
      warnings.add(
          "The marks are in a new column, '"
              + addedTitle
              + "'; to fill in one of your own, name it with --column.");
    } else if (taken > 0) {
      warnings.add(
          "The marks replace "
              + Amounts.of(taken, "value")
              + " in the column '"
              + sheet.get(students.header(), column)
              + "'; check that it is the right one before you import it.");
    }
  }

  private void match(List<Integer> rows, List<Entrant> submissions, List<Entrant> entrants) {
    Map<Integer, List<Entrant>> claims = new TreeMap<>();
    Set<Entrant> foundById = new HashSet<>();
    rows.forEach(row -> foundById.addAll(students.withId(row)));
    for (int row : rows) {
      // A namesake with another id is another person.
      claims.put(
          row,
          !students.withId(row).isEmpty()
              ? students.withId(row)
              : students.withName(row).stream()
                  .filter(
                      each ->
                          !foundById.contains(each)
                              && (students.id(row).isEmpty()
                                  || requireNonNull(each.student()).id().isEmpty()))
                  .toList());
      // A missing student's work can be given as NAME=PATH, under the name in their row.
      claims.computeIfPresent(
          row,
          (key, claimed) ->
              !claimed.isEmpty()
                  ? claimed
                  : entrants.stream()
                      .filter(each -> each.student() == null && each.name().equals(nameIn(row)))
                      .toList());
    }
    Map<Entrant, Long> rowsClaiming =
        claims.values().stream()
            .flatMap(List::stream)
            .collect(Collectors.groupingBy(each -> each, Collectors.counting()));
    claims.forEach(
        (row, claimed) -> {
          String name = nameIn(row);
          List<Entrant> namesakes = students.withName(row);
          if (claimed.isEmpty()) {
            missing.add(new Student(name, students.id(row), false));
            warnings.add(
                name + " (row " + (row + 1) + ") has no submission; the cell is left as it was.");
          } else if (claimed.size() > 1
              || rowsClaiming.getOrDefault(claimed.get(0), 0L) > 1
              || (!namesakes.isEmpty() && !namesakes.contains(claimed.get(0)))) {
            warnings.add(
                name
                    + " (row "
                    + (row + 1)
                    + ") is ambiguous: it cannot be matched to exactly one submission, so the cell"
                    + " is left as it was. The marks are in marks.csv.");
          } else {
            owners.put(row, claimed.get(0));
          }
        });
    submissions.stream()
        .filter(each -> !rowsClaiming.containsKey(each))
        .forEach(
            each ->
                warnings.add(
                    each.name() + " has no row in the gradebook; the mark is in marks.csv."));
  }

  private String nameIn(int row) {
    return students.name(row).isEmpty() ? sheet.get(row, students.idColumn()) : students.name(row);
  }

  /** Returns the students who have a row but no submission. */
  public List<Student> missing() {
    return missing;
  }

  public List<String> warnings() {
    return warnings;
  }

  /** Returns the file with the given marks, by entrant name, filled in. */
  public byte[] filled(Map<String, BigDecimal> marks) {
    SortedMap<Integer, String> cells = new TreeMap<>();
    if (column == sheet.width()) {
      IntStream.range(students.header(), sheet.height())
          .filter(row -> !sheet.isBlank(row))
          .forEach(row -> cells.put(row, ""));
      cells.put(students.header(), addedTitle);
    }
    char point = sheet.decimalSeparator();
    owners.forEach(
        (row, owner) -> {
          BigDecimal mark = marks.get(owner.name());
          if (mark != null) {
            cells.put(row, mark.toPlainString().replace('.', point));
          }
        });
    return sheet.with(column, cells);
  }
}
