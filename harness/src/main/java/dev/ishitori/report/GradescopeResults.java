package dev.ishitori.report;

import static java.util.Objects.requireNonNull;

import dev.ishitori.audit.Findings;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Marking;
import dev.ishitori.plan.Entrant;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;

/** Writes the {@code results.json} that Gradescope's autograder reads. */
final class GradescopeResults {
  private GradescopeResults() {}

  static void write(AuditResults results, Writer out) throws IOException {
    Entrant entrant = results.entrants().get(0);
    Feedback feedback = new Feedback(results, entrant);
    // Gradescope needs a score, and its student can hand in again.
    BigDecimal mark = results.mark(entrant).orElse(Marking.NOTHING);
    JsonOut.write(
        JsonOut.object(
            "score",
            mark,
            "output",
            feedback.lead(),
            "output_format",
            "text",
            "tests",
            List.of(
                JsonOut.object(
                    "name",
                    "Perfect play",
                    "score",
                    mark,
                    "max_score",
                    requireNonNull(results.criteria().marking()).points(),
                    "output",
                    feedback.details().isEmpty() ? feedback.summary() : feedback.details(),
                    "output_format",
                    "text",
                    "visibility",
                    "visible")),
            "leaderboard",
            List.of(
                JsonOut.object(
                    "name",
                    "Correct positions",
                    "value",
                    results.findings(entrant).map(Findings::correct).orElse(0)))),
        3,
        out);
  }
}
