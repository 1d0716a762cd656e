package dev.ishitori.report;

import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Mistake;
import dev.ishitori.audit.Unseen;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.HiddenPart;
import dev.ishitori.course.marks.Marking;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.store.ResultStore;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the instructor alone is told: how bots fare in hidden parts and just beyond the grid. It is
 * read from the journal, since the results that feedback is made of do not have it.
 */
final class UnseenText {
  private final Plan plan;
  private final Map<String, List<HiddenPart>> hidden = new LinkedHashMap<>();
  private final Map<String, Mistake> beyond = new LinkedHashMap<>();

  UnseenText(AuditResults results, ResultStore store) {
    plan = results.plan();
    Marking marking = results.criteria().marking();
    // Gradescope holds no mark, and may show the student all that is printed.
    if (marking == null || marking.accepted() == null) {
      return;
    }
    Map<String, Unseen> stored = Unseen.stored(plan, store);
    for (Entrant work : results.audited()) {
      Unseen unseen = stored.getOrDefault(work.name(), Unseen.NOTHING);
      hidden.put(work.name(), HiddenPart.of(plan.settings(), marking, work, unseen));
      // A hidden part that has caught the bot says more.
      if (unseen.beyond() != null
          && unseen.beyond().first() != null
          && results.verdict(work).orElseThrow() == Findings.Verdict.PERFECT) {
        beyond.put(work.name(), unseen.beyond().first());
      }
    }
  }

  List<HiddenPart> parts(Entrant work) {
    return hidden.getOrDefault(work.name(), List.of());
  }

  List<String> lines(Entrant work) {
    List<String> lines = new ArrayList<>();
    for (HiddenPart each : parts(work)) {
      String lead =
          "In the hidden part '%s' (%s)".formatted(each.part().name(), each.part().ranges());
      Findings bot = each.findings();
      if (bot == null) {
        lines.add(lead + " " + each.reason() + ".");
      } else if (bot.smallestMistake() != null) {
        lines.add(lead + ", the smallest mistake: " + sentence(bot.smallestMistake()));
      }
    }
    Mistake mistake = beyond.get(work.name());
    if (mistake != null) {
      lines.add("Just beyond the grid, which changes no mark: " + sentence(mistake));
    }
    return lines;
  }

  private String sentence(Mistake mistake) {
    return mistake.sentence(plan.settings().rules());
  }

  List<String> notes() {
    if (beyond.isEmpty()) {
      return List.of();
    }
    return List.of(
        ("%s right on the grid, but not just beyond it: %s. A lookup table stops so, and may be all"
                + " that the assignment needs. No mark changes, and no student is told; to let"
                + " larger piles count, add a hidden --part.")
            .formatted(
                Amounts.of(beyond.size(), "bot") + (beyond.size() == 1 ? " is" : " are"),
                Report.listed(List.copyOf(beyond.keySet()))));
  }
}
