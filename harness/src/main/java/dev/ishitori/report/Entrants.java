package dev.ishitori.report;

import dev.ishitori.bot.FoundDialogue;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.submission.Student;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What every kind of report says of its entrants and their faults. What {@code --anonymize} hides
 * is taken out here, before anything is made of it.
 */
final class Entrants {
  /** With more entrants than this, the dialogues are not spelt out in the notes. */
  private static final int MAX_DIALOGUES = 12;

  private final Plan plan;
  private final List<Entrant> entrants;
  private final boolean anonymous;
  private final Map<String, List<FaultCount>> faults = new LinkedHashMap<>();

  /** Those who hit the clock or the heap, which another machine might not. */
  private final List<String> limited = new ArrayList<>();

  private final List<String> benched = new ArrayList<>();

  Entrants(Plan plan, List<Entrant> entrants) {
    this.plan = plan;
    this.entrants = entrants;
    this.anonymous = plan.settings().anonymize();
  }

  void addFaults(Entrant entrant, List<FaultCount> counts) {
    faults.put(entrant.shownAs(), counts.stream().map(this::shown).toList());
    if (counts.stream().map(FaultCount::kind).anyMatch(Entrants::dependsOnMachine)) {
      limited.add(entrant.shownAs());
    }
  }

  void addBenched(Entrant entrant, FaultKind cause) {
    benched.add(entrant.shownAs());
    if (dependsOnMachine(cause)) {
      limited.add(entrant.shownAs());
    }
  }

  static boolean dependsOnMachine(FaultKind kind) {
    return kind == FaultKind.TIMEOUT || kind == FaultKind.MEMORY;
  }

  private Entrant shown(Entrant entrant) {
    return anonymous ? entrant.anonymous() : entrant;
  }

  /** A fault's words can hold a student's class or file, or whatever the bot chose to answer. */
  private FaultCount shown(FaultCount fault) {
    return anonymous
        ? new FaultCount(fault.kind(), fault.count(), fault.n(), fault.m(), fault.stones(), "")
        : fault;
  }

  /** Returns the files of a download that belong to no one, if they may be named. */
  List<String> strays() {
    return anonymous ? List.of() : plan.strays();
  }

  static String id(Entrant entrant) {
    return entrant.student() == null ? "" : entrant.student().id();
  }

  static @Nullable Boolean late(Entrant entrant) {
    return entrant.student() == null ? null : entrant.student().late();
  }

  Table<Entrant> table() {
    return new Table<>("entrants", entrants.stream().map(this::shown).toList())
        .add("bot", Entrant::shownAs)
        .add("status", each -> Table.label(each.status()))
        .add("sha256", Entrant::sha256)
        .add("reason", Entrant::reason)
        .add("kind", each -> Table.label(each.kind()))
        .add("student", each -> each.student() == null ? "" : each.student().name())
        .add("id", Entrants::id)
        .add("late", Entrants::late)
        .add("replaced", Entrant::replaced)
        .add("language", each -> each.foundCall().language())
        .add("call", each -> each.foundCall().shown());
  }

  Table<?> faultTable() {
    record Row(String bot, FaultCount fault) {}
    List<Row> rows = new ArrayList<>();
    faults.forEach((bot, counts) -> counts.forEach(fault -> rows.add(new Row(bot, fault))));
    return new Table<>("faults", rows)
        .add("bot", Row::bot)
        .add("kind", row -> row.fault.kind().label())
        .add("count", row -> row.fault.count())
        .add("n", row -> row.fault.n())
        .add("m", row -> row.fault.m())
        .add("stones", row -> row.fault.stones())
        .add("detail", row -> row.fault.detailWithRemedy());
  }

  /** Returns a line for each kind of fault that a bot made. */
  List<String> faultLines(Entrant entrant) {
    return faults.getOrDefault(entrant.shownAs(), List.of()).stream()
        .map(fault -> describe(plan, fault))
        .toList();
  }

  static String describe(Plan plan, FaultCount fault) {
    return describe(plan, fault, fault.detailWithRemedy());
  }

