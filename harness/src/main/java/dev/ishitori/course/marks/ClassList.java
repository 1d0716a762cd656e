package dev.ishitori.course.marks;

import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.FoundCall;
import dev.ishitori.submission.Student;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Everyone in an audit's reports, with what the audit and the gradebook add to the plan. */
final class ClassList {
  private final List<Entrant> everyone = new ArrayList<>();
  private final Map<String, String> teams = new HashMap<>();

  /** The team of each member whose own work was given as {@code NAME=PATH}. */
  private final Map<String, String> formerTeams = new HashMap<>();

  /** Takes, in {@code unjudged}, the reason for each bot that loaded but was not judged. */
  ClassList(List<Entrant> planned, Map<String, String> unjudged, @Nullable Gradebook gradebook) {
    for (Entrant entrant : planned) {
      String why = unjudged.get(entrant.name());
      Entrant shown = why == null ? entrant : entrant.unjudged(why);
      if (gradebook == null) {
        everyone.add(shown);
      } else {
        add(shown, gradebook.owners());
      }
    }
    if (gradebook != null) {
      everyone.addAll(gradebook.owners().missing());
    }
  }

  /** Adds an entrant as the gradebook knows it, and its members if it is a team. */
  private void add(Entrant entrant, RowOwners owners) {
    Student student = entrant.student();
    if (student == null) {
      owners.teamOf(entrant).ifPresent(team -> formerTeams.put(entrant.name(), team.name()));
      everyone.add(
          owners.standInOf(entrant).map(own -> withStudent(entrant, own, true)).orElse(entrant));
      return;
    }
    List<Entrant> members = owners.membersOf(entrant);
    // A group's id would pass for some participant's.
    String id = members.isEmpty() ? student.id() : "";
    // What the instructor gave in the place of a draft is none.
    boolean draft = student.draft() || (owners.isDraft(entrant) && !entrant.replaced());
    Student listed = flagged(student, id, student.late() || owners.isLate(entrant), draft);
    Entrant shown = withStudent(entrant, listed, entrant.replaced());
    everyone.add(shown);
    for (Entrant member : members) {
      Student own = member.student();
      if (own != null) {
        teams.put(member.name(), entrant.name());
        everyone.add(
            member(member.name(), flagged(own, own.id(), owners.isLate(member), draft), shown));
      }
    }
  }

  private static Student flagged(Student student, String id, boolean late, boolean draft) {
    Student flagged = new Student(student.name(), id, late);
    return draft ? flagged.asDraft() : flagged;
  }

  private ClassList(List<Entrant> everyone, ClassList whole) {
    this.everyone.addAll(everyone);
    teams.putAll(whole.teams);
    formerTeams.putAll(whole.formerTeams);
  }

  /** Returns the list of some entrants, with their teams or their members. */
  ClassList narrowedTo(List<String> names) {
    Set<String> theirTeams =
        names.stream().map(name -> teams.getOrDefault(name, name)).collect(Collectors.toSet());
    return new ClassList(
        everyone.stream()
            .filter(
                each ->
                    names.contains(each.name())
                        || names.contains(teamOf(each))
                        || theirTeams.contains(each.name()))
            .toList(),
        this);
  }

  private static Entrant withStudent(Entrant old, Student student, boolean replaced) {
    return new Entrant(
        old.name(),
        old.shownAs(),
        old.status(),
        old.kind(),
        old.sha256(),
        old.botClass(),
        old.reason(),
        old.errors(),
        old.stateless(),
        student,
        replaced,
        old.choices(),
        old.called());
  }

  private static Entrant member(String name, Student student, Entrant team) {
    String reason =
        "a member of " + team.name() + (team.reason().isEmpty() ? "" : ": " + team.reason());
    return new Entrant(
        name,
        name,
        team.status(),
        Entrant.Kind.NONE,
        team.sha256(),
        "",
        reason,
        List.of(),
        false,
        student,
        team.replaced(),
        List.of(),
        FoundCall.NOTHING);
  }

  /** Returns everyone but the members of teams. */
  List<Entrant> entrants() {
    return everyone.stream().filter(each -> !teams.containsKey(each.name())).toList();
  }

  /** Returns everyone: members after their team, and those who handed in nothing last. */
  List<Entrant> everyone() {
    return everyone;
  }

  /** Returns the name under which an entrant's work was judged. */
  String submissionOf(Entrant entrant) {
    return teams.getOrDefault(entrant.name(), entrant.name());
  }

  /** Returns the name of an entrant's team, whoever's work was judged; else its own. */
  String teamOf(Entrant entrant) {
    return formerTeams.getOrDefault(entrant.name(), submissionOf(entrant));
  }
}
