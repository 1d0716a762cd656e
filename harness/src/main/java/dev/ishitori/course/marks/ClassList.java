package dev.ishitori.course.marks;

import dev.ishitori.plan.Called;
import dev.ishitori.plan.Entrant;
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
    Map<String, List<Entrant>> members = new HashMap<>();
    if (gradebook != null) {
      for (Entrant bot : planned) {
        gradebook
            .owners()
            .standInOf(bot)
            .map(RowOwners.StandIn::team)
            .ifPresent(team -> formerTeams.put(bot.name(), team));
      }
      gradebook
          .owners()
          .teamByMember()
          .forEach(
              (member, team) ->
                  members.computeIfAbsent(team.name(), name -> new ArrayList<>()).add(member));
    }

    for (Entrant entrant : planned) {
      String why = unjudged.get(entrant.name());
      Entrant shown = why == null ? entrant : entrant.unjudged(why);
      Student student = entrant.student();
      List<Entrant> team = members.getOrDefault(entrant.name(), List.of());
      if (student != null && gradebook != null) {
        // A group's id would pass for some participant's.
        shown =
            withStudent(
                shown,
                new Student(
                    student.name(),
                    team.isEmpty() && !formerTeams.containsValue(entrant.name())
                        ? student.id()
                        : "",
                    student.late() || gradebook.owners().isLate(entrant)),
                entrant.replaced());
      } else if (gradebook != null) {
        RowOwners.StandIn standIn = gradebook.owners().standInOf(entrant).orElse(null);
        shown = standIn == null ? shown : withStudent(shown, standIn.student(), true);
      }
      everyone.add(shown);
      for (Entrant member : team) {
        teams.put(member.name(), entrant.name());
        everyone.add(member(member, shown));
      }
    }
    if (gradebook != null) {
      everyone.addAll(gradebook.owners().missing());
    }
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
        old.playVersion(),
        old.called());
  }

  private static Entrant member(Entrant member, Entrant team) {
    String reason =
        "a member of " + team.name() + (team.reason().isEmpty() ? "" : ": " + team.reason());
    return new Entrant(
        member.name(),
        member.name(),
        team.status(),
        Entrant.Kind.NONE,
        team.sha256(),
        "",
        reason,
        List.of(),
        false,
        member.student(),
        team.replaced(),
        List.of(),
        1,
        Called.NOTHING);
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