  static String describe(Plan plan, FaultCount fault, String detail) {
    return Amounts.of(fault.count(), fault.kind().label() + " fault")
        + "; the smallest: "
        + plan.settings().rules().describe(fault.stones(), fault.m())
        + (fault.n() == fault.stones() ? "" : " (from n=" + fault.n() + ")")
        + (detail.isEmpty() ? "" : ": " + detail);
  }

  boolean madeFault(String shownAs) {
    return benched.contains(shownAs) || !faults.getOrDefault(shownAs, List.of()).isEmpty();
  }

  boolean anyLeftOut() {
    return entrants.stream()
        .anyMatch(each -> !each.accepted() && each.status() != Entrant.Status.MISSING);
  }

  BotReport leftOut(Entrant entrant) {
    List<String> lines = new ArrayList<>(List.of(shown(entrant).reason()));
    lines.addAll(shown(entrant).errors());
    return new BotReport(entrant.shownAs(), true, Table.label(entrant.status()), lines);
  }

  Report.Subject subject(Entrant entrant) {
    String bot = entrant.shownAs();
    Student student = shown(entrant).student();
    return new Report.Subject(
        bot,
        student == null ? List.of(bot) : List.of(bot, student.name(), student.id()),
        List.of(Table.label(entrant.status())));
  }

  /** Returns the reasons why the same command might give other results. */
  List<String> caveats() {
    List<String> unguarded =
        entrants.stream().filter(Entrant::unguarded).map(Entrant::shownAs).toList();
    List<String> caveats = new ArrayList<>();
    note(caveats, "These results may not repeat exactly: %s ran outside the guard.", unguarded);
    note(
        caveats,
        "After a call that the guard forbids, each of these did all its work in a sandboxed JVM of"
            + " its own: %s.",
        entrants.stream()
            .filter(each -> each.kind() == Entrant.Kind.OWN_JVM)
            .map(Entrant::shownAs)
            .toList());
    note(caveats, "These results may not repeat exactly: %s hit the clock or the heap.", limited);
    return caveats;
  }

  /** Returns a line for each choice that was made among someone's files or classes. */
  List<String> choices() {
    return entrants.stream()
        .map(this::shown)
        .flatMap(each -> each.choices().stream().map(choice -> each.name() + ": " + choice))
        .toList();
  }

  /** Returns what else was noticed as they were entered. */
  List<String> notes() {
    List<Entrant> planned = plan.entrants().stream().map(this::shown).toList();
    List<String> notes = new ArrayList<>();
    for (Entrant each : planned) {
      if (each.student() != null) {
        each.student().notes().forEach(note -> notes.add(each.name() + ": " + note + "."));
      }
    }
    for (Entrant each : planned) {
      FoundDialogue dialogue = each.foundCall().dialogue();
      if (dialogue != null
          && planned.size() <= MAX_DIALOGUES
          && !plan.settings().of(each).equals(plan.settings())) {
        notes.add(each.name() + " was played as a whole program, with " + dialogue.asOptions());
      }
    }
    note(
        notes,
        "These were played as whole programs, with the options in entrants.csv: %s.",
        planned.stream()
            .filter(each -> planned.size() > MAX_DIALOGUES && each.foundCall().dialogue() != null)
            .map(Entrant::name)
            .toList());
    List<String> untold =
        plan.entrants().stream()
            .filter(each -> each.foundCall().ignoresLimit() && !plan.settings().m().matches("\\d+"))
            .map(Entrant::shownAs)
            .toList();
    note(
        notes,
        (untold.size() == 1 ? "%s is" : "%s are")
            + " not told m, but -m has several values; give the one that the assignment has, as"
            + " in -m 3.",
        untold);
    if (!plan.strays().isEmpty()) {
      Object files = anonymous ? plan.strays().size() : Report.listed(plan.strays());
      notes.add("Files that belong to no one: " + files + ".");
    }
    note(
        notes,
        "Submissions replaced on the command line: %s.",
        planned.stream().filter(Entrant::replaced).map(Entrant::name).toList());
    return notes;
  }

  /** Adds a sentence about some names, if there are any. */
  private static void note(List<String> notes, String sentence, List<String> names) {
    if (!names.isEmpty()) {
      notes.add(sentence.replace("%s", Report.listed(names)));
    }
  }
}
