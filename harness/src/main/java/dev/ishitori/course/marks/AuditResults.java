package dev.ishitori.course.marks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ishitori.audit.Audit;
import dev.ishitori.audit.Baseline;
import dev.ishitori.audit.Comparison;
import dev.ishitori.audit.Findings;
import dev.ishitori.audit.MistakeKind;
import dev.ishitori.audit.MistakeKinds;
import dev.ishitori.audit.Unseen;
import dev.ishitori.bot.OwnSources;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.ResultStore;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A stored audit with its marks and its comparisons worked out. Students' feedback is made of it,
 * so of a hidden part it keeps the score and the verdict, and no findings.
 */
public final class AuditResults {
  private final Plan plan;
  private final Criteria criteria;
  private final Map<String, Findings> findings;
  private final Map<String, Findings.Verdict> verdicts = new HashMap<>();
  private final Map<String, Mark> marks = new HashMap<>();
  private final Map<String, List<Hold>> held = new HashMap<>();
  private final Map<Hold, Integer> accepted = new EnumMap<>(Hold.class);
  private final List<String> markingWarnings = new ArrayList<>();
  private final Map<String, List<HandMark>> handMarks;

  /** The late students whose own adjustments replace that of {@code --late}. */
  private final List<String> spared = new ArrayList<>();

  private final ClassList wholeClass;

  /** Those of the class whom {@code --only} leaves. */
  private final List<Entrant> listed;

  private final @Nullable Gradebook gradebook;
  private final List<Comparison> comparisons;
  private final int floor;
  private final Map<String, OwnSources> sources = new HashMap<>();

  public AuditResults(Plan plan, ResultStore store) {
    this.plan = plan;
    this.criteria = store.get(RecordKind.CRITERIA, Criteria.class).orElseThrow();
    Map<String, String> unjudged = new HashMap<>(Audit.unjudged(plan, store));
    criteria
        .failures()
        .forEach((name, why) -> unjudged.put(name, "the harness failed (" + why + ")"));
    this.findings = new HashMap<>(Audit.stored(plan, store));
    findings.keySet().removeAll(unjudged.keySet());
    plan.entrants().forEach(each -> sources.put(each.name(), store.sources(each.name())));
    this.gradebook = openGradebook();
    this.handMarks = criteria.byHand().stream().collect(Collectors.groupingBy(HandMark::student));
    List<Entrant> shown = new ArrayList<>(plan.entrants());
    shown.replaceAll(
        each ->
            unjudged.containsKey(each.name()) ? each.unjudged(unjudged.get(each.name())) : each);
    this.wholeClass = new ClassList(shown, gradebook);
    this.listed = wholeClass.narrowedTo(criteria.only());
    Baseline baseline = criteria.baseline();
    this.comparisons =
        baseline == null
            ? List.of()
            : Comparison.all(
                baseline,
                name -> plan.settings().of(plan.find(name).orElseThrow()),
                findings,
                criteria.slowdown());
    Marking marking = criteria.marking();
    Rubric rubric = marking == null ? null : new Rubric(marking.ofPlay(), plan.settings());
    this.floor = rubric == null ? 0 : rubric.floor();
    if (marking != null && rubric != null) {
      markingWarnings.addAll(rubric.warnings());
      Map<String, Unseen> stored = Unseen.stored(plan, store);
      for (Entrant each : listed) {
        Entrant work = submissionOf(each);
        Unseen unseen = stored.getOrDefault(work.name(), Unseen.NOTHING);
        Rubric own = rubric.of(work, HiddenPart.of(plan.settings(), marking, work, unseen));
        findings(work).ifPresent(bot -> verdicts.put(work.name(), own.verdict(bot)));
        giveMark(each, marking, own);
      }
    }
  }

  /** An earlier release may have stored a gradebook that is refused now. Its marks still stand. */
  private @Nullable Gradebook openGradebook() {
    byte[] file = criteria.gradebook();
    if (file == null) {
      return null;
    }
    try {
      Charset encoding = Charset.forName(requireNonNull(criteria.encoding()));
      return new Gradebook(file, encoding, criteria.column(), plan.entrants());
    } catch (BadInput e) {
      markingWarnings.add(
          "The marks are reported without the stored gradebook: " + e.getMessage() + ".");
      return null;
    }
  }

