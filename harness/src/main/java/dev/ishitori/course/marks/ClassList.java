package dev.ishitori.course.marks;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.site.MatchKeys;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import dev.ishitori.submission.Student;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everyone in an audit's reports: those in its plan, and those whom the gradebook adds. */
public final class ClassList {
  private final @Nullable Gradebook gradebook;
  private final List<Entrant> everyone = new ArrayList<>();

  /** The submission of each member of a team. */
  private final Map<String, Entrant> teamWork = new HashMap<>();

  /** The team of each member, also of one whose own work was given as {@code NAME=PATH}. */
  private final Map<String, String> teams = new HashMap<>();

  private final Map<String, Set<Entrant>> byKey = new HashMap<>();

  public ClassList(List<Entrant> planned, @Nullable Gradebook gradebook) {
    this.gradebook = gradebook;
    if (gradebook == null) {
      everyone.addAll(planned);
    } else {
      planned.forEach(entrant -> add(entrant, gradebook.owners()));
      everyone.addAll(gradebook.owners().missing());
    }
    everyone.forEach(this::index);
  }

  /** Adds an entrant as the gradebook knows it, and its members if it is a team. */
  private void add(Entrant entrant, RowOwners owners) {
    Student student = entrant.student();
    if (student == null) {
      owners.teamOf(entrant).ifPresent(team -> teams.put(entrant.name(), team.name()));
      everyone.add(owners.standInOf(entrant).map(entrant::standingInFor).orElse(entrant));
      return;
    }
    List<Entrant> members = owners.membersOf(entrant);
    // A group's id would pass for some participant's.
    Student listed =
        new Student(
            student.name(),
            members.isEmpty() ? student.id() : "",
            student.late() || owners.isLate(entrant));
    // What the instructor gave in the place of a draft is none.
    boolean draft = student.draft() || (owners.isDraft(entrant) && !entrant.replaced());
    Entrant work = entrant.withStudent(draft ? listed.asDraft() : listed);
    everyone.add(work);
    for (Entrant member : members) {
      Student own = member.student();
      if (own != null) {
        // Where the rows tell who is late, one member may have had an extension.
        boolean late = owners.isLate(entrant) ? owners.isLate(member) : student.late();
        own = new Student(own.name(), own.id(), late);
        everyone.add(work.member(member.name(), draft ? own.asDraft() : own));
        teamWork.put(member.name(), work);
        teams.put(member.name(), work.name());
      }
    }
  }

  private void index(Entrant entrant) {
    List<String> words = new ArrayList<>(List.of(entrant.name()));
    Student student = entrant.student();
    if (student != null) {
      words.addAll(List.of(student.name(), student.id()));
    }
    if (gradebook != null) {
      words.add(gradebook.owners().nameOf(entrant));
      words.addAll(gradebook.owners().idsOf(entrant));
    }
    words.stream()
        .flatMap(ClassList::keys)
        .forEach(key -> byKey.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(entrant));
  }

  /** An id's parts cannot change places as a name's can. */
  private static Stream<String> keys(String text) {
    return text.chars().anyMatch(Character::isDigit)
        ? Stream.of(MatchKeys.id(text.replaceFirst("^#", "")))
        : MatchKeys.name(text).stream().sorted();
  }

  /** Returns everyone: members after their team, and those who handed in nothing last. */
  List<Entrant> everyone() {
    return everyone;
  }

  /** Returns some entrants, with their teams or their members; everyone if none is named. */
  List<Entrant> narrowedTo(List<String> names) {
    Set<String> theirTeams =
        names.stream()
            .map(teamWork::get)
            .filter(Objects::nonNull)
            .map(Entrant::name)
            .collect(toSet());
    return everyone.stream()
        .filter(
            each ->
                names.isEmpty()
                    || names.contains(each.name())
                    || names.contains(teamOf(each))
                    || theirTeams.contains(each.name()))
        .toList();
  }

  /** Returns the names of those whom {@link #narrowedTo} gives. */
  public Set<String> namesFor(List<String> chosen) {
    return narrowedTo(chosen).stream().map(Entrant::name).collect(toSet());
  }

  /** Returns whether an entrant is marked for the work of a team. */
  boolean isMember(Entrant entrant) {
    return teamWork.containsKey(entrant.name());
  }

  /** Returns the entrant whose work was judged: itself, or for a member the team. */
  Entrant submissionOf(Entrant entrant) {
    return teamWork.getOrDefault(entrant.name(), entrant);
  }

  /** Returns the name of an entrant's team, whoever's work was judged; else its own. */
  String teamOf(Entrant entrant) {
    return teams.getOrDefault(entrant.name(), entrant.name());
  }

  /** Returns those whom an instructor may mean by an id or a name. */
  List<Entrant> matching(String text) {
    return keys(text)
        .flatMap(key -> byKey.getOrDefault(key, Set.of()).stream())
        .distinct()
        .toList();
  }

  /** Returns the one student with an id or a name. Refuses words that match none, or several. */
  public Entrant find(String text) {
    if (text.isBlank()) {
      throw new BadInput("no student is given; give an id or a name");
    }
    List<Entrant> found = matching(text);
    String shown = "'" + SafeText.line(SafeText.clipped(text, 100)) + "'";
    if (found.isEmpty()) {
      throw new BadInput(
          shown
              + " matches no student; give an id or a whole name, as the download or the"
              + " gradebook has it");
    }
    if (found.size() > 1) {
      String some = found.stream().limit(5).map(ClassList::withId).collect(joining("; "));
      String fix =
          found.stream().anyMatch(each -> each.student() == null)
              ? "give NAME=PATH the student's name in marks.csv"
              : "give the id";
      throw new BadInput(shown + " matches " + found.size() + " students (" + some + "); " + fix);
    }
    return found.get(0);
  }

  private static String withId(Entrant entrant) {
    Student student = entrant.student();
    return entrant.name()
        + (student == null || student.id().isEmpty() ? "" : ", id " + student.id());
  }

  /** Reads the file of {@code --adjust}. */
  public List<Adjustment> adjustments(byte[] file, @Nullable Charset encoding) {
    return InstructorTable.parse("--adjust", file, encoding, sheet -> Adjustment.read(sheet, this));
  }
}
