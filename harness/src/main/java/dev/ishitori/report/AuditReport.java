package dev.ishitori.report;

import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Grade;
import dev.ishitori.bot.OwnSources;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Marking;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.report.Table.Style;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The report on an audit. */
sealed class AuditReport extends Report permits CheckReport {
  final AuditResults results;
  final FeedbackFiles feedback;
  private final ClassOverview overview;
  private final Similar similar;
  private final UnseenText unseen;
  private final boolean marked;

  AuditReport(AuditResults results, UnseenText unseen, Timings timings) {
    super(results.plan(), new Entrants(results.plan(), results.entrants()), timings);
    this.results = results;
    this.unseen = unseen;
    this.feedback = new FeedbackFiles(results);
    this.overview = new ClassOverview(results);
    this.similar = new Similar(results);
    this.marked = results.criteria().marking() != null;
    for (Entrant each : results.audited()) {
      entrants.addFaults(each, results.findings(each).orElseThrow().faults());
    }
  }

  @Override
  String title() {
    return "Audit";
  }

  @Override
  String lead() {
    return "%s judged against perfect play: %s, %s a position."
        .formatted(
            Amounts.of(results.audited().size(), "bot"),
            describeGrid(plan.settings()),
            Amounts.of(plan.settings().audit().samples(), "sample"));
  }

  @Override
  String command() {
    return (plan.command() + " " + ShellWords.forShell(results.markingArguments())).strip();
  }

  /** Where marks are given, the choices among files are listed to be looked at instead. */
  @Override
  List<String> notes() {
    return Stream.of(
            entrants.caveats(),
            similar.notes(),
            marked ? List.<String>of() : entrants.choices(),
            entrants.notes(),
            results.warnings(),
            unseen.notes(),
            feedback.notes(),
            GradebookFile.notes(results),
            overview.identical())
        .flatMap(List::stream)
        .toList();
  }

  @Override
  List<String> lookAt() {
    return lookAt(Entrant::name);
  }

  @Override
  List<String> pageLookAt() {
    return lookAt(this::bothNames);
  }

  /** Gives the gradebook's name, and the one that an option takes if that is another. */
  private String bothNames(Entrant entrant) {
    String name = results.fullName(entrant);
    return name.equals(entrant.name()) ? name : name + " (" + entrant.name() + ")";
  }

  private List<String> lookAt(Function<Entrant, String> name) {
    return marked
        ? Stream.concat(HeldMarks.lines(results, name), entrants.choices().stream()).toList()
        : List.of();
  }

  @Override
  List<ClassOverview.Group> mistakes() {
    return overview.groups();
  }

  @Override
  List<ClassOverview.Group> alike() {
    return similar.groups();
  }

  @Override
  Table<Entrant> headline() {
    Table<Entrant> table =
        new Table<>("verdicts", results.entrants())
            .add("Bot", Style.NAME, Entrant::name)
            .add("Verdict", Style.TEXT, this::verdict)
            .add("Correct", each -> found(each, Findings::correct))
            .add("Blunders", each -> found(each, bot -> bot.count(Grade.BLUNDER)))
            .add("Faults", each -> found(each, bot -> bot.count(Grade.FAULT)))
            .add("Game mistakes", each -> found(each, Findings::gameMistakes))
            .add(
                "Steps a move",
                each -> found(each, bot -> AuditTables.steps(each, bot).rounded(1)));
    if (marked) {
      table.add("Mark", each -> results.mark(each).orElse(null));
    }
    if (results.entrants().stream().anyMatch(each -> !results.held(each).isEmpty())) {
      table.add("Held", Style.TEXT, each -> HeldMarks.cell(results, each));
    }
    return table;
  }

  private @Nullable Object found(Entrant entrant, Table.Cell<Findings> cell) {
    return results.findings(entrant).map(cell::of).orElse(null);
  }

  private String verdict(Entrant work) {
    return results.verdict(work).map(Findings.Verdict::label).orElse(Table.label(work.status()));
  }

  /** For a class it has a row for each team and each student, as the gradebook knows them. */
  @Override
  Table<Entrant> pageTable() {
    List<Entrant> everyone = results.entrantsAndMembers();
    Table<Entrant> table = new Table<>("verdicts", everyone);
    if (everyone.stream().allMatch(each -> each.student() == null)) {
      table.columns().addAll(headline().columns());
      table.add("Note", Style.NOTE, Entrant::reason);
    } else {
      addClassColumns(table);
    }
    if (!everyone.isEmpty()) {
      table.columns().removeIf(column -> table.rows().map(column::text).allMatch(String::isEmpty));
    }
    return table;
  }