  private void giveMark(Entrant entrant, Marking marking, Rubric rubric) {
    Findings bot = findings(entrant).orElse(null);
    List<String> names = List.of(entrant.name(), wholeClass.teamOf(entrant));
    BigDecimal forPlay = rubric.earned(entrant, bot).orElse(null);
    List<HandMark> byHand = marking.byHand().stream().map(part -> byHand(names, part)).toList();
    if (forPlay == null) {
      if (byHand.stream().anyMatch(each -> each.mark() != null)) {
        markingWarnings.add(
            "%s has no judged work to add the rows of --by-hand to; set the whole mark with = in --adjust."
                .formatted(entrant.name()));
      }
      byHand = List.of();
    }
    List<Adjustment> own =
        criteria.adjustments().stream().filter(each -> names.contains(each.student())).toList();
    List<Adjustment> adjustments = forPlay == null ? own : withLateness(entrant, own);
    List<Mark.Score> scores = bot == null ? List.of() : rubric.scores(bot);
    Mark mark = Mark.of(forPlay, scores, byHand, adjustments, marking.points()).orElse(null);
    if (marking.accepted() != null
        && own.stream().noneMatch(each -> each.kind() == Adjustment.Kind.SET)) {
      List<Hold> causes =
          new ArrayList<>(Holding.causes(settings(entrant), submissionOf(entrant), bot, rubric));
      if (byHand.stream().anyMatch(each -> each.mark() == null)) {
        causes.add(Hold.BY_HAND);
      }
      hold(entrant, causes, marking.accepted());
    }
    List<Adjustment> unused =
        adjustments.subList(0, adjustments.size() - (mark == null ? 0 : mark.steps().size()));
    if (!unused.isEmpty()) {
      String changes = unused.stream().map(Adjustment::change).collect(joining(" and "));
      markingWarnings.add(
          "%s has no mark to change by %s; set one with = in an earlier row."
              .formatted(entrant.name(), changes));
    }
    if (mark == null) {
      return;
    }
    marks.put(entrant.name(), mark);
    String team = submissionOf(entrant).name();
    if (!mark.equals(marks.get(team))) {
      String gets = held(entrant).isEmpty() ? "gets" : "would get";
      markingWarnings.add(
          "%s %s %s, apart from the team %s.".formatted(entrant.name(), gets, mark.value(), team));
    }
    if (mark.isKeptInRange()) {
      markingWarnings.add(
          "The adjustments would take %s below 0 or over the maximum, so the mark is %s."
              .formatted(entrant.name(), mark.value()));
    }
  }

  /** Returns the row of the first of some names that has a mark: a member's before the team's. */
  private HandMark byHand(List<String> names, Part part) {
    return names.stream()
        .flatMap(name -> handMarks.getOrDefault(name, List.of()).stream())
        .filter(each -> each.part().equals(part) && each.mark() != null)
        .findFirst()
        .orElse(new HandMark("", part, null, ""));
  }

  /** Returns a student's own adjustments, or for late work without any that of {@code --late}. */
  private List<Adjustment> withLateness(Entrant entrant, List<Adjustment> own) {
    Adjustment late = criteria.late();
    if (late == null || !isLate(entrant)) {
      return own;
    }
    if (own.isEmpty()) {
      return List.of(late);
    }
    spared.add(entrant.name());
    return own;
  }

  private static boolean isLate(Entrant entrant) {
    return entrant.student() != null && entrant.student().late();
  }

  private void hold(Entrant entrant, List<Hold> causes, List<Hold> acceptable) {
    List<Hold> open = causes.stream().filter(cause -> !acceptable.contains(cause)).toList();
    if (!open.isEmpty()) {
      held.put(entrant.name(), open);
    } else if (!causes.isEmpty() && !wholeClass.isMember(entrant)) {
      accepted.merge(causes.get(0), 1, Integer::sum);
    }
  }

  public Plan plan() {
    return plan;
  }

  /** Returns those that an entrant's work was judged under. Its findings lie on their grid. */
  public Settings settings(Entrant entrant) {
    return plan.settings().of(submissionOf(entrant));
  }

  public Criteria criteria() {
    return criteria;
  }

  /** Returns everyone, those who are only in the gradebook last. */
  public List<Entrant> entrants() {
    return listed.stream().filter(each -> !wholeClass.isMember(each)).toList();
  }

  /** Returns {@link #entrants}, with each team followed by its members. */
  public List<Entrant> entrantsAndMembers() {
    return listed;
  }

  /** Returns those who have findings. */
  public List<Entrant> audited() {
    return entrants().stream().filter(each -> findings.containsKey(each.name())).toList();
  }

  public Optional<Findings> findings(Entrant entrant) {
    return Optional.ofNullable(findings.get(submissionOf(entrant).name()));
  }

