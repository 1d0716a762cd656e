package dev.ishitori.course.marks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.plan.Entrant;
import dev.ishitori.submission.Names;
import dev.ishitori.submission.Student;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whose each row of a gradebook is: a submission's, a member's of a team, or a missing student's.
 */
final class RowOwners {
  private static final Pattern ID_TITLE =
      Pattern.compile(
          "(sis |display )?(student|user|login|orgdefined)?[ _]?id|identifier|(id|student)"
              + " number|username|e-?mail( address)?|numid|mailaddr");

  private final Sheet sheet;
  private final StudentRows students;
  private final MarkColumn columns;
  private final int column;
  private final SortedMap<Integer, Entrant> owners = new TreeMap<>();
  private final Map<String, Integer> rowByName = new HashMap<>();
  private final Map<Entrant, Entrant> teamByMember;
  private final Set<String> matched = new HashSet<>();
  private final Set<String> late = new HashSet<>();
  private final List<Entrant> missing = new ArrayList<>();
  private final List<Warning> warnings = new ArrayList<>();
  private final Map<String, StandIn> standIns = new HashMap<>();
  private final Map<String, String> advice = new HashMap<>();

  /**
   * Something that the instructor should know about some entrants, or if there are none about all.
   */
  private record Warning(List<Entrant> about, String text) {}

  /**
   * Whose work a {@code NAME=PATH} is, where that student has no submission of their own.
   *
   * @param team the name of their team's submission, or null
   */
  record StandIn(Student student, @Nullable String team) {}

  /** {@code column} is that of the marks. */
  RowOwners(
      Sheet sheet,
      StudentRows students,
      MarkColumn columns,
      int column,
      Map<Entrant, Entrant> teamByMember,
      List<Entrant> entrants) {
    this.sheet = sheet;
    this.students = students;
    this.columns = columns;
    this.column = column;
    this.teamByMember = new LinkedHashMap<>(teamByMember);
    match(entrants.stream().filter(each -> each.student() != null).toList());
    List<Entrant> others = entrants.stream().filter(each -> each.student() == null).toList();
    others.forEach(this::standIn);
    keepNamesApart(entrants, others);
  }

  /**
   * Gives a bot the row that its name means, unless that is in doubt or has a submission of its
   * own.
   */
  private void standIn(Entrant bot) {
    List<Integer> rows =
        columns.studentRows().stream()
            .filter(
                row ->
                    Stream.of(nameIn(row), sheet.get(row, students.idColumn()), students.id(row))
                            .anyMatch(bot.name()::equals)
                        || Objects.equals(rowByName.get(bot.name()), row))
            .toList();
    Entrant person = rows.size() == 1 ? owners.get(rows.get(0)) : null;
    if (rows.size() > 1) {
      advice.put(
          bot.name(),
          "It could mean "
              + rows.stream().map(this::rowOf).collect(joining(" or "))
              + "; give the student's id, or the name in marks.csv that only they have.");
    } else if (person != null && person.status() != Entrant.Status.MISSING) {
      advice.put(bot.name(), "To replace that student's work, give '" + person.name() + "='.");
    } else if (person != null) {
      Entrant team = teamByMember.remove(person);
      missing.remove(person);
      rowByName.remove(person.name());
      warnings.removeIf(each -> each.about.equals(List.of(person)));
      standIns.put(
          bot.name(),
          new StandIn(requireNonNull(person.student()), team == null ? null : team.name()));
      matched.add(bot.name());
      own(rows.get(0), bot);
    }
  }

  /** Marks go by name, so a student must not keep that of a bot which is not theirs. */
  private void keepNamesApart(List<Entrant> entrants, List<Entrant> bots) {
    List<Entrant> people = Stream.concat(teamByMember.keySet().stream(), missing.stream()).toList();
    Set<String> taken = bots.stream().map(Entrant::name).collect(Collectors.toSet());
    Names names = new Names();
    names.assign(
        Stream.concat(entrants.stream(), people.stream()).map(Entrant::name).distinct().toList());
    for (Entrant person : people.stream().filter(each -> taken.contains(each.name())).toList()) {
      Entrant renamed =
          Entrant.missing(
              names.assign(List.of(person.name())).get(0), requireNonNull(person.student()));
      Optional.ofNullable(teamByMember.remove(person))
          .ifPresent(team -> teamByMember.put(renamed, team));
      missing.replaceAll(each -> each.equals(person) ? renamed : each);
      Optional.ofNullable(rowByName.remove(person.name()))
          .ifPresent(
              row -> {
                rowByName.put(renamed.name(), row);
                owners.put(row, renamed);
              });
      warnings.replaceAll(
          each ->
              each.about.equals(List.of(person)) ? new Warning(List.of(renamed), each.text) : each);
    }
  }

