package dev.ishitori.course.marks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ishitori.audit.Audit;
import dev.ishitori.audit.Baseline;
import dev.ishitori.audit.Comparison;
import dev.ishitori.audit.Findings;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.ResultStore;
import dev.ishitori.submission.Student;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A stored audit with its marks and its comparisons worked out. */
public final class AuditResults {
  private final Plan plan;
  private final Grid grid;
  private final Criteria criteria;
  private final Map<String, Findings> findings;
  private final Map<String, Mark> marks = new HashMap<>();
  private final Map<String, List<Hold>> held = new HashMap<>();
  private final Map<Hold, Integer> accepted = new EnumMap<>(Hold.class);
  private final List<String> markingWarnings = new ArrayList<>();
  private final ClassList roll;
  private final ClassList wholeClass;
  private final @Nullable Gradebook gradebook;
  private final List<Comparison> comparisons;
  private final int floor;

  public AuditResults(Plan plan, ResultStore store) {
    this.plan = plan;
    this.grid = plan.settings().grid();
    this.criteria = store.get(RecordKind.CRITERIA, Criteria.class).orElseThrow();
    Map<String, String> unjudged = new HashMap<>(Audit.unjudged(plan, store));
    criteria
        .failures()
        .forEach((name, why) -> unjudged.put(name, "the harness failed (" + why + ")"));
    this.findings = new HashMap<>(Audit.stored(plan, store));
    findings.keySet().removeAll(unjudged.keySet());
    this.gradebook = openGradebook();
    this.wholeClass = new ClassList(plan.entrants(), unjudged, gradebook);
    this.roll = criteria.only().isEmpty() ? wholeClass : wholeClass.narrowedTo(criteria.only());
    Baseline baseline = criteria.baseline();
    this.comparisons =
        baseline == null ? List.of() : Comparison.all(baseline, plan.settings(), findings);
    Marking marking = criteria.marking();
    this.floor = marking == null ? 0 : marking.floor(plan.settings().rules(), grid);
    if (marking != null) {
      Rubric rubric = new Rubric(marking, plan.settings());
      markingWarnings.addAll(rubric.warnings());
      roll.everyone().forEach(each -> giveMark(each, marking, rubric));
    }
  }

  /** An earlier release may have stored a gradebook that is refused now. Its marks still stand. */
  private @Nullable Gradebook openGradebook() {
    try {
      return criteria.openGradebook(plan.entrants());
    } catch (BadInput e) {
      markingWarnings.add(
          "The marks are reported without the stored gradebook: " + e.getMessage() + ".");
      return null;
    }
  }

  private void giveMark(Entrant entrant, Marking marking, Rubric rubric) {
    Findings bot = findings.get(roll.submissionOf(entrant));
    List<Rubric.Score> parts = bot == null ? List.of() : rubric.scores(bot);
    Function<Findings, BigDecimal> earns =
        found ->
            parts.isEmpty()
                ? marking.mark(found, floor)
                : marking.mark(found, rubric.scores(found));
    BigDecimal earned =
        bot != null
            ? earns.apply(bot)
            : entrant.status() == Entrant.Status.REJECTED ? Marking.NOTHING : null;
    List<Adjustment> adjustments =
        criteria.adjustments().stream()
            .filter(
                each ->
                    each.student().equals(entrant.name())
                        || each.student().equals(roll.teamOf(entrant)))
            .toList();
    Optional<Mark> mark = Mark.of(earned, parts, adjustments, marking.points());
    mark.ifPresent(given -> marks.put(entrant.name(), given));
    if (marking.accepted() != null && mark.filter(Mark::isSet).isEmpty()) {
      List<Hold> causes = causesToHold(entrant, earns);
      List<Hold> open =
          causes.stream().filter(cause -> !marking.accepted().contains(cause)).toList();
      if (!open.isEmpty()) {
        held.put(entrant.name(), open);
      } else if (!causes.isEmpty() && submissionOf(entrant).equals(entrant)) {
        accepted.merge(causes.get(0), 1, Integer::sum);
      }
    }
    List<Adjustment> unused =
        adjustments.subList(
            0, adjustments.size() - mark.map(given -> given.steps().size()).orElse(0));
    if (!unused.isEmpty()) {
      markingWarnings.add(
          entrant.name()
              + " has no mark to change by "
              + unused.stream().map(Adjustment::change).collect(joining(" and "))
              + "; set one with = in an earlier row.");
    }
    if (!roll.submissionOf(entrant).equals(entrant.name())
        && mark.isPresent()
        && !mark.equals(markInFull(submissionOf(entrant)))) {
      markingWarnings.add(
          entrant.name()
              + (held.containsKey(entrant.name()) ? " would get " : " gets ")
              + mark.get().value()
              + ", apart from the team "
              + roll.teamOf(entrant)
              + ".");
    }
    if (mark.filter(Mark::isKeptInRange).isPresent()) {
      markingWarnings.add(
          "The adjustments would take "
              + entrant.name()
              + " below 0 or over the maximum, so the mark is "
              + mark.get().value()
              + ".");
    }
  }

