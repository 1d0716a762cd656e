package dev.ishitori.course.site;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.submission.Student;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the members of the groups in a Moodle download. The number in a group's folder may equal
 * some participant's by chance, so only the worksheet's column of groups says whose the work is.
 */
final class MoodleGroups {
  private static final Pattern TITLE =
      Pattern.compile("group|gruppe|groupe|grupo|groep|gruppo|グループ|小组");

  /** What Moodle drops or changes when it makes a folder's name from a group's. */
  private static final Pattern LOST = Pattern.compile("&?(amp|lt|gt|quot);|[&<>\"`|':\\\\/_\\s]");

  private final Table table;
  private final Map<Integer, Student> participants;
  private final Map<String, List<Student>> workByName;
  private final int column;
  private final Map<String, Set<String>> spellings;
  private final Map<Student, Student> groupByMember = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();

  /** Takes the column of grades, and the participant in each row. */
  MoodleGroups(Table table, int grade, Map<Integer, Student> participants, List<Student> work) {
    this.table = table;
    this.participants = participants;
    workByName = work.stream().collect(Collectors.groupingBy(each -> key(each.name())));
    column =
        table.column(
            TITLE,
            IntStream.of(grade - 1, grade - 2)
                .filter(each -> each > 1 && holdsGroups(each))
                .findFirst()
                .orElse(-1));
    spellings =
        participants.keySet().stream()
            .map(row -> table.sheet().get(row, column))
            .collect(Collectors.groupingBy(MoodleGroups::key, Collectors.toSet()));
    participants.forEach(this::join);
  }

  /** A column of user names can spell the students' own names, but then the ids agree too. */
  private boolean holdsGroups(int candidate) {
    Set<String> named = new HashSet<>();
    Set<String> borneOut = new HashSet<>();
    participants.forEach(
        (row, participant) -> {
          String name = key(table.plain(row, candidate));
          for (Student work : workByName.getOrDefault(name, List.of())) {
            named.add(name);
            if (work.id().equals(participant.id()) && name.equals(key(participant.name()))) {
              borneOut.add(name);
            }
          }
        });
    return 2 * named.size() >= workByName.size() && 2 * borneOut.size() < named.size();
  }

  private void join(int row, Student member) {
    String group = key(table.plain(row, column));
    List<Student> work = group.isEmpty() ? List.of() : workByName.getOrDefault(group, List.of());
    if (work.size() == 1 && spellings.getOrDefault(group, Set.of()).size() == 1) {
      groupByMember.put(member, work.get(0));
    } else if (!work.isEmpty()) {
      notes.add(
          "The team of "
              + SafeText.clipped(member.name(), 100)
              + ", '"
              + table.shown(row, column)
              + "', is ambiguous: another team's folder would have the same name. Rename one of"
              + " them in Moodle, and download again.");
    }
  }

  private static String key(String name) {
    return LOST.matcher(MatchKeys.plain(name)).replaceAll("");
  }

  /** Returns the column of groups, or -1. */
  int column() {
    return column;
  }

  /**
   * Returns whether work is a group's. Older versions of Moodle give each member a copy, under the
   * member's own name and id, and that is not.
   */
  boolean isGroup(Student work) {
    return column >= 0
        && (spellings.containsKey(key(work.name()))
            || (!work.id().isEmpty()
                && participants.values().stream()
                    .noneMatch(
                        each ->
                            each.id().equals(work.id())
                                && MatchKeys.agree(each.name(), work.name()))));
  }

  Map<Student, Student> groupByMember() {
    return groupByMember;
  }

  List<String> notes() {
    return notes;
  }
}
