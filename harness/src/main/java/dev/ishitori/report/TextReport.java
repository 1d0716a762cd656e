package dev.ishitori.report;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.common.text.Terminal;
import dev.ishitori.plan.Plan;
import dev.ishitori.report.Table.Style;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jline.utils.WCWidth;

/** Shows a report in a terminal. */
final class TextReport {
  /** With more bots than this that have something to explain, each gets one line. */
  private static final int MAX_IN_FULL = 12;

  private static final int MAX_NAME = 48;
  private static final String INDENT = "  ";

  private TextReport() {}

  static List<String> lines(Report report) {
    return lines(report, report.bots(), map -> List.of());
  }

  /** Likewise for an audit, with the paths of the given plan, and maps that fit a width. */
  static List<String> lines(AuditReport report, Plan paths, int width) {
    return lines(
        report,
        report.describeBots(paths),
        map -> new MistakeMap(map.grid(), map.values()).lines(width - INDENT.length()));
  }

  private static List<String> lines(
      Report report, List<BotReport> bots, Function<BotReport.Cells, List<String>> draw) {
    List<String> lines =
        new ArrayList<>(report.failure().isEmpty() ? List.of() : List.of(report.failure()));
    lines.addAll(List.of(report.lead(), ""));
    lines.addAll(aligned(report.headline()));
    lines.addAll(report.timings.lines());
    List<BotReport> explained = bots.stream().filter(bot -> !bot.lines().isEmpty()).toList();
    if (explained.size() > MAX_IN_FULL) {
      lines.add("");
      for (BotReport bot : explained) {
        String status = bot.map() == null ? bot.summary() + ": " : "";
        lines.add(bot.name() + ": " + status + bot.lines().get(0));
      }
    } else {
      for (BotReport bot : explained) {
        lines.addAll(List.of("", bot.name() + ": " + bot.summary()));
        bot.lines().forEach(line -> lines.add(INDENT + line));
        if (bot.failed() && bot.map() != null) {
          draw.apply(bot.map()).forEach(line -> lines.add(INDENT + line));
        }
      }
    }
    if (!report.mistakes().isEmpty()) {
      lines.addAll(List.of("", ClassOverview.HEADING + ":"));
      report.mistakes().forEach(group -> lines.add(INDENT + group.sentence()));
    }
    return lines;
  }

  static List<String> aligned(Table<?> table) {
    List<List<String>> rows = Stream.concat(Stream.of(table.titles()), table.texts()).toList();
    String[] lines = new String[rows.size()];
    Arrays.fill(lines, "");
    for (int column = 0; column < table.columns().size(); column++) {
      List<String> cells = cells(rows, column);
      int widest = cells.stream().mapToInt(TextReport::width).max().orElseThrow();
      boolean flushRight = table.columns().get(column).style() == Style.NUMBER;
      for (int row = 0; row < lines.length; row++) {
        String cell = cells.get(row);
        String padding = " ".repeat(widest - width(cell));
        lines[row] += (flushRight ? padding + cell : cell + padding) + "  ";
      }
    }
    return Stream.of(lines).map(String::stripTrailing).toList();
  }

  private static List<String> cells(List<List<String>> rows, int column) {
    return rows.stream()
        .map(row -> SafeText.clipped(Terminal.safe(row.get(column)), MAX_NAME))
        .toList();
  }

  /** East Asian characters take two columns, and combining marks none. */
  private static int width(String text) {
    return text.codePoints().map(c -> Math.max(0, WCWidth.wcwidth(c))).sum();
  }
}
