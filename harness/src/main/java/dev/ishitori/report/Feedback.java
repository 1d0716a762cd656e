package dev.ishitori.report;

import static java.util.stream.Collectors.joining;

import dev.ishitori.audit.Grade;
import dev.ishitori.audit.Mistake;
import dev.ishitori.bot.OwnSources;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.plan.Entrant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one student is told: on a page, as plain text, or through Gradescope. A member of a team is
 * told of the team's work and of their own mark. What is not private is read by {@code
 * feedback.html}.
 *
 * <p>Nothing here may read what is written for the instructor: {@link Entrant#reason}, {@link
 * Entrant#errors} or {@link Advice#lines}.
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
    return work.status() == Entrant.Status.MISSING
        ? ""
        : "Why: " + work.forStudent().reason() + ".";
  }

  List<String> notes() {
    List<String> notes = work.student() == null ? List.of() : work.student().notes();
    return Stream.concat(notes.stream(), work.choices().stream()).map("Note: "::concat).toList();
  }

  /** Tells the reader what the league calls their own work; else nothing. */
  String pseudonym() {
    String pseudonym = results.criteria().pseudonyms().get(work.name());
    return pseudonym == null ? "" : "In the league you are " + pseudonym + ".";
  }

  boolean hasScreen() {
    return advice != null && !advice.screen().isEmpty();
  }

  /** Returns the compiler's own lines. */
  List<String> errors() {
    return work.forStudent().errors();
  }

  boolean hasErrors() {
    return !errors().isEmpty();
  }

  /** Returns the lines of the instructor's own comment on this kind of mistake. */
  List<String> comment() {
    return results
        .mistakeKind(reader)
        .map(kind -> results.criteria().comments().get(kind.label()))
        .map(words -> ("From your instructor: " + words).lines().toList())
        .orElse(List.of());
  }

  /** Returns the smallest mistake played out, move by move. */
  List<Playout.Step> game() {
    Mistake mistake = advice == null ? null : advice.bot().smallestMistake();
    return mistake == null ? List.of() : Playout.of(results.settings(work).rules(), mistake);
  }

  boolean hasGame() {
    return !game().isEmpty();
  }

  List<OwnSources.File> listings() {
    return results.sources(work).files();
  }

  boolean hasListings() {
    return !results.sources(work).files().isEmpty();
  }

  boolean isListingCut() {
    return results.sources(work).isCut();
  }

  String command() {
    return inKit().map(Rerun.InKit::command).orElse("");
  }

  String seeItAgain() {
    return inKit().map(Rerun.InKit::lead).orElse("");
  }

  private Optional<Rerun.InKit> inKit() {
    return advice == null ? Optional.empty() : advice.rerun().forStudent(results.sources(reader));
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

  /** Returns the compiler's errors, the verdict and the mark, as plain text. */
  String lead() {
    List<String> verdict = List.of(summary(), (mark.headline() + " " + mark.rule()).strip());
    return text(Stream.of(errors(), verdict, mark.steps(), pseudonym().lines().toList()));
  }

  /** Returns the rest as plain text; nothing for a perfect bot. */
  String details() {
    List<String> lines = new ArrayList<>(List.of(mistake()));
    if (advice != null) {
      lines.addAll(comment());
      lines.addAll(advice.remarks());
      advice.screen().forEach(line -> lines.add("| " + line));
    }
    game().forEach(step -> lines.add("  " + step.line()));
    if (!command().isEmpty()) {
      lines.add(seeItAgain() + " " + command());
    }
    lines.removeIf(String::isEmpty);
    return text(Stream.of(lines, notes(), map().lines(TEXT_WIDTH)));
  }

  private static String text(Stream<List<String>> parts) {
    return parts.flatMap(List::stream).map(SafeText::line).collect(joining("\n"));
  }
}
