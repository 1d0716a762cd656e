package dev.ishitori.course.marks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.site.SiteSheet;
import dev.ishitori.plan.Entrant;
import dev.ishitori.submission.Names;
import dev.ishitori.submission.Student;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Whose each row of a gradebook is: a submission's, a member's of a team, or a missing student's.
 */
final class RowOwners {
  private static final Pattern ID_TITLE =
      Pattern.compile(
          "(sis |display |github_)?((student|user|login|orgdefined)?[ _]?id|username)|identifier"
              + "|(id|student) number|e-?mail( address)?|numid|mailaddr");

  private final StudentRows students;
  private final SiteSheet site;
  private final List<Integer> idColumns;
  private final NavigableMap<Integer, Entrant> owners = new TreeMap<>();
  private final Map<String, Integer> rowByName = new HashMap<>();
  private final Map<Integer, Entrant> teamByRow = new TreeMap<>();

  /** The rows that cannot be given to anyone, each with those who might have had it. */
  private final Map<Integer, List<Entrant>> doubted = new TreeMap<>();

  private final Map<String, Student> standIns = new HashMap<>();
  private final Map<String, String> advice = new HashMap<>();

  /** Takes, in {@code teamByMember}, members who have only a name and a student. */
  RowOwners(StudentRows students, Map<Entrant, Entrant> teamByMember, List<Entrant> entrants) {
    this.students = students;
    this.site = students.site();
    this.idColumns = site.table().columns(ID_TITLE.asMatchPredicate());
    Names names = new Names();
    names.assign(
        Stream.concat(
                entrants.stream().filter(each -> each.student() != null),
                teamByMember.keySet().stream())
            .map(Entrant::name)
            .toList());
    match(names);
    rows().forEach(row -> teamByRow.computeIfAbsent(row, key -> teamByMember.get(owners.get(row))));
    List<Entrant> bots = entrants.stream().filter(each -> each.student() == null).toList();
    bots.forEach(this::standIn);

    // Marks go by name, so a student must not keep that of a bot which is not theirs.
    List<String> taken = bots.stream().map(Entrant::name).toList();
    names.assign(taken.stream().filter(name -> rowsCalled(name).isEmpty()).toList());
    owners.replaceAll(
        (row, owner) ->
            owner.student() != null && taken.contains(owner.name())
                ? Entrant.missing(names.assign(List.of(owner.name())).get(0), owner.student())
                : owner);
    owners.forEach((row, owner) -> rowByName.put(owner.name(), row));
  }

  private void match(Names names) {
    Set<Entrant> foundById = new HashSet<>();
    students.rows().forEach(row -> foundById.addAll(students.withId(row)));
    Map<Integer, List<Entrant>> claims = new TreeMap<>();
    students.rows().forEach(row -> claims.put(row, claimants(row, foundById)));
    Map<Entrant, Long> rowsClaimed =
        claims.values().stream()
            .flatMap(List::stream)
            .collect(Collectors.groupingBy(each -> each, Collectors.counting()));
    List<Integer> unclaimed = new ArrayList<>();
    claims.forEach(
        (row, claimed) -> {
          if (claimed.isEmpty()) {
            unclaimed.add(row);
          } else if (claimed.size() > 1
              || rowsClaimed.getOrDefault(claimed.get(0), 0L) > 1
              || students.contradicts(row, claimed.get(0))) {
            doubted.put(row, claimed);
          } else {
            owners.put(row, claimed.get(0));
          }
        });
    Iterator<String> free = names.assign(unclaimed.stream().map(this::nameIn).toList()).iterator();
    for (int row : unclaimed) {
      owners.put(
          row, Entrant.missing(free.next(), new Student(nameIn(row), students.id(row), false)));
    }
  }

  /** A namesake with another id is another person. */
  private List<Entrant> claimants(int row, Set<Entrant> foundById) {
    return !students.withId(row).isEmpty()
        ? students.withId(row)
        : students.withName(row).stream()
            .filter(each -> !foundById.contains(each))
            .filter(
                each -> students.id(row).isEmpty() || requireNonNull(each.student()).id().isEmpty())
            .toList();
  }

