package dev.ishitori.report;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.plan.Entrant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The marks that an instructor should look at before passing them on. */
final class LookAt {
  static final String HEADING = "Look at these";

  /** The faults that come from our limits, and that correct work can run into. */
  private static final Map<FaultKind, String> LIMITS =
      Map.of(
          FaultKind.FORBIDDEN,
          "a forbidden call",
          FaultKind.TIMEOUT,
          "the clock",
          FaultKind.STEPS,
          "the step budget",
          FaultKind.MEMORY,
          "the limit on memory");

  private LookAt() {}

  /** Returns a line for each, the unjudged first. */
  static List<String> of(AuditResults results) {
    List<String> lines = new ArrayList<>();
    for (Entrant entrant : results.entrants()) {
      if (entrant.status() == Entrant.Status.UNJUDGED) {
        lines.add(entrant.name() + " is unjudged: " + entrant.reason());
      }
    }
    for (Entrant entrant : results.entrants()) {
      if (Notes.isNotToldLimit(results.plan(), entrant)) {
        lines.add(
            entrant.name()
                + ": its method takes the pile alone, and was judged on several values of m");
      }
      results
          .findings(entrant)
          .filter(bot -> bot.unasked() > 0)
          .ifPresent(
              bot ->
                  lines.add(
                      entrant.name()
                          + ": its process was killed "
                          + Questioner.MAX_DEATHS
                          + " times, so "
                          + Amounts.of(bot.unasked(), "position")
                          + " counted as faults unasked"));
      entrant.choices().forEach(choice -> lines.add(entrant.name() + ": " + choice));
      results.findings(entrant).stream()
          .flatMap(bot -> bot.faults().stream())
          .filter(fault -> LIMITS.containsKey(fault.kind()))
          .forEach(
              fault ->
                  lines.add(
                      entrant.name()
                          + ": "
                          + LIMITS.get(fault.kind())
                          + " lowered the mark: "
                          + CommonParts.describe(results.plan(), fault)));
    }
    return lines;
  }
}
