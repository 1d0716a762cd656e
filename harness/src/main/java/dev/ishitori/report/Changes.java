package dev.ishitori.report;

import static java.util.stream.Collectors.joining;

import dev.ishitori.audit.Findings;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Job;
import dev.ishitori.report.Table.Style;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Progress;
import dev.ishitori.tournament.Results.Ranked;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What changed between two stored runs, or two stored audits. */
public final class Changes {
  private static final int MAX_POSITIONS = 5;

  /**
   * One bot.
   *
   * @param change rose, fell, came, left, changed or same
   * @param before its rank, its mark (given or proposed), or else its correct positions; null if it
   *     had none
   * @param better the positions that went from wrong to right, the smallest first
   */
  public record Row(
      String bot,
      String change,
      @Nullable BigDecimal before,
      @Nullable BigDecimal after,
      List<Position> better,
      List<Position> worse) {}

  /**
   * What one folder says of a bot.
   *
   * @param right whether it is right, in each position that it was judged in
   */
  private record Side(String shownAs, @Nullable BigDecimal figure, Map<Position, Boolean> right) {
    /** In an audit, the higher the better. */
    double merit() {
      return figure == null ? Double.NEGATIVE_INFINITY : figure.doubleValue();
    }
  }

  private final String measure;
  private final List<Row> rows = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  /** Compares two finished audits. Bots are matched by their names. */
  public Changes(RunFolder one, RunFolder other) {
    requireComparable(one, other);
    AuditResults before = new AuditResults(one.plan(), one.results());
    AuditResults after = new AuditResults(other.plan(), other.results());
    boolean marks = before.criteria().marking() != null && after.criteria().marking() != null;
    measure = marks ? "mark" : "correct";
    Figure figure = marks ? AuditResults::proposed : Changes::correct;
    compare(sides(before, figure), sides(after, figure));
    if (!one.plan().optionsOfPlay().equals(other.plan().optionsOfPlay())) {
      notes.add("The two were made with different settings, which may explain a change.");
    }
  }

  /** Compares two runs. A bot is the same one if both its name and its pseudonym are. */
  Changes(Week before, Week after) {
    measure = "rank";
    Progress progress =
        before.hasTermsOf(after) ? new Progress(before.results(), after.results()) : null;
    Map<String, Week.Place> gone = new LinkedHashMap<>(before.places());
    Map<Progress.Verdict, List<String>> untold = new EnumMap<>(Progress.Verdict.class);
    for (Week.Place now : after.places().values()) {
      Entrant bot = now.entrant();
      Week.Place then = gone.get(bot.name());
      if (then == null || !then.entrant().shownAs().equals(bot.shownAs())) {
        addRun(bot, "came", null, now);
      } else {
        gone.remove(bot.name());
        addRun(bot, change(then, now, progress, untold), then, now);
      }
    }
    gone.values().forEach(then -> addRun(then.entrant(), "left", then, null));
    if (progress == null) {
      notes.add(
          "The two were made with different settings or versions, so no bot is said to have risen"
              + " or fallen.");
    }
    untold.forEach(
        (why, bots) ->
            notes.add(
                (why == Progress.Verdict.NO_FIELD
                        ? "These met no unchanged opponent in both runs, so nothing shows whether"
                            + " they play better; keep a built-in such as random in every run: "
                        : "Luck could account for the difference in the results of: ")
                    + Report.listed(bots)
                    + "."));
  }

  /** Puts a bot into {@code untold} if the results cannot say how it did. */
  private static String change(
      Week.Place then,
      Week.Place now,
      @Nullable Progress progress,
      Map<Progress.Verdict, List<String>> untold) {
    Entrant old = then.entrant();
    Entrant bot = now.entrant();
    boolean played = then.line() != null && now.line() != null;
    boolean sameFiles =
        old.sha256().equals(bot.sha256()) && (!played || old.botClass().equals(bot.botClass()));
    String otherwise = sameFiles ? "same" : "changed";
    // An exec: bot can change through files that no hash covers.
    if (progress == null || (sameFiles && !(played && bot.kind() == Entrant.Kind.EXEC))) {
      return otherwise;
    }
    if (!played) {
      boolean judged =
          old.status() != Entrant.Status.UNJUDGED && bot.status() != Entrant.Status.UNJUDGED;
      if (judged && now.line() != null) {
        return "rose";
      }
      return judged && then.line() != null ? "fell" : otherwise;
    }
    Progress.Verdict verdict = progress.of(bot.name());
    return switch (verdict) {
      case BETTER -> "rose";
      case WORSE -> "fell";
      case LEVEL -> otherwise;
      case WITHIN_LUCK, NO_FIELD -> {
        untold.computeIfAbsent(verdict, unused -> new ArrayList<>()).add(bot.shownAs());
        yield otherwise;
      }
    };
  }

  private void addRun(
      Entrant bot, String change, Week.@Nullable Place then, Week.@Nullable Place now) {
    rows.add(new Row(bot.shownAs(), change, rank(then), rank(now), List.of(), List.of()));
  }

  private static @Nullable BigDecimal rank(Week.@Nullable Place place) {
    Ranked line = place == null ? null : place.line();
    return line == null ? null : BigDecimal.valueOf(line.rank());
  }

  /** Takes the name under which the later run shows a bot. */
  String changeOf(String bot) {
    return rows.stream().filter(row -> row.bot.equals(bot)).findFirst().orElseThrow().change;
  }

