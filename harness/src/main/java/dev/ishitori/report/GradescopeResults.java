package dev.ishitori.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import dev.ishitori.audit.Findings;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Marking;
import dev.ishitori.plan.Entrant;
import java.math.BigDecimal;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The {@code results.json} that Gradescope's autograder reads. */
@JsonNaming(SnakeCaseStrategy.class)
record GradescopeResults(
    BigDecimal score,
    String output,
    String outputFormat,
    List<Test> tests,
    List<Ranking> leaderboard) {
  @JsonNaming(SnakeCaseStrategy.class)
  record Test(
      String name,
      BigDecimal score,
      BigDecimal maxScore,
      String output,
      String outputFormat,
      String visibility) {}

  record Ranking(String name, int value) {}

  static GradescopeResults of(AuditResults results) {
    Entrant entrant = results.entrants().get(0);
    Feedback feedback = new Feedback(results, entrant);
    // Gradescope needs a score, and its student can hand in again.
    BigDecimal mark = results.mark(entrant).orElse(Marking.NOTHING);
    BigDecimal points = requireNonNull(results.criteria().marking()).points();
    String details = StringUtils.defaultIfEmpty(feedback.details(), feedback.summary());
    int correct = results.findings(entrant).map(Findings::correct).orElse(0);
    return new GradescopeResults(
        mark,
        feedback.lead(),
        "text",
        List.of(new Test("Perfect play", mark, points, details, "text", "visible")),
        List.of(new Ranking("Correct positions", correct)));
  }
}
