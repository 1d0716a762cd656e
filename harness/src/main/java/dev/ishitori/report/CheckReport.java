package dev.ishitori.report;

import dev.ishitori.audit.Comparison;
import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Slowdown;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.report.Table.Style;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The report on a check: an audit, seen against a baseline. */
final class CheckReport extends AuditReport {
  private final Map<String, Comparison> comparisons = new LinkedHashMap<>();

  CheckReport(AuditResults results, UnseenText unseen, Timings timings) {
    super(results, unseen, timings);
    results.comparisons().forEach(each -> comparisons.put(each.bot(), each));
  }

  @Override
  String title() {
    return failure().isEmpty() ? "Check" : "Check failed";
  }

  @Override
  String lead() {
    Slowdown times = results.criteria().slowdown();
    return super.lead()
        + (times == null ? "" : " The time for a move went " + times.fromTo() + ".");
  }

  @Override
  String failure() {
    List<String> causes =
        bots().stream()
            .filter(BotReport::failed)
            .map(bot -> bot.name() + (bot.map() == null ? " is " + bot.summary() : " got worse"))
            .toList();
    return causes.isEmpty() ? "" : "The check failed: " + listed(causes) + ".";
  }

  @Override
  String command() {
    return super.command() + (results.markingArguments().isEmpty() ? " --baseline FILE" : "");
  }

  @Override
  Table<Entrant> headline() {
    return super.headline().add("Change", Style.TEXT, this::outcome);
  }

  @Override
  String status(Entrant work) {
    return super.status(work) + " " + outcome(work);
  }

  private String outcome(Entrant entrant) {
    Comparison change = comparisons.get(entrant.name());
    if (change == null) {
      return "recorded";
    }
    if (change.failed()) {
      return "worse";
    }
    return change.improvements().isEmpty() ? "unchanged" : "better";
  }

  @Override
  List<Table<?>> tables() {
    record Row(String bot, String change, String detail) {}
    List<Row> rows = new ArrayList<>();
    for (Comparison each : results.comparisons()) {
      each.regressions().forEach(line -> rows.add(new Row(each.bot(), "worse", line)));
      each.improvements().forEach(line -> rows.add(new Row(each.bot(), "better", line)));
    }
    List<Table<?>> tables = super.tables();
    tables.add(
        new Table<>("changes", rows)
            .add("bot", Row::bot)
            .add("change", Row::change)
            .add("detail", Row::detail));
    return tables;
  }

  @Override
  List<BotReport> describeBots(Plan paths) {
    Stream<BotReport> absent =
        comparisons.values().stream()
            .filter(each -> plan.find(each.bot()).isEmpty())
            .map(each -> new BotReport(each.bot(), true, "absent", each.regressions()));
    return Stream.concat(super.describeBots(paths).stream(), absent).toList();
  }

  @Override
  BotReport bot(Entrant entrant, Findings bot, Advice advice) {
    Comparison change =
        comparisons.getOrDefault(entrant.name(), Comparison.of(entrant.name(), List.of()));
    List<String> lines = new ArrayList<>(change.regressions());
    if (change.smallest() >= 0) {
      lines.add("To see it again: " + advice.rerun().forCell(change.smallest()));
    }
    change.improvements().forEach(line -> lines.add("Better: " + line));
    return new BotReport(
        entrant.name(),
        change.failed(),
        outcome(entrant) + "; " + advice.summary(),
        lines,
        new BotReport.Cells(
            results.settings(entrant).grid(),
            cell ->
                change.failed() && bot.grade(cell).isWrong() && !change.worse().contains(cell)
                    ? MistakeMap.OLD
                    : bot.openings().map().charAt(cell)),
        change.failed() ? change.game() : bot.wholeGames().shortestGame());
  }
}
