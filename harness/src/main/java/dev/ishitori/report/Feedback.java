package dev.ishitori.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.github.mustachejava.Mustache;
import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Grade;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.store.WholeFile;
import dev.ishitori.submission.Student;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one student is told: on a page, as plain text, or through Gradescope. A member of a team is
 * told of the team's work and of their own mark.
 */
final class Feedback {
  /** The characters that fit a small phone. */
  private static final int PHONE_WIDTH = 36;

  private static final int MAX_BANDS = 4;
  private static final int TEXT_WIDTH = 80;

  private final AuditResults results;
  private final Entrant reader;
  private final Entrant work;
  private final @Nullable Findings findings;
  private final MarkText mark;

  Feedback(AuditResults results, Entrant reader) {
    this.results = results;
    this.reader = reader;
    this.work = results.submissionOf(reader);
    this.findings = results.findings(reader).orElse(null);
    this.mark = new MarkText(results, reader);
  }

  /** Returns what writes the page for each student's feedback. */
  static Function<Feedback, WholeFile.Text> pages() {
    Mustache template = Pages.template("feedback.html");
    String style = Pages.resource("page.css");
    return feedback -> out -> Pages.write(template, feedback.values(style), out);
  }

  private Map<String, @Nullable Object> values(String style) {
    Student student = requireNonNull(reader.student());
    MistakeMap.Drawing map = map().draw(PHONE_WIDTH, MAX_BANDS);
    Plan plan = results.plan();
    return JsonOut.object(
        "style",
        style,
        "name",
        SafeText.line(results.fullName(reader)),
        "id",
        SafeText.line(student.id()),
        "late",
        student.late(),
        "adjusted",
        mark.isAdjusted(),
        "replaced",
        work.replaced(),
        "summary",
        summary(),
        "mark",
        mark.headline(),
        "rule",
        mark.rule(),
        "explained",
        !mark.rule().isEmpty() || !mark.steps().isEmpty(),
        "steps",
        Pages.visible(mark.steps()),
        "mistake",
        SafeText.line(findings == null ? why() : Advice.smallestMistake(plan, findings)),
        "remarks",
        Pages.visible(findings == null ? List.of() : Advice.remarks(plan, findings)),
        "screen",
        String.join("\n", Pages.visible(findings == null ? List.of() : Advice.screen(findings))),
        "command",
        findings == null ? "" : SafeText.line(Advice.commandForMistake(plan, work, findings, true)),
        "notes",
        Pages.visible(notes()),
        "errors",
        String.join("\n", Pages.visible(work.errors())),
        "mapped",
        !map.bands().isEmpty(),
        "bands",
        map.bands().stream().map(Feedback::highlighted).toList(),
        "legend",
        map.legend(),
        "call",
        SafeText.line(work.called().call()),
        "sha256",
        work.sha256(),
        "grid",
        CommonParts.grid(plan.settings()));
  }

  /** Returns a band as HTML. It holds only numbers and signs, none of which is markup. */
  private static String highlighted(List<String> band) {
    return String.join("\n", band)
        .replaceAll("[" + Grade.BLUNDER.symbol() + Grade.FAULT.symbol() + "]+", "<mark>$0</mark>");
  }

  /** Returns the verdict and the mark, as plain text. */
  String lead() {
    return Stream.concat(Stream.of(summary(), markAndRule()), Pages.visible(mark.steps()).stream())
        .collect(joining("\n"));
  }

  /** Returns the rest as plain text; nothing for a perfect bot. */
  String details() {
    return Stream.of(lines(), Pages.visible(work.errors()), map().lines(TEXT_WIDTH))
        .flatMap(List::stream)
        .collect(joining("\n"));
  }

  String summary() {
    return findings != null
        ? Advice.summary(findings)
        : switch (work.status()) {
          case UNJUDGED -> "unjudged: the submission could not be judged";
          case MISSING -> "missing: there is no submission";
          default -> "rejected: the submission did not load";
        };
  }

  private String markAndRule() {
    return (mark.headline() + " " + mark.rule()).strip();
  }

  private List<String> lines() {
    List<String> lines =
        new ArrayList<>(
            findings != null
                ? Advice.lines(results.plan(), work, findings, true)
                : why().isEmpty() ? List.of() : List.of(why()));
    lines.addAll(notes());
    return Pages.visible(lines);
  }

  private String why() {
    return work.status() == Entrant.Status.MISSING ? "" : "Why: " + work.reason() + ".";
  }

  private List<String> notes() {
    Student student = work.student();
    return Stream.concat(
            student == null ? Stream.<String>empty() : student.notes().stream(),
            work.choices().stream())
        .map(choice -> "Note: " + choice)
        .toList();
  }

  private MistakeMap map() {
    return new MistakeMap(
        results.grid(),
        cell -> findings == null ? Grade.NOT_ASKED.symbol() : findings.map().charAt(cell));
  }
}
