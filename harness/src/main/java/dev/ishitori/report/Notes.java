package dev.ishitori.report;

import static java.util.stream.Collectors.joining;

import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What a reader must know before trusting a report's table. */
final class Notes {
  private static final int MAX_LISTED = 20;

  private Notes() {}

  /** Returns the reasons why the same command might give other results. */
  static List<String> caveats(
      List<Entrant> entrants, List<CommonParts.BotFaults> bots, List<FaultKind> benchedFor) {
    List<String> caveats = new ArrayList<>();
    List<String> unguarded =
        entrants.stream().filter(Entrant::unguarded).map(Entrant::shownAs).toList();
    List<String> limited =
        new ArrayList<>(
            bots.stream()
                .filter(
                    bot ->
                        bot.faults().stream()
                            .map(FaultCount::kind)
                            .anyMatch(Notes::dependsOnMachine))
                .map(CommonParts.BotFaults::name)
                .toList());
    List<Entrant> benched =
        entrants.stream().filter(each -> each.status() == Entrant.Status.BENCHED).toList();
    IntStream.range(0, benchedFor.size())
        .filter(i -> dependsOnMachine(benchedFor.get(i)))
        .forEach(i -> limited.add(benched.get(i).shownAs()));
    if (!unguarded.isEmpty()) {
      caveats.add(
          "These results may not repeat exactly: " + listed(unguarded) + " ran outside the guard.");
    }
    if (!limited.isEmpty()) {
      caveats.add(
          "These results may not repeat exactly: "
              + listed(limited)
              + " hit the clock or the heap.");
    }
    return caveats;
  }

  private static boolean dependsOnMachine(FaultKind kind) {
    return kind == FaultKind.TIMEOUT || kind == FaultKind.MEMORY;
  }

  /** Where marks are given, the choices among files are listed to be looked at instead. */
  static List<String> entryNotes(Plan plan, boolean marked) {
    List<String> notes = new ArrayList<>();
    if (!plan.settings().anonymize() && !marked) {
      plan.entrants()
          .forEach(
              each -> each.choices().forEach(choice -> notes.add(each.name() + ": " + choice)));
    }
    for (Entrant each : plan.entrants()) {
      if (each.student() != null && !plan.settings().anonymize()) {
        each.student().notes().forEach(note -> notes.add(each.name() + ": " + note + "."));
      }
    }
    List<String> untold =
        plan.entrants().stream()
            .filter(each -> isNotToldLimit(plan, each))
            .map(Entrant::shownAs)
            .toList();
    if (!untold.isEmpty()) {
      notes.add(
          listed(untold)
              + (untold.size() == 1 ? " is" : " are")
              + " not told m, but -m has several values; give the one that the assignment has, as"
              + " in -m 3.");
    }
    if (!plan.strays().isEmpty()) {
      notes.add(
          "Files that belong to no one: "
              + (plan.settings().anonymize() ? plan.strays().size() : listed(plan.strays()))
              + ".");
    }
    List<String> replaced =
        plan.entrants().stream().filter(Entrant::replaced).map(Entrant::name).toList();
    if (!replaced.isEmpty() && !plan.settings().anonymize()) {
      notes.add("Submissions replaced on the command line: " + listed(replaced) + ".");
    }
    return notes;
  }

  static boolean isNotToldLimit(Plan plan, Entrant entrant) {
    return entrant.called().ignoresLimit() && !plan.settings().m().matches("\\d+");
  }

  static String listed(List<String> names) {
    return names.stream().limit(MAX_LISTED).collect(joining(", "))
        + (names.size() > MAX_LISTED ? " and " + (names.size() - MAX_LISTED) + " more" : "");
  }
}