  /** What an instructor asks first comes first, since a phone shows no more. */
  private void addClassColumns(Table<Entrant> table) {
    table.add("Student", Style.NAME, results::fullName);
    Marking marking = results.criteria().marking();
    if (marking != null) {
      table.add("Mark", each -> results.mark(each).orElse(null));
      table.add("Out of", each -> marking.points());
    }
    table
        .add("Held", Style.TEXT, each -> HeldMarks.cell(results, each))
        .add("Verdict", Style.TEXT, each -> verdict(results.submissionOf(each)))
        .add("Feedback", Style.LINK, feedback::link)
        .add("Id", Style.TEXT, Entrants::id)
        .add("Late", Style.TEXT, AuditReport::late)
        .add("Note", Style.NOTE, Entrant::reason)
        .add(
            "Adjustments",
            Style.NOTE,
            each -> String.join("; ", MarkText.adjustments(results, each)))
        .add("Source", Style.LINK, this::sourceLink);
    for (Table.Column<Entrant> column : headline().columns()) {
      if (column.style() != Style.NAME && !table.titles().contains(column.title())) {
        table.add(column.title(), column.style(), each -> column.text(results.submissionOf(each)));
      }
    }
    table.add(
        "Bot", Style.TEXT, each -> each.name().equals(results.fullName(each)) ? "" : each.name());
  }

  private String sourceLink(Entrant entrant) {
    String work = results.submissionOf(entrant).name();
    return sources(work).files().isEmpty() ? "" : "#source-" + number(work);
  }

  @Override
  OwnSources sources(String bot) {
    return plan.find(bot)
        .filter(any -> !plan.settings().anonymize())
        .map(results::sources)
        .orElse(OwnSources.NONE);
  }

  private static String late(Entrant entrant) {
    return Objects.equals(Entrants.late(entrant), true) ? "late" : "";
  }

  @Override
  Subject subject(Entrant entrant) {
    Entrant work = results.submissionOf(entrant);
    return new Subject(
        work.name(),
        Stream.concat(
                Stream.of(results.fullName(entrant), work.name(), Entrants.id(entrant)),
                results.ids(entrant).stream())
            .distinct()
            .toList(),
        List.of(status(work), late(entrant), results.held(entrant).isEmpty() ? "" : "held"));
  }

  /** Returns the words by which a search finds how some work fared. */
  String status(Entrant work) {
    return verdict(work);
  }

  @Override
  List<Table<?>> tables() {
    List<Table<?>> tables =
        new ArrayList<>(
            List.of(entrants.table(), AuditTables.audit(results, overview), entrants.faultTable()));
    if (marked) {
      tables.add(AuditTables.marks(results));
    }
    if (results.criteria().hasParts()) {
      tables.add(AuditTables.parts(results));
    }
    if (Similar.appliesTo(plan)) {
      tables.add(similar.table());
    }
    return tables;
  }

  @Override
  List<Table<?>> longTables() {
    return List.of(AuditTables.positions(results, unseen));
  }

  @Override
  List<BotReport> describeBots() {
    return describeBots(plan);
  }

  /** Takes the plan whose paths the commands in the advice are to have. */
  List<BotReport> describeBots(Plan paths) {
    return results.entrants().stream()
        .filter(each -> each.status() != Entrant.Status.MISSING)
        .map(
            each ->
                results
                    .findings(each)
                    .map(bot -> bot(each, bot, new Advice(paths, each, bot)))
                    .orElseGet(() -> entrants.leftOut(each)))
        .toList();
  }

  BotReport bot(Entrant entrant, Findings bot, Advice advice) {
    Findings.Verdict verdict = results.verdict(entrant).orElseThrow();
    String apart =
        verdict == bot.verdict() ? "" : verdict.label() + " in a hidden part; on the grid ";
    return new BotReport(
        entrant.name(),
        verdict != Findings.Verdict.PERFECT,
        apart + advice.summary(),
        Stream.concat(advice.lines().stream(), unseen.lines(entrant).stream()).toList(),
        new BotReport.Cells(results.settings(entrant).grid(), bot.openings().map()::charAt),
        bot.wholeGames().shortestGame());
  }

  @Override
  Strengths strengths() {
    Map<String, Double> shares = new HashMap<>();
    for (Entrant each : results.audited()) {
      results
          .findings(each)
          .filter(bot -> bot.positions() > 0)
          .ifPresent(bot -> shares.put(each.name(), bot.correct() / (double) bot.positions()));
    }
    return new Strengths("Positions correct", shares);
  }
}
