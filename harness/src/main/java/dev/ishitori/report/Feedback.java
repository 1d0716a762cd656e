package dev.ishitori.report;

import static java.util.stream.Collectors.joining;

import dev.ishitori.audit.Grade;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.plan.Entrant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one student is told: on a page, as plain text, or through Gradescope. A member of a team is
 * told of the team's work and of their own mark. What is not private is read by {@code
 * feedback.html}.
 */
final class Feedback {
  /** The characters that fit a small phone. */
  private static final int PHONE_WIDTH = 36;

  private static final int MAX_BANDS = 4;
  private static final int TEXT_WIDTH = 80;

  final Entrant reader;
  final Entrant work;
  final MarkText mark;
  final @Nullable Advice advice;
  private final AuditResults results;

  Feedback(AuditResults results, Entrant reader) {
    this.results = results;
    this.reader = reader;
    this.work = results.submissionOf(reader);
    this.mark = new MarkText(results, reader);
    this.advice =
        results.findings(reader).map(bot -> new Advice(results.plan(), work, bot)).orElse(null);
  }

  static Page page() {
    return new Page("feedback.html", "feedback.js");
  }

  String name() {
    return results.fullName(reader);
  }

  String summary() {
    if (advice != null) {
      return advice.summary();
    }
    return switch (work.status()) {
      case UNJUDGED -> "unjudged: the submission could not be judged";
      case MISSING -> "missing: there is no submission";
      default -> "rejected: the submission did not load";
    };
  }

  /** Returns the smallest mistake, or why the work was not judged; else nothing. */
  String mistake() {
    if (advice != null) {
      return advice.smallestMistake();
    }
    return work.status() == Entrant.Status.MISSING ? "" : "Why: " + work.reason() + ".";
  }

  List<String> notes() {
    List<String> notes = work.student() == null ? List.of() : work.student().notes();
    return Stream.concat(notes.stream(), work.choices().stream()).map("Note: "::concat).toList();
  }

  boolean hasScreen() {
    return advice != null && !advice.screen().isEmpty();
  }

  boolean hasErrors() {
    return !work.errors().isEmpty();
  }

  String command() {
    return advice == null ? "" : advice.commandForMistake(Advice.Reader.STUDENT);
  }

  String grid() {
    return Report.describeGrid(results.settings(work));
  }

  /** Returns null if there is no mistake to draw. */
  MistakeMap.@Nullable Drawing drawing() {
    return map().smallest() < 0 ? null : map().draw(PHONE_WIDTH, MAX_BANDS);
  }

  private MistakeMap map() {
    return new MistakeMap(
        results.settings(work).grid(),
        cell ->
            advice == null ? Grade.NOT_ASKED.symbol() : advice.bot().openings().map().charAt(cell));
  }

  /** Returns the verdict and the mark, as plain text. */
  String lead() {
    List<String> verdict = List.of(summary(), (mark.headline() + " " + mark.rule()).strip());
    return text(Stream.of(verdict, mark.steps()));
  }

  /** Returns the rest as plain text; nothing for a perfect bot. */
  String details() {
    List<String> lines =
        advice == null
            ? Stream.of(mistake()).filter(why -> !why.isEmpty()).toList()
            : advice.lines(Advice.Reader.STUDENT);
    return text(Stream.of(lines, notes(), work.errors(), map().lines(TEXT_WIDTH)));
  }

  private static String text(Stream<List<String>> parts) {
    return parts.flatMap(List::stream).map(SafeText::line).collect(joining("\n"));
  }
}
