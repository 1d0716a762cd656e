package dev.ishitori.report;

import dev.ishitori.audit.Findings;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Hold;
import dev.ishitori.plan.Entrant;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Tells the instructor which marks wait for a decision. */
final class HeldMarks {
  static final String HEADING = "Look at these";

  private HeldMarks() {}

  /** A member of a team is left out if the team stands for them. */
  private static Map<Hold, List<Entrant>> byCause(AuditResults results) {
    Map<Hold, List<Entrant>> groups = new EnumMap<>(Hold.class);
    for (Entrant entrant : results.entrantsAndMembers()) {
      Entrant work = results.submissionOf(entrant);
      results.held(entrant).stream()
          .filter(cause -> work.equals(entrant) || !results.held(work).contains(cause))
          .forEach(cause -> groups.computeIfAbsent(cause, key -> new ArrayList<>()).add(entrant));
    }
    return groups;
  }

  /**
   * Returns a line for each held mark, by cause, and then for each choice among someone's files.
   */
  static List<String> toLookAt(AuditResults results) {
    List<String> lines = new ArrayList<>();
    byCause(results)
        .forEach(
            (cause, entrants) ->
                entrants.forEach(
                    entrant ->
                        lines.add(
                            entrant.name()
                                + results
                                    .proposed(entrant)
                                    .map(
                                        mark ->
                                            " is held ("
                                                + cause.label()
                                                + "), with "
                                                + mark
                                                + " proposed: ")
                                    .orElse(" is unjudged: ")
                                + detail(results, entrant, cause))));
    for (Entrant entrant : results.entrants()) {
      entrant.choices().forEach(choice -> lines.add(entrant.name() + ": " + choice));
    }
    return lines;
  }

  private static String detail(AuditResults results, Entrant entrant, Hold cause) {
    return switch (cause) {
      case UNJUDGED, REJECTED -> entrant.reason();
      case EXCEPTION, EXIT, FORBIDDEN, STEPS, TIMEOUT, MEMORY, NO_NUMBER ->
          CommonParts.describe(
              results.plan(),
              results.findings(entrant).flatMap(Findings::commonestSilence).orElseThrow());
      default -> cause.meaning();
    };
  }

  /** Returns how many marks are held for each cause, and what to type next. */
  static List<String> summary(AuditResults results, Path folder) {
    Map<Hold, List<Entrant>> groups = byCause(results);
    long count = groups.values().stream().flatMap(List::stream).distinct().count();
    if (count == 0) {
      return List.of();
    }
    List<String> lines =
        new ArrayList<>(
            List.of(
                Amounts.of(count, "mark")
                    + (count == 1 ? " is" : " are")
                    + " held, and not given:"));
    groups.forEach(
        (cause, entrants) ->
            lines.add("  " + entrants.size() + " " + cause.label() + ": " + cause.meaning()));
    List<String> causes =
        groups.keySet().stream().filter(cause -> cause != Hold.UNJUDGED).map(Hold::label).toList();
    if (!causes.isEmpty()) {
      lines.add(
          "To give the proposed marks, repeat the audit and add "
              + ShellWords.forShell(
                  List.of("--accept=" + String.join(",", causes), "--out", folder.toString())));
    }
    lines.add(
        "To set a mark yourself, add a row such as '"
            + groups.values().iterator().next().get(0).name()
            + ",=10' to a file for --adjust.");
    return lines;
  }
}
