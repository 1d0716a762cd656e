package dev.ishitori.course.marks;

import static java.util.Objects.requireNonNull;

import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.plan.Entrant;
import dev.ishitori.submission.Names;
import dev.ishitori.submission.Student;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the members of the teams in a Moodle download. The number in a team's folder is its
 * group's, which may equal some participant's by chance, so only the worksheet's column of groups
 * says whose the work is.
 */
final class Teams {
  private static final Pattern TITLE =
      Pattern.compile("group|gruppe|groupe|grupo|groep|gruppo|グループ|小组");

  /** What Moodle drops or changes when it makes a folder's name from a group's. */
  private static final Pattern LOST = Pattern.compile("&?(amp|lt|gt|quot);|[&<>\"`|':\\\\/_\\s]");

  private final Sheet sheet;
  private final MoodleWorksheet worksheet;
  private final Map<String, List<Entrant>> byName;
  private final int column;
  private final Map<Entrant, Entrant> teamByMember = new LinkedHashMap<>();
  private final List<Entrant> individuals = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  Teams(Sheet sheet, MoodleWorksheet worksheet, List<Entrant> submissions) {
    this.sheet = sheet;
    this.worksheet = worksheet;

    byName = submissions.stream().collect(Collectors.groupingBy(each -> key(student(each).name())));
    int grade = worksheet.gradeColumn();
    column =
        IntStream.of(grade - 1, grade - 2)
            .filter(
                each ->
                    each > 1
                        && (TITLE.matcher(worksheet.title(each)).matches() || holdsTeams(each)))
            .findFirst()
            .orElse(-1);
    if (column < 0) {
      individuals.addAll(submissions);
      return;
    }
    findMembers(submissions);
    Set<String> groups =
        worksheet.rows().stream()
            .map(row -> key(sheet.get(row, column)))
            .collect(Collectors.toSet());
    Map<String, String> namesById = new HashMap<>();
    worksheet
        .rows()
        .forEach(row -> namesById.put(worksheet.id(row), key(worksheet.folderName(row))));
    for (Entrant submission : submissions) {
      // Older versions of Moodle give each member a copy, under the member's own name and id.
      Student student = student(submission);
      String owner = namesById.get(student.id());
      if (!groups.contains(key(student.name()))
          && (student.id().isEmpty() || (owner != null && key(student.name()).contains(owner)))) {
        individuals.add(submission);
      }
    }
  }

  /** A column of user names can spell the students' own names, but then the ids agree too. */
  private boolean holdsTeams(int candidate) {
    Set<String> named = new HashSet<>();
    Set<String> borneOut = new HashSet<>();
    for (int row : worksheet.rows()) {
      String name = key(sheet.get(row, candidate));
      for (Entrant submission : byName.getOrDefault(name, List.of())) {
        named.add(name);
        if (student(submission).id().equals(worksheet.id(row))
            && name.equals(key(worksheet.name(row)))) {
          borneOut.add(name);
        }
      }
    }
    return 2 * named.size() >= byName.size() && 2 * borneOut.size() < named.size();
  }

  private void findMembers(List<Entrant> submissions) {
    Map<String, Set<String>> spellings =
        worksheet.rows().stream()
            .map(row -> sheet.get(row, column))
            .collect(Collectors.groupingBy(Teams::key, Collectors.toSet()));

    Names names = new Names();
    names.assign(submissions.stream().map(Entrant::name).toList());
    for (int row : worksheet.rows()) {
      String group = sheet.get(row, column);
      String name = worksheet.name(row);
      List<Entrant> teams = byName.getOrDefault(key(group), List.of());
      if (teams.isEmpty()) {
        continue;
      }
      if (teams.size() > 1 || spellings.getOrDefault(key(group), Set.of()).size() > 1) {
        warnings.add(
            "The team of "
                + name
                + ", '"
                + group
                + "', is ambiguous: another team's folder would have the same name. Rename one of"
                + " them in Moodle, and download again.");
        continue;
      }
      Entrant team = teams.get(0);
      Student member = new Student(name, worksheet.id(row), worksheet.isLate(row, column));
      teamByMember.put(Entrant.missing(names.assign(List.of(name)).get(0), member), team);
    }
  }

  private static Student student(Entrant submission) {
    return requireNonNull(submission.student());
  }

  private static String key(String name) {
    return LOST.matcher(MatchKeys.plain(name)).replaceAll("");
  }

  /** Returns the column of groups, or -1. */
  int column() {
    return column;
  }

  /** Returns each member, who has only a name and a student, with the team's submission. */
  Map<Entrant, Entrant> teamByMember() {
    return teamByMember;
  }

  /** Returns the submissions that are one student's. */
  List<Entrant> individuals() {
    return individuals;
  }

  List<String> warnings() {
    return warnings;
  }
}