  static void requireComparable(RunFolder one, RunFolder other) {
    Job job = one.plan().settings().job();
    Job otherJob = other.plan().settings().job();
    if (job instanceof Job.Duel || !job.getClass().equals(otherJob.getClass())) {
      throw new BadInput(
          "%s was made by '%s' and %s by '%s'; give two runs, or two audits"
              .formatted(one.path(), job.label(), other.path(), otherJob.label()));
    }
    if (one.plan().settings().anonymize() != other.plan().settings().anonymize()) {
      throw new BadInput(
          "only one of the runs has --anonymize, and comparing them would give its pseudonyms away;"
              + " give two that agree");
    }
  }

  /** What two audits are compared by. */
  private interface Figure {
    Optional<BigDecimal> of(AuditResults results, Entrant entrant);
  }

  private static Optional<BigDecimal> correct(AuditResults results, Entrant entrant) {
    return results.findings(entrant).map(bot -> BigDecimal.valueOf(bot.correct()));
  }

  private static Map<String, Side> sides(AuditResults results, Figure figure) {
    Map<String, Side> sides = new LinkedHashMap<>();
    for (Entrant bot : results.entrantsAndMembers()) {
      BigDecimal value = figure.of(results, bot).orElse(null);
      if (bot.status() != Entrant.Status.MISSING || value != null) {
        sides.put(bot.name(), new Side(bot.name(), value, right(results, bot)));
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
        right.put(new Position(grid.n(cell), grid.m(cell)), bot.grade(cell).isCorrect());
      }
    }
    return right;
  }

  private void compare(Map<String, Side> before, Map<String, Side> after) {
    after.forEach((name, now) -> rows.add(row(before.remove(name), now)));
    for (Side gone : before.values()) {
      rows.add(new Row(gone.shownAs, "left", gone.figure, null, List.of(), List.of()));
    }
  }

  private static Row row(@Nullable Side before, Side after) {
    if (before == null) {
      return new Row(after.shownAs, "came", null, after.figure, List.of(), List.of());
    }
    List<Position> better = new ArrayList<>();
    List<Position> worse = new ArrayList<>();
    after.right.forEach(
        (position, right) -> {
          if (!right.equals(before.right.getOrDefault(position, right))) {
            (right ? better : worse).add(position);
          }
        });
    String change;
    if (after.merit() != before.merit()) {
      change = after.merit() > before.merit() ? "rose" : "fell";
    } else {
      change = better.isEmpty() && worse.isEmpty() ? "same" : "changed";
    }
    return new Row(after.shownAs, change, before.figure, after.figure, better, worse);
  }

  public List<Row> rows() {
    return rows;
  }

  public List<String> notes() {
    return notes;
  }

  private Table<Row> table() {
    return new Table<>("changes", () -> rows.stream().filter(row -> !row.change.equals("same")))
        .add("Bot", Style.NAME, Row::bot)
        .add("Change", Style.TEXT, Row::change)
        .add(StringUtils.capitalize(measure) + " before", Row::before)
        .add(StringUtils.capitalize(measure) + " after", Row::after);
  }

  String lead() {
    Map<String, Long> counts =
        rows.stream().collect(Collectors.groupingBy(Row::change, Collectors.counting()));
    return Stream.of("rose", "fell", "changed", "came", "left", "same")
        .filter(counts::containsKey)
        .map(
            change ->
                counts.get(change) + (change.equals("same") ? " stayed the same" : " " + change))
        .collect(joining(", ", "Of " + Amounts.of(rows.size(), "bot") + ", ", "."));
  }

  private Stream<String> positionLines() {
    return rows.stream()
        .flatMap(row -> Stream.concat(now(row, "right", row.better), now(row, "wrong", row.worse)));
  }

  private static Stream<String> now(Row row, String state, List<Position> positions) {
    if (positions.isEmpty()) {
      return Stream.of();
    }
    String listed =
        positions.stream().limit(MAX_POSITIONS).map(Position::describe).collect(joining("; "))
            + (positions.size() > MAX_POSITIONS ? "; ..." : "");
    String count = Amounts.of(positions.size(), "position");
    return Stream.of(row.bot + " is now " + state + " in " + count + ": " + listed);
  }

  public List<String> text() {
    List<String> lines = new ArrayList<>(List.of(lead()));
    if (table().rows().findAny().isPresent()) {
      lines.add("");
      lines.addAll(TextReport.aligned(table()));
    }
    positionLines().forEach(lines::add);
    return lines;
  }

  public List<String> markdown() {
    List<String> lines = new ArrayList<>(List.of(lead(), ""));
    Markdown.table(table()).forEach(lines::add);
    lines.add("");
    positionLines().forEach(line -> lines.add("- " + Markdown.escaped(line)));
    return lines;
  }

  /** Returns every bot, with each changed position as {@code stones/m}. */
  public String csv() {
    Table<Row> table =
        new Table<>("changes", rows)
            .add("bot", row -> SafeText.line(row.bot))
            .add("change", Row::change)
            .add("measure", row -> measure)
            .add("before", Row::before)
            .add("after", Row::after)
            .add("now_right", row -> brief(row.better))
            .add("now_wrong", row -> brief(row.worse));
    return CsvFile.text(table);
  }

  private static String brief(List<Position> positions) {
    return positions.stream().map(at -> at.stones() + "/" + at.m()).collect(joining(" "));
  }
}
