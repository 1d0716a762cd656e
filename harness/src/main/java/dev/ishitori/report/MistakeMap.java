package dev.ishitori.report;

import dev.ishitori.audit.Grade;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A bot's grades as text, with a row for each m. A grid that is too wide is cut into bands, and
 * those with the smallest mistakes are drawn.
 */
final class MistakeMap {
  /** The sign, in a failed check, of a mistake that is no regression. */
  static final char OLD = 'o';

  private static final int MAX_ROWS = 12;
  private static final int TICK = 10;
  private final Grid grid;
  private final IntUnaryOperator signs;

  /** Takes each cell's {@link Grade#symbol}, or {@link #OLD}. */
  MistakeMap(Grid grid, IntUnaryOperator signs) {
    this.grid = grid;
    this.signs = signs;
  }

  /**
   * What is drawn.
   *
   * @param bands the lines of each; none if there is no mistake
   * @param legend what each sign means, and what was left out
   */
  record Drawing(List<List<String>> bands, List<String> legend) {
    /** Returns each band as HTML. It holds only numbers and signs, none of which is markup. */
    List<String> highlighted() {
      String mistakes = "[" + Grade.BLUNDER.symbol() + Grade.FAULT.symbol() + "]+";
      return bands.stream()
          .map(band -> String.join("\n", band).replaceAll(mistakes, "<mark>$0</mark>"))
          .toList();
    }
  }

  private boolean isMistake(int cell) {
    return isMistakeSign(signs.applyAsInt(cell));
  }

  private static boolean isMistakeSign(int sign) {
    return sign == Grade.BLUNDER.symbol() || sign == Grade.FAULT.symbol();
  }

  /** Returns the cell of the smallest mistake, or -1. */
  int smallest() {
    return smallestFrom(0);
  }

  private int smallestFrom(int column) {
    return IntStream.range(Math.min(column, grid.ns().size()) * grid.ms().size(), grid.cells())
        .map(grid::smallest)
        .filter(this::isMistake)
        .findFirst()
        .orElse(-1);
  }

  /** Returns two bands at most and the legend, in lines of at most {@code width} characters. */
  List<String> lines(int width) {
    Drawing drawing = draw(width, 2);
    List<String> lines = new ArrayList<>();
    drawing.bands.forEach(lines::addAll);
    int first = lines.size();
    for (String entry : drawing.legend) {
      int last = lines.size() - 1;
      if (last >= first && lines.get(last).length() + 3 + entry.length() <= width) {
        lines.set(last, lines.get(last) + "   " + entry);
      } else {
        lines.add(entry);
      }
    }
    return lines;
  }

  Drawing draw(int width, int maxBands) {
    int piles = grid.ns().size();
    int margin = label(grid.ms().size() - 1).length() + 1;
    int room = Math.max(TICK, width - margin);
    int columns = piles <= room ? piles : room / TICK * TICK;
    List<List<String>> bands = new ArrayList<>();
    int shown = 0;
    boolean old = false;
    for (int cell = smallest(); cell >= 0 && bands.size() < maxBands; ) {
      int from = cell % piles / columns * columns;
      int to = Math.min(piles, from + columns);
      List<String> band = new ArrayList<>(List.of(scale(from, to, margin, margin + room)));
      for (int row : rows(from, to, cell / piles)) {
        StringBuilder line = new StringBuilder(StringUtils.rightPad(label(row), margin));
        for (int at = row * piles + from; at < row * piles + to; at++) {
          int sign = signs.applyAsInt(at);
          line.append((char) sign);
          shown += isMistakeSign(sign) ? 1 : 0;
          old |= sign == OLD;
        }
        band.add(line.toString());
      }
      bands.add(band);
      cell = smallestFrom(to);
    }
    return new Drawing(bands, bands.isEmpty() ? List.of() : legend(shown, old));
  }

  private String label(int row) {
    return "m=" + grid.ms().get(row);
  }

  private String scale(int from, int to, int margin, int width) {
    String scale = "n";
    for (int column = from; column < to; column += TICK) {
      String longer = StringUtils.rightPad(scale, margin + column - from) + grid.ns().get(column);
      scale = longer.length() <= width ? longer : scale;
    }
    return scale;
  }

  /**
   * Picks a band's rows: those with the smallest mistakes, then those nearest to {@code centre}.
   */
  private List<Integer> rows(int from, int to, int centre) {
    int[] firstMistake =
        IntStream.range(0, grid.ms().size())
            .map(
                row ->
                    IntStream.range(from, to)
                        .filter(column -> isMistake(row * grid.ns().size() + column))
                        .findFirst()
                        .orElse(to))
            .toArray();
    return IntStream.range(0, firstMistake.length)
        .boxed()
        .sorted(
            Comparator.<Integer>comparingInt(row -> firstMistake[row])
                .thenComparingInt(row -> Math.abs(row - centre)))
        .limit(MAX_ROWS)
        .sorted()
        .toList();
  }

  private List<String> legend(int shown, boolean old) {
    List<String> legend =
        new ArrayList<>(
            List.of(
                Grade.RIGHT.symbol() + " right",
                Grade.LOST.symbol() + " lost anyway",
                Grade.BLUNDER.symbol() + " blunder",
                Grade.FAULT.symbol() + " fault"));
    if (IntStream.range(0, grid.cells())
        .anyMatch(cell -> signs.applyAsInt(cell) == Grade.UNASKED.symbol())) {
      legend.add(Grade.UNASKED.symbol() + " not asked");
    }
    if (old) {
      legend.add(OLD + " wrong, but no regression");
    }
    long all = IntStream.range(0, grid.cells()).filter(this::isMistake).count();
    if (shown < all) {
      legend.add("(" + Amounts.outOf(shown, all, "mistake") + " shown)");
    }
    return legend;
  }
}
