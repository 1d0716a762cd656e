package dev.ishitori.report;

import dev.ishitori.CompareResult.Step;
import dev.ishitori.common.text.SafeText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The values of {@code season.html}. */
record SeasonPage(Season season, List<String> titles, List<Row> rows, Plot plot) {
  private static final int MAX_TICK = 16;

  record Row(String bot, List<String> cells) {}

  static String html(Season season) {
    Table<Season.Course> table = season.table();
    List<Row> rows =
        table.texts().map(cells -> new Row(cells.get(0), cells.subList(1, cells.size()))).toList();
    return new Page("season.html", "dom.js", "table.js", "season.js")
        .filledFrom(new SeasonPage(season, table.titles(), rows, plot(season)));
  }

  private static Plot plot(Season season) {
    int weeks = season.weeks.size();
    List<Plot.Tick> ticks = new ArrayList<>();
    for (Week week : season.weeks) {
      ticks.add(new Plot.Tick(SafeText.clipped(week.label(), MAX_TICK), x(ticks.size(), weeks)));
    }
    List<Plot.Point> points = new ArrayList<>();
    for (Season.Course course : season.courses()) {
      for (Map.Entry<Integer, Step> each : course.steps().entrySet()) {
        Step step = each.getValue();
        BigDecimal rate = step.winRate();
        if (rate != null) {
          String tooltip = step.bot() + ", " + step.run() + ": " + Season.brief(step);
          double x = x(each.getKey(), weeks);
          points.add(new Plot.Point(step.bot(), "", tooltip, x, rate.doubleValue()));
        }
      }
    }
    return new Plot("Win rate", "", "Run", "Win rate", ticks, points);
  }

  private static double x(int week, int weeks) {
    return weeks == 1 ? 0.5 : week / (weeks - 1.0);
  }
}
