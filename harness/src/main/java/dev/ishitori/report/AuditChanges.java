package dev.ishitori.report;

import dev.ishitori.CompareResult.Kind;
import dev.ishitori.audit.Findings;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.plan.Entrant;
import dev.ishitori.report.Changes.Row;
import dev.ishitori.store.RunFolder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Compares two finished audits. Bots are matched by their names. */
public final class AuditChanges {
  /**
   * What one folder says of a bot.
   *
   * @param right whether it is right, in each position that it was judged in
   */
  private record Side(@Nullable BigDecimal figure, Map<Position, Boolean> right) {
    /** The higher the better. */
    double merit() {
      return figure == null ? Double.NEGATIVE_INFINITY : figure.doubleValue();
    }
  }

  private AuditChanges() {}

  public static Changes between(RunFolder one, RunFolder other) {
    Changes.requireComparable(one, other);
    AuditResults before = new AuditResults(one.plan(), one.results());
    AuditResults after = new AuditResults(other.plan(), other.results());
    boolean marks = before.criteria().marking() != null && after.criteria().marking() != null;
    List<Row> rows = new ArrayList<>();
    Map<String, Side> gone = sides(before, marks);
    sides(after, marks).forEach((bot, now) -> rows.add(row(bot, gone.remove(bot), now)));
    gone.forEach((bot, then) -> rows.add(new Row(bot, Kind.LEFT, then.figure, null)));
    List<String> notes =
        one.plan().optionsOfPlay().equals(other.plan().optionsOfPlay())
            ? List.of()
            : List.of("The two were made with different settings, which may explain a change.");
    return new Changes(marks ? "mark" : "correct", rows, notes);
  }

  private static Map<String, Side> sides(AuditResults results, boolean marks) {
    Map<String, Side> sides = new LinkedHashMap<>();
    for (Entrant bot : results.entrantsAndMembers()) {
      Optional<BigDecimal> figure =
          marks
              ? results.proposed(bot)
              : results.findings(bot).map(found -> BigDecimal.valueOf(found.correct()));
      if (bot.status() != Entrant.Status.MISSING || figure.isPresent()) {
        sides.put(bot.name(), new Side(figure.orElse(null), right(results, bot)));
      }
    }
    return sides;
  }

  private static Map<Position, Boolean> right(AuditResults results, Entrant entrant) {
    Map<Position, Boolean> right = new TreeMap<>();
    Findings bot = results.findings(entrant).orElse(null);
    Grid grid = results.settings(entrant).grid();
    for (int cell = 0; bot != null && cell < grid.cells(); cell++) {
      if (bot.grade(cell).isCorrect() || bot.grade(cell).isWrong()) {
        right.put(grid.position(cell), bot.grade(cell).isCorrect());
      }
    }
    return right;
  }

  private static Row row(String bot, @Nullable Side before, Side after) {
    if (before == null) {
      return new Row(bot, Kind.CAME, null, after.figure);
    }
    List<Position> better = new ArrayList<>();
    List<Position> worse = new ArrayList<>();
    after.right.forEach(
        (position, right) -> {
          if (!right.equals(before.right.getOrDefault(position, right))) {
            (right ? better : worse).add(position);
          }
        });
    Kind change;
    if (after.merit() != before.merit()) {
      change = after.merit() > before.merit() ? Kind.ROSE : Kind.FELL;
    } else {
      change = better.isEmpty() && worse.isEmpty() ? Kind.SAME : Kind.CHANGED;
    }
    return new Row(bot, change, before.figure, after.figure, better, worse);
  }
}
