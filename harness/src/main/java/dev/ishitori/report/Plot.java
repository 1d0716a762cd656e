package dev.ishitori.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.ishitori.common.text.SafeText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A plot of strength, laid out in the pixels of the page's SVG. It shows without a script. */
final class Plot {
  // The template has the same frame.
  private static final int LEFT = 70;
  private static final int WIDTH = 520;
  private static final int BOTTOM = 290;
  private static final int HEIGHT = 270;

  private static final int COLOURS = 5;
  private static final int LETTER_WIDTH = 7;
  private static final int LINE_HEIGHT = 13;
  private static final int MAX_LABEL = 28;

  final String title;
  final String help;
  final String across;
  final String up;
  final List<Text> ticks = new ArrayList<>();
  final List<Text> levels = new ArrayList<>();
  final List<Line> lines = new ArrayList<>();
  final List<Text> labels = new ArrayList<>();

  /**
   * One bot.
   *
   * @param series what the points that a line joins have in common
   * @param label what stands beside it if there is room
   * @param x from 0 to 1; likewise {@code strength}
   */
  record Point(String series, String label, String tooltip, double x, double strength) {}

  /** A mark on the horizontal axis, from 0 to 1. */
  record Tick(String text, double x) {}

  record Text(String text, long x, long y) {}

  record Line(String series, int colour, List<Text> dots) {
    String path() {
      return dots.stream().map(dot -> dot.x + "," + dot.y).collect(joining(" "));
    }
  }

  /** The vertical axis starts at the tenth below the weakest, so that differences show. */
  Plot(String title, String help, String across, String up, List<Tick> marks, List<Point> points) {
    this.title = title;
    this.help = help;
    this.across = across;
    this.up = up;
    for (Tick mark : marks) {
      addIfClear(ticks, new Text(mark.text, x(mark.x), BOTTOM));
    }
    int least =
        (int) Math.min(9, 10 * points.stream().mapToDouble(Point::strength).min().orElse(0));
    IntStream.rangeClosed(least, 10)
        .forEach(tenth -> levels.add(new Text(10 * tenth + "%", LEFT, y(tenth / 10.0, least))));
    Map<String, List<Point>> series =
        points.stream().collect(groupingBy(Point::series, LinkedHashMap::new, toList()));
    series.forEach((name, members) -> addLine(name, members, least));
  }

  private void addLine(String series, List<Point> points, int least) {
    List<Text> dots = new ArrayList<>();
    for (Point point : points.stream().sorted(Comparator.comparingDouble(Point::x)).toList()) {
      Text dot = new Text(point.tooltip, x(point.x), y(point.strength, least));
      dots.add(dot);
      if (!point.label.isEmpty()) {
        String label = SafeText.clipped(point.label, MAX_LABEL);
        // The percentages are to the left of the frame.
        long x = Math.max(dot.x, LEFT + (long) label.length() * LETTER_WIDTH / 2);
        var unused =
            addIfClear(labels, new Text(label, x, dot.y - 9))
                || addIfClear(labels, new Text(label, x, dot.y + 17));
      }
    }
    lines.add(new Line(series, dots.size() == 1 ? 0 : 1 + joined().size() % COLOURS, dots));
  }

  /** Returns the lines that the legend names. */
  List<Line> joined() {
    return lines.stream().filter(line -> line.dots.size() > 1).toList();
  }

  /** Texts are centred on their place. One that would cover another is left out. */
  private static boolean addIfClear(List<Text> texts, Text next) {
    return texts.stream().noneMatch(each -> overlap(each, next)) && texts.add(next);
  }

  private static boolean overlap(Text one, Text other) {
    int letters = one.text.length() + other.text.length() + 1;
    return Math.abs(one.y - other.y) < LINE_HEIGHT
        && 2 * Math.abs(one.x - other.x) < (long) letters * LETTER_WIDTH;
  }

  private static long x(double share) {
    return Math.round(LEFT + share * WIDTH);
  }

  private static long y(double strength, int leastTenth) {
    return Math.round(BOTTOM - HEIGHT * (10 * strength - leastTenth) / (10 - leastTenth));
  }
}