  private void match(List<Entrant> submissions) {
    List<Integer> rows = columns.studentRows();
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
    }
    Map<Entrant, Long> rowsClaiming =
        claims.values().stream()
            .flatMap(List::stream)
            .collect(Collectors.groupingBy(each -> each, Collectors.counting()));
    rowsClaiming
        .keySet()
        .forEach(each -> matched.add(teamByMember.getOrDefault(each, each).name()));
    claims.keySet().removeIf(columns::isTestStudent);
    Names names = new Names();
    names.assign(
        Stream.concat(submissions.stream(), teamByMember.keySet().stream())
            .map(Entrant::name)
            .toList());
    Iterator<String> free =
        names
            .assign(
                claims.entrySet().stream()
                    .filter(claim -> claim.getValue().isEmpty())
                    .map(claim -> nameIn(claim.getKey()))
                    .toList())
            .iterator();
    claims.forEach(
        (row, claimed) -> {
          String name = nameIn(row);
          List<Entrant> namesakes = students.withName(row);
          if (claimed.isEmpty()) {
            Entrant absent =
                Entrant.missing(free.next(), new Student(name, students.id(row), false));
            missing.add(absent);
            owners.put(row, absent);
            rowByName.put(absent.name(), row);
          } else if (claimed.size() > 1
              || rowsClaiming.getOrDefault(claimed.get(0), 0L) > 1
              || (!namesakes.isEmpty() && !namesakes.contains(claimed.get(0)))) {
            warn(
                claimed,
                rowOf(row)
                    + " is ambiguous: it cannot be matched to exactly one submission, so the cell"
                    + " is left as it was. The marks are in marks.csv.");
          } else {
            own(row, claimed.get(0));
          }
        });
    submissions.stream()
        .filter(each -> !hasRow(each))
        .forEach(
            each ->
                warn(
                    List.of(each),
                    each.name() + " has no row in the gradebook; the mark is in marks.csv."));
  }

  void warn(List<Entrant> about, String text) {
    warnings.add(new Warning(about, text));
  }

  private void own(int row, Entrant owner) {
    owners.put(row, owner);
    rowByName.put(owner.name(), row);
    Student student = owner.student();
    if (columns.isLate(row)) {
      late.add(owner.name());
    }
    if (columns.isExempt(row, column)) {
      warn(
          List.of(owner),
          rowOf(row) + " has " + sheet.get(row, column) + "; the cell is left as it was.");
    } else if (sheet.obstacle(row, column).isPresent()) {
      warn(List.of(owner), inTheWay(row, sheet.obstacle(row, column).orElseThrow()));
    } else if (student != null
        && !columns.hasSiteIds()
        && !students.isManaba()
        && !students.name(row).isEmpty()
        && students.withName(row).isEmpty()
        && !student.name().endsWith(student.id())) {
      warn(
          List.of(owner),
          rowOf(row)
              + " is matched to "
              + owner.name()
              + " by the id alone; check that the work is theirs.");
    }
  }

  private String inTheWay(int row, String obstacle) {
    return rowOf(row)
        + " "
        + obstacle
        + " where the mark would go; the cell is left as it was. The mark is in marks.csv.";
  }

  private String rowOf(int row) {
    return nameIn(row) + " (row " + (row + 1) + ")";
  }

  String nameIn(int row) {
    return students.name(row).isEmpty() ? sheet.get(row, students.idColumn()) : students.name(row);
  }

  /** Returns the students who have a row but no submission. */
  List<Entrant> missing() {
    return missing;
  }

  /** Returns the name in an entrant's row, or nothing if it has no row. */
  String nameOf(Entrant entrant) {
    Integer row = rowByName.get(entrant.name());
    return row == null ? "" : students.name(row);
  }

  /** Returns the ids, logins and addresses in an entrant's row. */
  List<String> idsOf(Entrant entrant) {
    Integer row = rowByName.get(entrant.name());
    return row == null
        ? List.of()
        : Stream.concat(
                Stream.of(students.id(row)),
                IntStream.range(0, sheet.width())
                    .filter(
                        each ->
                            ID_TITLE
                                .matcher(MatchKeys.plain(sheet.get(students.header(), each)))
                                .matches())
                    .mapToObj(each -> sheet.get(row, each)))
            .toList();
  }

  /** Returns the members of teams, each with the team's submission. */
  Map<Entrant, Entrant> teamByMember() {
    return teamByMember;
  }

  boolean hasRow(Entrant entrant) {
    return matched.contains(entrant.name());
  }

  /** Returns whether the gradebook says that a submission was late. */
  boolean isLate(Entrant entrant) {
    return late.contains(entrant.name());
  }

  /** Notes the late rows of a site that says so in its own way. A team is late if a member is. */
  void noteLate(IntPredicate isLate) {
    owners.forEach(
        (row, owner) -> {
          if (!missing.contains(owner) && isLate.test(row)) {
            late.add(teamByMember.getOrDefault(owner, owner).name());
          }
        });
  }

  SortedMap<Integer, Entrant> byRow() {
    return owners;
  }

  Optional<StandIn> standInOf(Entrant bot) {
    return Optional.ofNullable(standIns.get(bot.name()));
  }

  /** Says how to name the student that a bot which replaces no one may have meant. */
  Optional<String> adviceOn(Entrant bot) {
    return Optional.ofNullable(advice.get(bot.name()));
  }

  boolean isExcused(Entrant entrant) {
    Integer row = rowByName.get(entrant.name());
    return row != null && columns.isExempt(row, column);
  }

  /**
   * Returns what the instructor should know of the entrants that are {@code listed}, of whom some
   * are {@code marked}.
   */
  List<String> warnings(Predicate<String> listed, Predicate<String> marked) {
    List<String> all = new ArrayList<>();
    for (Entrant absent : missing) {
      int row = requireNonNull(rowByName.get(absent.name()));
      if (marked.test(absent.name())) {
        sheet.obstacle(row, column).ifPresent(why -> all.add(inTheWay(row, why)));
      } else if (listed.test(absent.name())) {
        all.add(rowOf(row) + " has no submission; the cell is left as it was.");
      }
    }
    warnings.stream()
        .filter(
            each -> each.about.isEmpty() || each.about.stream().map(Entrant::name).anyMatch(listed))
        .forEach(each -> all.add(each.text));
    return all;
  }
}
