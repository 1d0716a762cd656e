package dev.ishitori.report;

import dev.ishitori.audit.Comparison;
import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Grade;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** The report on an audit or a check. */
final class AuditReport {
  private final AuditResults results;
  private final Plan plan;
  private final Map<String, Comparison> comparisons = new LinkedHashMap<>();

  private final ClassOverview overview;

  private AuditReport(AuditResults results, Plan plan, ClassOverview overview) {
    this.overview = overview;
    this.results = results;
    this.plan = plan;
    results.comparisons().forEach(each -> comparisons.put(each.bot(), each));
  }

  static Report of(AuditResults results, Plan plan, ClassOverview overview) {
    return new AuditReport(results, plan, overview).report();
  }

  private Findings findings(Entrant entrant) {
    return results.findings(entrant).orElseThrow();
  }

  private Report report() {
    List<CommonParts.BotFaults> faults =
        results.audited().stream()
            .map(each -> new CommonParts.BotFaults(each.name(), findings(each).faults()))
            .toList();
    boolean marked = results.criteria().marking() != null;
    List<String> caveats = Notes.caveats(results.entrants(), faults, List.of());
    List<String> notes =
        Stream.of(
                caveats,
                Notes.entryNotes(plan, marked),
                results.warnings(),
                SiteNotes.of(results),
                overview.identical())
            .flatMap(List::stream)
            .toList();
    AuditTables all = new AuditTables(results);
    List<Table> tables =
        new ArrayList<>(
            List.of(
                CommonParts.entrants(plan, results.entrants()),
                all.audit(overview),
                CommonParts.faults(plan, faults)));
    if (marked) {
      tables.add(all.marks());
    }
    if (results.criteria().hasParts()) {
      tables.add(all.parts());
    }
    if (plan.settings().gate() != null) {
      tables.add(all.changes());
    }
    List<BotReport> bots =
        new ArrayList<>(
            results.entrants().stream()
                .filter(each -> each.status() != Entrant.Status.MISSING)
                .map(this::bot)
                .toList());
    comparisons.values().stream()
        .filter(each -> plan.find(each.bot()).isEmpty())
        .forEach(
            each ->
                bots.add(
                    new BotReport(
                        each.bot(), true, false, "absent", each.regressions(), null, null)));
    DisplayTable headline = headline();
    String failure = plan.settings().gate() == null ? "" : failure(bots);
    return new Report(
        plan,
        command(),
        plan.settings().gate() == null ? "Audit" : failure.isEmpty() ? "Check" : "Check failed",
        failure,
        Amounts.of(results.audited().size(), "bot")
            + " judged against perfect play: "
            + CommonParts.grid(plan.settings())
            + ", "
            + Amounts.of(plan.settings().audit().samples(), "sample")
            + " a position.",
        notes,
        marked ? HeldMarks.toLookAt(results) : List.of(),
        overview.groups(),
        headline,
        headline.headers().size(),
        ClassTable.of(results, headline),
        bots,
        tables,
        caveats.isEmpty(),
        null);
  }

  private static String failure(List<BotReport> bots) {
    List<String> causes =
        bots.stream()
            .filter(BotReport::failed)
            .map(bot -> bot.name() + (bot.map() == null ? " is " + bot.summary() : " got worse"))
            .toList();
    return causes.isEmpty() ? "" : "The check failed: " + Notes.listed(causes) + ".";
  }

  private String command() {
    List<String> more =
        plan.settings().gate() != null ? List.of("--baseline", "FILE") : results.markingArguments();
    return plan.command() + (more.isEmpty() ? "" : " " + ShellWords.forShell(more));
  }

  private BotReport bot(Entrant entrant) {
    Findings bot = results.findings(entrant).orElse(null);
    if (bot == null) {
      return CommonParts.leftOut(plan, entrant);
    }
    IntUnaryOperator map = cell -> bot.map().charAt(cell);
    if (plan.settings().gate() == null) {
      return new BotReport(
          entrant.name(),
          bot.verdict() != Findings.Verdict.PERFECT,
          !bot.faults().isEmpty(),
          Advice.summary(bot),
          Advice.lines(plan, entrant, bot, entrant.student() != null),
          map,
          bot.shortestGame());
    }
    Comparison change =
        comparisons.getOrDefault(entrant.name(), Comparison.of(entrant.name(), List.of()));
    List<String> lines = new ArrayList<>(change.regressions());
    if (change.smallest() >= 0) {
      // A whole program meets the position on its way from one of its starts.
      boolean played = bot.console() != null && bot.console().example() != null;
      String n = played ? plan.settings().n() : "" + results.grid().n(change.smallest());
      String m =
          played && plan.settings().starts().ms().size() == 1
              ? plan.settings().m()
              : "" + results.grid().m(change.smallest());
      lines.add("To see it again: " + Advice.command(plan, entrant, false, n, m));
    }
    change.improvements().forEach(line -> lines.add("Better: " + line));
    return new BotReport(
        entrant.name(),
        change.failed(),
        !bot.faults().isEmpty(),
        outcome(entrant) + "; " + Advice.summary(bot),
        lines,
        cell ->
            change.failed() && bot.grade(cell).isWrong() && !change.worse().contains(cell)
                ? MistakeMap.OLD
                : map.applyAsInt(cell),
        change.failed() ? change.game() : bot.shortestGame());
  }

  private String outcome(Entrant entrant) {
    Comparison change = comparisons.get(entrant.name());
    return change == null
        ? "recorded"
        : change.failed() ? "worse" : change.improvements().isEmpty() ? "unchanged" : "better";
  }

  private DisplayTable headline() {
    boolean check = plan.settings().gate() != null;
    List<String> headers =
        new ArrayList<>(
            List.of(
                "Bot",
                "Verdict",
                "Correct",
                "Blunders",
                "Faults",
                "Game mistakes",
                "Steps a move"));
    if (check || results.criteria().marking() != null) {
      headers.add(check ? "Change" : "Mark");
    }
    if (results.entrants().stream().anyMatch(each -> !results.held(each).isEmpty())) {
      headers.add("Held");
    }
    return new DisplayTable(
        headers,
        results.entrants().stream()
            .map(
                entrant -> {
                  List<String> row = new ArrayList<>(List.of(entrant.name()));
                  row.addAll(
                      results
                          .findings(entrant)
                          .map(
                              bot ->
                                  List.of(
                                      bot.verdict().label(),
                                      Amounts.grouped(bot.correct()),
                                      Amounts.grouped(bot.count(Grade.BLUNDER)),
                                      Amounts.grouped(bot.count(Grade.FAULT)),
                                      Amounts.grouped(bot.gameMistakes()),
                                      CommonParts.orDash(
                                          AuditTables.steps(entrant, bot).rounded(1))))
                          .orElseGet(
                              () ->
                                  List.of(
                                      CommonParts.label(entrant.status()),
                                      "-",
                                      "-",
                                      "-",
                                      "-",
                                      "-")));
                  row.add(
                      check
                          ? outcome(entrant)
                          : CommonParts.orDash(results.mark(entrant).orElse(null)));
                  row.add(MarkText.held(results, entrant));
                  return row.subList(0, headers.size());
                })
            .toList(),
        0,
        check ? Set.of(0, 1, 7) : headers.size() > 8 ? Set.of(0, 1, 8) : Set.of(0, 1));
  }
}
