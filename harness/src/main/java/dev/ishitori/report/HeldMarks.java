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
import java.util.function.Function;
import java.util.stream.Stream;

/** Tells the instructor which marks wait for a decision. */
final class HeldMarks {
  static final String HEADING = "Look at these";

  /** The meanings of more causes than this would not fit on a screen with the rest. */
  private static final int MAX_EXPLAINED = 5;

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

  /** Returns, say, "exception: 40.00" for a mark that is held; else nothing. */
  static String cell(AuditResults results, Entrant entrant) {
    String proposed = results.proposed(entrant).map(mark -> ": " + mark).orElse("");
    return results.held(entrant).isEmpty() ? "" : Hold.labels(results.held(entrant)) + proposed;
  }

  /** Returns a line for each held mark, by cause. */
  static Stream<String> lines(AuditResults results, Function<Entrant, String> name) {
    return byCause(results).entrySet().stream()
        .flatMap(
            group ->
                group.getValue().stream()
                    .map(each -> name.apply(each) + line(results, each, group.getKey())));
  }

  private static String line(AuditResults results, Entrant entrant, Hold cause) {
    String state =
        results
            .proposed(entrant)
            .map(mark -> "held (" + cause.label() + "), with " + mark + " proposed")
            .orElse("unjudged");
    String detail =
        switch (cause) {
          case UNJUDGED, REJECTED -> entrant.reason();
          case EXCEPTION, EXIT, FORBIDDEN, STEPS, TIMEOUT, MEMORY, NO_NUMBER ->
              results
                  .findings(entrant)
                  .flatMap(Findings::commonestSilence)
                  .map(fault -> Entrants.describe(results.plan(), fault))
                  .orElse(cause.meaning() + " in a hidden part");
          default -> cause.meaning();
        };
    return " is " + state + ": " + detail;
  }

  /** Returns how many marks are held for each cause, and what to type next. */
  static List<String> summary(AuditResults results, Path folder) {
    Map<Hold, List<Entrant>> groups = byCause(results);
    List<Entrant> held = groups.values().stream().flatMap(List::stream).distinct().toList();
    List<String> lines = new ArrayList<>();
    if (held.isEmpty()) {
      return lines;
    }
    String verb = held.size() == 1 ? " is" : " are";
    lines.add(Amounts.of(held.size(), "mark") + verb + " held, and not given:");
    List<String> counts = new ArrayList<>();
    boolean explained = groups.size() <= MAX_EXPLAINED || !Digest.suits(results);
    groups.forEach(
        (cause, entrants) ->
            counts.add(
                entrants.size() + " " + cause.label() + (explained ? ": " + cause.meaning() : "")));
    int perLine = explained ? 1 : MAX_EXPLAINED;
    for (int from = 0; from < counts.size(); from += perLine) {
      lines.add(
          "  " + String.join(", ", counts.subList(from, Math.min(from + perLine, counts.size()))));
    }
    List<String> causes =
        groups.keySet().stream()
            // A part that is still to be marked needs its row, and not a 0.
            .filter(cause -> cause != Hold.UNJUDGED && cause != Hold.BY_HAND)
            .map(Hold::label)
            .toList();
    if (!causes.isEmpty()) {
      lines.add(
          "To give the proposed marks, repeat the audit and add "
              + ShellWords.forShell(
                  List.of("--accept=" + String.join(",", causes), "--out", folder.toString())));
    }
    lines.add(
        "To set a mark yourself, add a row such as '%s,=10' to a file for --adjust."
            .formatted(held.get(0).name()));
    return lines;
  }
}
