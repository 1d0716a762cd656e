package dev.ishitori.report;

import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.report.Table.Style;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes {@code summary.md}. */
final class Markdown {
  /** GitHub takes 1 MiB for a step's summary, and a character is at most 3 bytes. */
  private static final int MAX_CHARACTERS = 300_000;

  private static final int MAX_ROWS = 400;

  /** Whatever Markdown, HTML or a forge could read as markup, a link or a mention. */
  private static final Pattern SPECIAL =
      Pattern.compile("[\\\\`*_\\[\\]<>|&~#!$@]|:(?=//)|(?<=www)\\.");

  private Markdown() {}

  static void write(Report report, Writer out) throws IOException {
    List<String> lines = new ArrayList<>(List.of("# Ishitori: " + report.title(), ""));
    if (!report.failure().isEmpty()) {
      lines.addAll(List.of("**" + escaped(report.failure()) + "**", ""));
    }
    lines.addAll(List.of(escaped(report.lead()), ""));
    report.notes().stream()
        .limit(MAX_ROWS)
        .forEach(note -> lines.addAll(List.of("> " + escaped(note), "")));
    Table<?> table = report.headline();
    table(table).limit(MAX_ROWS + 2).forEach(lines::add);
    if (!report.lookAt().isEmpty()) {
      lines.addAll(List.of("", "## " + HeldMarks.HEADING, ""));
      report.lookAt().forEach(line -> lines.add("- " + escaped(line)));
    }
    if (!report.mistakes().isEmpty()) {
      lines.addAll(List.of("", "## " + ClassOverview.HEADING, ""));
      report.mistakes().forEach(group -> lines.add("- " + escaped(group.sentence())));
    }
    for (BotReport bot : report.bots()) {
      if (!bot.lines().isEmpty()) {
        lines.addAll(List.of("", "### " + escaped(bot.name() + ": " + bot.summary()), ""));
        bot.lines().forEach(line -> lines.add("- " + escaped(line)));
      }
    }
    int written = 0;
    for (int i = 0; i < lines.size() && written <= MAX_CHARACTERS; i++) {
      out.write(lines.get(i) + "\n");
      written += lines.get(i).length() + 1;
    }
    if (written > MAX_CHARACTERS
        || table.rows().count() > MAX_ROWS
        || report.notes().size() > MAX_ROWS) {
      out.write("\nThis summary is cut short; report.html has it all.\n");
    }
  }

  static Stream<String> table(Table<?> table) {
    String rule =
        table.columns().stream()
            .map(column -> column.style() == Style.NUMBER ? "--:" : "---")
            .collect(joining("|", "|", "|"));
    return Stream.concat(Stream.of(row(table.titles()), rule), table.texts().map(Markdown::row));
  }

  private static String row(List<String> cells) {
    return cells.stream().map(Markdown::escaped).collect(joining(" | ", "| ", " |"));
  }

  static String escaped(String text) {
    return SPECIAL.matcher(SafeText.line(SafeText.clipped(text, 2000))).replaceAll("\\\\$0");
  }
}