  /** Returns what a student, or their team, wrote. Nothing that is published may show it. */
  public OwnSources sources(Entrant entrant) {
    return sources.getOrDefault(submissionOf(entrant).name(), OwnSources.NONE);
  }

  /** Returns the kind of mistake that judged work makes, if it makes any. */
  public Optional<MistakeKind> mistakeKind(Entrant entrant) {
    return findings(entrant).flatMap(bot -> MistakeKinds.of(plan.settings().rules(), bot));
  }

  /** Returns the verdict in which hidden parts count too. */
  public Optional<Findings.Verdict> verdict(Entrant entrant) {
    return findings(entrant)
        .map(bot -> verdicts.getOrDefault(submissionOf(entrant).name(), bot.verdict()));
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
    return wholeClass.submissionOf(entrant);
  }

  /** Returns the name of an entrant's team, whoever's work was judged; else its own. */
  public String teamOf(Entrant entrant) {
    return wholeClass.teamOf(entrant);
  }

  /** Returns whether a team has a member whose own work was judged in its place. */
  public boolean hasMemberApart(Entrant team) {
    return wholeClass.everyone().stream()
        .anyMatch(each -> wholeClass.teamOf(each).equals(team.name()) && !isWorkOf(each, team));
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
                each.student() != null && each.student().id().equals(id) && !isWorkOf(each, work));
  }

  private boolean isWorkOf(Entrant person, Entrant work) {
    return submissionOf(person).name().equals(work.name());
  }

  /** Returns a student's name as the gradebook has it, else as the download has. */
  public String fullName(Entrant entrant) {
    String inRow = gradebook == null ? "" : gradebook.owners().nameOf(entrant);
    if (!inRow.isEmpty()) {
      return inRow;
    }
    return entrant.student() == null ? entrant.name() : entrant.student().name();
  }

  /** Returns the ids, logins and addresses in a student's row of the gradebook. */
  public List<String> ids(Entrant entrant) {
    return gradebook == null ? List.of() : gradebook.owners().idsOf(entrant);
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
    Map<String, Entrant> byName =
        listed.stream().collect(Collectors.toMap(Entrant::name, each -> each));
    return Optional.ofNullable(gradebook)
        .map(book -> book.filled(markValues(), comment.compose(byName::get)));
  }

  public List<String> warnings() {
    List<String> warnings = new ArrayList<>(markingWarnings);
    if (criteria.late() != null && wholeClass.everyone().stream().noneMatch(AuditResults::isLate)) {
      warnings.add("--late changed nothing: no download or gradebook flags any work as late.");
    }
    if (!spared.isEmpty()) {
      warnings.add("Their rows in --adjust replace --late for: " + String.join("; ", spared) + ".");
    }
    if (!accepted.isEmpty()) {
      warnings.add(
          accepted.entrySet().stream()
              .map(each -> each.getValue() + " " + each.getKey().label())
              .collect(joining(", ", "--accept gave the proposed marks: ", ".")));
    }
    Marking marking = criteria.marking();
    if (gradebook != null && marking != null) {
      Set<String> names = wholeClass.namesFor(criteria.only());
      warnings.addAll(gradebook.warnings(markValues(), marking.points(), names::contains));
    }
    if (plan.entrants().stream().anyMatch(each -> each.student() != null)) {
      plan.entrants().stream()
          .filter(this::replacesNoOne)
          .map(this::adviceOn)
          .forEach(warnings::add);
    }
    for (Map.Entry<String, String> failure : new TreeMap<>(criteria.failures()).entrySet()) {
      warnings.add(
          "The harness failed on %s (%s), who has no mark. Give the same command again."
              .formatted(failure.getKey(), failure.getValue()));
    }
    return warnings;
  }

  private boolean replacesNoOne(Entrant entrant) {
    return entrant.student() == null
        && plan.soloArguments().getOrDefault(entrant.name(), "").startsWith(entrant.name() + "=")
        && (gradebook == null || !gradebook.owners().hasRow(entrant));
  }

  private String adviceOn(Entrant bot) {
    String advice =
        Optional.ofNullable(gradebook)
            .flatMap(book -> book.owners().adviceOn(bot))
            .map("replaces nothing, and is marked as a bot of its own. "::concat)
            .orElse(
                "matches no student, so it replaces nothing and is marked as a bot of its own."
                    + " To replace a submission, give its name in entrants.csv.");
    return "'" + bot.name() + "=' " + advice;
  }
}