  private List<Hold> causesToHold(Entrant entrant, Function<Findings, BigDecimal> earns) {
    Entrant work = submissionOf(entrant);
    Optional<Hold> ofWork =
        switch (work.status()) {
          case UNJUDGED -> Optional.of(Hold.UNJUDGED);
          case REJECTED -> Optional.of(Hold.REJECTED);
          default -> findings(work).flatMap(bot -> Holding.of(plan.settings(), work, bot, earns));
        };
    Student student = work.student();
    // A file that the instructor gave in its place is no draft.
    boolean draft = student != null && student.draft() && !work.replaced();
    return Stream.concat(ofWork.stream(), draft ? Stream.of(Hold.DRAFT) : Stream.empty()).toList();
  }

  public Plan plan() {
    return plan;
  }

  public Grid grid() {
    return grid;
  }

  public Criteria criteria() {
    return criteria;
  }

  /** Returns everyone, those who are only in the gradebook last. */
  public List<Entrant> entrants() {
    return roll.entrants();
  }

  /** Returns {@link #entrants}, with each team followed by its members. */
  public List<Entrant> entrantsAndMembers() {
    return roll.everyone();
  }

  /** Returns those who have findings. */
  public List<Entrant> audited() {
    return entrants().stream().filter(each -> findings.containsKey(each.name())).toList();
  }

  public Optional<Findings> findings(Entrant entrant) {
    return Optional.ofNullable(findings.get(roll.submissionOf(entrant)));
  }

  /** Returns the mark that is given: none if it is held, or if there is no work to mark. */
  public Optional<BigDecimal> mark(Entrant entrant) {
    return held(entrant).isEmpty() ? proposed(entrant) : Optional.empty();
  }

  /** Returns the mark whether or not it is held. Unjudged work has none, unless one was set. */
  public Optional<BigDecimal> proposed(Entrant entrant) {
    return markInFull(entrant).map(Mark::value);
  }

  /** Returns the causes for which a mark is held; none if it is given. */
  public List<Hold> held(Entrant entrant) {
    return held.getOrDefault(entrant.name(), List.of());
  }

  public Optional<Mark> markInFull(Entrant entrant) {
    return Optional.ofNullable(marks.get(entrant.name()));
  }

  /** Returns the entrant whose work was judged: itself, or for a member the team. */
  public Entrant submissionOf(Entrant entrant) {
    String name = roll.submissionOf(entrant);
    return name.equals(entrant.name())
        ? entrant
        : roll.everyone().stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow();
  }

