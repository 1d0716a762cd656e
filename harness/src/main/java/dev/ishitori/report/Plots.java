package dev.ishitori.report;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Variant;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** Chooses a page's plots: strength against each parameter that varies, and against cost. */
final class Plots {
  /** Values that span this factor or more get a logarithmic scale. */
  private static final int WIDE = 100;

  private final Report report;
  private final Report.Strengths strengths;

  /** The bots that have a strength. With pseudonyms they are in the order of the standings. */
  private final List<Entrant> bots;

  private Plots(Report report) {
    this.report = report;
    strengths = report.strengths();
    bots =
        (report.plan.settings().anonymize()
                ? report.pageTable().rows()
                : report.plan.accepted().stream())
            .filter(bot -> strengths.byName().containsKey(bot.name()))
            .toList();
  }

  static List<Plot> of(Report report) {
    Plots plots = new Plots(report);
    Stream<String> keys = plots.bots.stream().flatMap(bot -> plots.params(bot).keySet().stream());
    return Stream.concat(keys.distinct().flatMap(plots::against), plots.againstCost()).toList();
  }

  /** A parameter could tell whose a pseudonym is. */
  private Map<String, String> params(Entrant bot) {
    return report.plan.settings().anonymize() ? Map.of() : bot.params();
  }

  private Stream<Plot> against(String key) {
    List<String> values =
        bots.stream().map(bot -> params(bot).get(key)).filter(Objects::nonNull).distinct().toList();
    if (values.size() < 2) {
      return Stream.empty();
    }
    ToDoubleFunction<String> place = scale(values);
    List<Plot.Point> points = new ArrayList<>();
    for (Entrant bot : bots) {
      String value = params(bot).get(key);
      if (value != null) {
        Map<String, String> others = new LinkedHashMap<>(params(bot));
        others.remove(key);
        points.add(point(bot, series(bot, others), "", "", place.applyAsDouble(value)));
      }
    }
    return Stream.of(
        new Plot(
            "Strength against " + key,
            "A line joins the entrants that differ in " + key + " alone.",
            key,
            strengths.measure(),
            values.stream().map(value -> new Plot.Tick(value, place.applyAsDouble(value))).toList(),
            points));
  }

  /** Numbers lie by their size, and other values in the order in which they were given. */
  private static ToDoubleFunction<String> scale(List<String> values) {
    ToDoubleFunction<String> number = value -> NumberUtils.toDouble(value, Double.NaN);
    DoubleSummaryStatistics all = values.stream().mapToDouble(number).summaryStatistics();
    double least = all.getMin();
    double most = all.getMax();
    if (!Double.isFinite(most - least) || most == least) {
      return value -> (values.indexOf(value) + 0.5) / values.size();
    }
    return least > 0 && most >= WIDE * least
        ? value -> Math.log(number.applyAsDouble(value) / least) / Math.log(most / least)
        : value -> (number.applyAsDouble(value) - least) / (most - least);
  }

  private Stream<Plot> againstCost() {
    Map<String, Long> costs = new HashMap<>();
    report
        .timings
        .byBot()
        .forEach(
            (bot, timing) -> {
              if (timing.moves() > 0 && strengths.byName().containsKey(bot.name())) {
                costs.put(bot.name(), Math.max(1, timing.mean()));
              }
            });
    if (costs.isEmpty()) {
      return Stream.empty();
    }
    DoubleSummaryStatistics powers =
        costs.values().stream().mapToDouble(Math::log10).summaryStatistics();
    int first = (int) powers.getMin();
    int span = (int) powers.getMax() + 1 - first;
    Map<String, Long> sizes =
        bots.stream().collect(groupingBy(bot -> series(bot, Map.of()), counting()));
    List<Plot.Point> points = new ArrayList<>();
    for (Entrant bot : bots) {
      Long cost = costs.get(bot.name());
      if (cost != null) {
        String series = series(bot, Map.of());
        // The legend names a line, so its points need only their parameters.
        String label = sizes.getOrDefault(series, 0L) > 1 ? spelled(params(bot)) : bot.shownAs();
        double x = (Math.log10((double) cost) - first) / span;
        String more = ", " + Amounts.nanos((double) cost) + " a move";
        points.add(point(bot, series, label, more, x));
      }
    }
    return Stream.of(
        new Plot(
            "Strength against cost",
            "Up and to the left is better. The times are this machine's, and are in timings.csv.",
            "Mean time for a move",
            strengths.measure(),
            IntStream.rangeClosed(0, span)
                .mapToObj(
                    i -> new Plot.Tick(Amounts.nanos(Math.pow(10, first + i)), i / (double) span))
                .toList(),
            points));
  }

  private Plot.Point point(Entrant bot, String series, String label, String more, double x) {
    double strength = Objects.requireNonNull(strengths.byName().get(bot.name()));
    String tooltip = bot.shownAs() + ": " + Amounts.percent(strength) + more;
    return new Plot.Point(series, label, tooltip, x, strength);
  }

  private String series(Entrant bot, Map<String, String> fixed) {
    Variant variant = bot.variant();
    return variant == null || params(bot).isEmpty()
        ? bot.shownAs()
        : variant.of() + (fixed.isEmpty() ? "" : "[" + spelled(fixed) + "]");
  }

  private static String spelled(Map<String, String> params) {
    return params.entrySet().stream()
        .map(each -> each.getKey() + "=" + each.getValue())
        .collect(joining(","));
  }
}
