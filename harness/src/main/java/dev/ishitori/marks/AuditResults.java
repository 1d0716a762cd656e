package dev.ishitori.marks;

import dev.ishitori.audit.Audit;
import dev.ishitori.audit.Baseline;
import dev.ishitori.audit.Comparison;
import dev.ishitori.audit.Findings;
import dev.ishitori.entry.Entrant;
import dev.ishitori.entry.Names;
import dev.ishitori.entry.Student;
import dev.ishitori.game.Grid;
import dev.ishitori.json.Json;
import dev.ishitori.plan.Plan;
import dev.ishitori.store.Journal;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A stored audit with its marks and its comparisons worked out. */
public final class AuditResults {
  private final Plan plan;
  private final Grid grid;
  private final Assessment assessment;
  private final Map<String, Findings> findings;
  private final Map<String, BigDecimal> marks = new HashMap<>();
  private final List<Entrant> entrants;
  private final @Nullable Gradebook gradebook;
  private final List<Comparison> comparisons;
  private final int floor;

  public AuditResults(Plan plan, Journal journal) {
    this.plan = plan;
    this.grid = plan.settings().grid();
    this.assessment =
        Json.readStored(journal.last(Journal.Kind.OUTCOME).orElseThrow(), Assessment.class);
    this.findings = Audit.stored(journal);
    this.gradebook = assessment.openGradebook(plan.entrants());
    this.entrants = new ArrayList<>(plan.entrants());
    if (gradebook != null) {
      List<Student> missing = gradebook.missing();
      Names names = new Names();
      names.assign(entrants.stream().map(Entrant::name).toList());
      Iterator<String> free = names.assign(missing.stream().map(Student::name).toList()).iterator();
      missing.forEach(student -> entrants.add(Entrant.missing(free.next(), student)));
    }
    Baseline baseline = assessment.baseline();
    this.comparisons =
        baseline == null ? List.of() : Comparison.all(baseline, plan.settings(), findings);
    Marking marking = assessment.marking();
    this.floor = marking == null ? 0 : marking.floor(plan.settings().rules(), grid);
    if (marking != null) {
      plan.entrants().stream()
          .filter(each -> !each.accepted())
          .forEach(each -> marks.put(each.name(), Marking.NOTHING));
      findings.forEach(
          (name, bot) ->
              marks.put(
                  name,
                  marking.mark(
                      bot.correct(),
                      bot.positions(),
                      floor,
                      bot.verdict() == Findings.Verdict.PERFECT)));
    }
  }

  public Plan plan() {
    return plan;
  }

  public Grid grid() {
    return grid;
  }

  public Assessment assessment() {
    return assessment;
  }

  /** Returns everyone, those who are only in the gradebook last. */
  public List<Entrant> entrants() {
    return entrants;
  }

  /** Returns those who have findings. */
  public List<Entrant> audited() {
    return entrants.stream().filter(each -> findings.containsKey(each.name())).toList();
  }

  public Optional<Findings> findings(Entrant entrant) {
    return Optional.ofNullable(findings.get(entrant.name()));
  }

  /**
   * Returns a mark; none for a missing student, after a failure of the harness, or if no marks are
   * given.
   */
  public Optional<BigDecimal> mark(Entrant entrant) {
    return Optional.ofNullable(marks.get(entrant.name()));
  }

  /** Returns the correct positions that earn no mark. */
  public int floor() {
    return floor;
  }

  public List<Comparison> comparisons() {
    return comparisons;
  }

  public Optional<byte[]> filledGradebook() {
    return Optional.ofNullable(gradebook).map(book -> book.filled(marks));
  }

  public List<String> warnings() {
    List<String> warnings = new ArrayList<>(gradebook == null ? List.of() : gradebook.warnings());
    new TreeMap<>(assessment.failures())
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
}