  /** Returns whether a team has a member whose own work was judged in its place. */
  public boolean hasMemberApart(Entrant team) {
    return wholeClass.everyone().stream()
        .anyMatch(
            each ->
                wholeClass.teamOf(each).equals(team.name())
                    && !wholeClass.submissionOf(each).equals(team.name()));
  }

  /** Returns whether the gradebook says that a student needs no mark. */
  public boolean isExcused(Entrant entrant) {
    return gradebook != null && gradebook.isExcused(entrant);
  }

  /** Returns whether somebody who has no part in a submission has an id, marked or not. */
  public boolean isAnothersId(String id, Entrant work) {
    return wholeClass.everyone().stream()
        .anyMatch(
            each ->
                each.student() != null
                    && each.student().id().equals(id)
                    && !wholeClass.submissionOf(each).equals(work.name()));
  }

  /** Returns a student's name as the gradebook has it, else as the download has. */
  public String fullName(Entrant entrant) {
    String listed = gradebook == null ? "" : gradebook.owners().nameOf(entrant);
    Student student = entrant.student();
    return !listed.isEmpty() ? listed : student == null ? entrant.name() : student.name();
  }

  private Map<String, BigDecimal> markValues() {
    return marks.entrySet().stream()
        .filter(each -> !held.containsKey(each.getKey()))
        .collect(Collectors.toMap(Map.Entry::getKey, each -> each.getValue().value()));
  }

  /** Returns the marking options as they would be typed, with no absolute path. */
  public List<String> markingArguments() {
    return criteria.arguments();
  }

  /** Returns the correct positions that earn no mark. */
  public int floor() {
    return floor;
  }

  public List<Comparison> comparisons() {
    return comparisons;
  }

  /** Returns the gradebook, if there is one, with the marks and a comment on each. */
  public Optional<byte[]> filledGradebook(Function<Entrant, String> comment) {
    Map<String, Entrant> byName = new HashMap<>();
    roll.everyone().forEach(each -> byName.put(each.name(), each));
    return Optional.ofNullable(gradebook)
        .map(
            book ->
                book.filled(markValues(), name -> comment.apply(requireNonNull(byName.get(name)))));
  }

  public List<String> warnings() {
    List<String> warnings = new ArrayList<>(markingWarnings);
    if (!accepted.isEmpty()) {
      warnings.add(
          "--accept gave the proposed marks: "
              + accepted.entrySet().stream()
                  .map(each -> each.getValue() + " " + each.getKey().label())
                  .collect(joining(", "))
              + ".");
    }
    Marking marking = criteria.marking();
    if (gradebook != null && marking != null) {
      warnings.addAll(
          gradebook.warnings(
              markValues(),
              marking.points(),
              roll.everyone().stream().map(Entrant::name).collect(Collectors.toSet())::contains));
    }
    if (plan.entrants().stream().anyMatch(each -> each.student() != null)) {
      plan.entrants().stream()
          .filter(this::replacesNoOne)
          .forEach(
              each ->
                  warnings.add(
                      "'"
                          + each.name()
                          + "=' "
                          + Optional.ofNullable(gradebook)
                              .flatMap(book -> book.owners().adviceOn(each))
                              .map(
                                  advice ->
                                      "replaces nothing, and is marked as a bot of its own. "
                                          + advice)
                              .orElse(
                                  "matches no student, so it replaces nothing and is marked as a"
                                      + " bot of its own. To replace a submission, give its name in"
                                      + " entrants.csv.")));
    }
    new TreeMap<>(criteria.failures())
        .forEach(
            (name, why) ->
                warnings.add(
                    "The harness failed on "
                        + name
                        + " ("
                        + why
                        + "), who has no mark. Give the same command again."));
    return warnings;
  }

  private boolean replacesNoOne(Entrant entrant) {
    return entrant.student() == null
        && plan.soloArguments().getOrDefault(entrant.name(), "").startsWith(entrant.name() + "=")
        && (gradebook == null || !gradebook.owners().hasRow(entrant));
  }
}