  /**
   * Gives a bot the row that its name means, unless that is in doubt or has a submission of its
   * own.
   */
  private void standIn(Entrant bot) {
    List<Integer> named = rowsCalled(bot.name());
    List<Integer> rows =
        students.rows().stream()
            .filter(
                row ->
                    named.contains(row)
                        || List.of(nameIn(row), students.idCell(row), students.id(row))
                            .contains(bot.name()))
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
      standIns.put(bot.name(), requireNonNull(person.student()));
      owners.put(rows.get(0), bot);
    }
  }

  private List<Integer> rowsCalled(String name) {
    return rows().stream().filter(row -> ownerOf(row).equals(name)).toList();
  }

  String rowOf(int row) {
    return nameIn(row) + " (row " + (row + 1) + ")";
  }

  String nameIn(int row) {
    return SafeText.clipped(
        students.name(row).isEmpty() ? students.idCell(row) : students.name(row), 200);
  }

  /** Returns the rows that are surely somebody's, in order. */
  Set<Integer> rows() {
    return owners.keySet();
  }

  /** Returns the name of the entrant whose row it is. */
  String ownerOf(int row) {
    return requireNonNull(owners.get(row)).name();
  }

  /** Returns whether a row's student has neither a submission nor a team. */
  boolean isMissing(int row) {
    return requireNonNull(owners.get(row)).status() == Entrant.Status.MISSING
        && !teamByRow.containsKey(row);
  }

  Map<Integer, List<Entrant>> doubted() {
    return doubted;
  }

  Optional<Integer> row(Entrant entrant) {
    return Optional.ofNullable(rowByName.get(entrant.name()));
  }

  boolean hasRow(Entrant entrant) {
    return row(entrant).isPresent();
  }

  /** Returns the students who have a row but no submission. */
  List<Entrant> missing() {
    return rows().stream().filter(this::isMissing).map(owners::get).toList();
  }

  /** Returns the name in an entrant's row, or nothing if it has no row. */
  String nameOf(Entrant entrant) {
    return row(entrant).filter(row -> !students.name(row).isEmpty()).map(this::nameIn).orElse("");
  }

  /** Returns the ids, logins and addresses in an entrant's row. */
  List<String> idsOf(Entrant entrant) {
    List<String> ids = new ArrayList<>();
    Integer row = rowByName.get(entrant.name());
    if (row != null) {
      ids.add(students.id(row));
      idColumns.forEach(column -> ids.add(site.table().sheet().get(row, column)));
    }
    return ids;
  }

  /** Returns the submission of the team in an entrant's row. */
  Optional<Entrant> teamOf(Entrant entrant) {
    return row(entrant).map(teamByRow::get);
  }

  /** Returns a team's members, and the bots that were given in the place of some. */
  List<Entrant> membersOf(Entrant team) {
    return teamByRow.entrySet().stream()
        .filter(each -> each.getValue().name().equals(team.name()))
        .map(each -> owners.get(each.getKey()))
        .toList();
  }

  /** Returns whether the gradebook calls work late. A team's is if one member's is. */
  boolean isLate(Entrant entrant) {
    return rowsOf(entrant).anyMatch(site::isLate);
  }

  boolean isDraft(Entrant entrant) {
    return rowsOf(entrant).anyMatch(site::isDraft);
  }

  private Stream<Integer> rowsOf(Entrant entrant) {
    return Stream.concat(Stream.of(entrant), membersOf(entrant).stream())
        .flatMap(each -> row(each).stream());
  }

  /** Returns whose work a {@code NAME=PATH} is, where they have no submission of their own. */
  Optional<Student> standInOf(Entrant bot) {
    return Optional.ofNullable(standIns.get(bot.name()));
  }

  /** Says how to name the student that a bot which replaces no one may have meant. */
  Optional<String> adviceOn(Entrant bot) {
    return Optional.ofNullable(advice.get(bot.name()));
  }
}
