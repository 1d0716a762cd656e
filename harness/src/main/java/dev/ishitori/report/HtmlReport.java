package dev.ishitori.report;

import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.OwnSources;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.plan.Entrant;
import dev.ishitori.report.Table.Style;
import dev.ishitori.tournament.Results;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The values of {@code report.html}. Its tables are plain HTML, so they show where scripts are
 * blocked.
 */
final class HtmlReport {
  static final Page PAGE =
      new Page(
          "report.html",
          "dom.js",
          "heatmap.js",
          "table.js",
          "stones.js",
          "replay.js",
          "watch.js",
          "meetings.js",
          "report.js");

  /** How many a failed check repeats at the top. */
  private static final int MAX_REGRESSIONS = 5;

  final Report report;
  private final Table<Entrant> table;
  private final Map<String, String> labels = new HashMap<>();

  record Cell(String title, String text, String kind, boolean link) {
    /** A narrow screen leaves such a cell out. */
    boolean isBlank() {
      return text.isEmpty() || text.equals("-");
    }

    String linkText() {
      return title.toLowerCase(Locale.ROOT);
    }
  }

  record Row(int number, String names, String statuses, List<Cell> cells) {}

  record Problem(
      String name,
      int number,
      String summary,
      List<String> lines,
      List<String> errors,
      List<OwnSources.File> sources,
      boolean isCut) {
    boolean hasSources() {
      return !sources.isEmpty();
    }

    boolean hasErrors() {
      return !errors.isEmpty();
    }
  }

  /** A term of a list, such as an option, and what goes with it. */
  record Item(String term, String text) {}

  private HtmlReport(Report report) {
    this.report = report;
    this.table = report.pageTable();
    table.columns().stream().filter(each -> each.style() == Style.NAME).forEach(this::labelBy);
  }

  static void write(Report report, Writer out) throws IOException {
    out.write(PAGE.filledFrom(new HtmlReport(report)));
  }

  /** A bot goes by the name in its first row. Where two bots share it, the bot's own follows. */
  private void labelBy(Table.Column<Entrant> names) {
    table.rows().forEach(each -> labels.putIfAbsent(report.subject(each).bot(), names.text(each)));
    Map<String, Integer> uses = new HashMap<>();
    labels.values().forEach(label -> uses.merge(label, 1, Integer::sum));
    labels.replaceAll(
        (bot, label) ->
            uses.getOrDefault(label, 0) > 1 && !label.equals(bot)
                ? label + " (" + bot + ")"
                : label);
  }

  private String label(String bot) {
    return SafeText.line(labels.getOrDefault(bot, bot));
  }

  boolean isRun() {
    return report.meetings().isPresent();
  }

  /** Returns nothing unless a league was played. */
  Optional<Places> glance() {
    return report.meetings().map(Results::ranking).filter(bots -> !bots.isEmpty()).map(Places::of);
  }

  boolean hasDoubts() {
    return !report.lookAt().isEmpty();
  }

  boolean hasGroups() {
    return !report.mistakes().isEmpty();
  }

  List<String> regressions() {
    return report.bots().stream()
        .filter(BotReport::failed)
        .limit(MAX_REGRESSIONS)
        .flatMap(bot -> bot.lines().stream().limit(1).map(line -> bot.name() + ": " + line))
        .toList();
  }

  List<Item> groups() {
    return items(report.mistakes());
  }

  boolean hasAlike() {
    return !report.alike().isEmpty();
  }

  List<Item> alike() {
    return items(report.alike());
  }

  private List<Item> items(List<ClassOverview.Group> groups) {
    return groups.stream().map(each -> new Item(each.sentence(), labelled(each.names()))).toList();
  }

  private String labelled(List<String> bots) {
    return bots.stream().map(this::label).collect(joining("; "));
  }

  List<Cell> headers() {
    return table.columns().stream().map(column -> cell(column, column.title())).toList();
  }

  List<Row> rows() {
    return table.rows().map(this::row).toList();
  }

  String rowCount() {
    return Amounts.of(table.rows().count(), "row");
  }

  private Row row(Entrant entrant) {
    Report.Subject subject = report.subject(entrant);
    return new Row(
        report.number(subject.bot()),
        String.join(" ", subject.names()),
        String.join(" ", subject.statuses()),
        table.columns().stream().map(column -> cell(column, column.text(entrant))).toList());
  }

  private static Cell cell(Table.Column<?> column, String text) {
    return column.style() == Style.LINK
        ? new Cell(column.title(), text, Table.label(Style.TEXT), !text.isEmpty())
        : new Cell(column.title(), text, Table.label(column.style()), false);
  }

  List<Problem> problems() {
    return report.bots().stream()
        .filter(bot -> !bot.lines().isEmpty() || !report.sources(bot.name()).files().isEmpty())
        .map(this::problem)
        .toList();
  }

  /**
   * A bot that was left out has its reason, and then the compiler's lines, whose columns matter.
   */
  private Problem problem(BotReport bot) {
    List<String> lines = bot.lines();
    int sentences = bot.map() == null ? Math.min(1, lines.size()) : lines.size();
    OwnSources sources = report.sources(bot.name());
    return new Problem(
        label(bot.name()),
        report.number(bot.name()),
        bot.summary(),
        lines.subList(0, sentences),
        lines.subList(sentences, lines.size()),
        sources.files(),
        sources.isCut());
  }

  List<Plot> plots() {
    return Plots.of(report);
  }

  List<Item> settings() {
    return report.plan.shownOptions().entrySet().stream()
        .map(each -> new Item(each.getKey(), each.getValue().toString()))
        .toList();
  }

  String data() throws IOException {
    return PageData.of(json -> new Charts(report, this::label, json).write());
  }
}
