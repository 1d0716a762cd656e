package dev.ishitori.report;

import static java.util.Objects.requireNonNull;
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
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Results;
import dev.ishitori.tournament.Tournament;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

  /** What one folder says of a bot. A higher {@code merit} is better. */
  private record Side(
      String shownAs, @Nullable BigDecimal figure, double merit, Map<Position, Boolean> right) {}

  private final String figure;
  private final List<Row> rows = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  /** The bots whose rank another seed could change in either run. */
  private final Set<String> lucky = new HashSet<>();

  /**
   * Compares two finished folders. Bots are matched by their own names, and shown as either folder
   * would publish them.
   */
  public Changes(RunFolder one, RunFolder other) {
    Job job = one.plan().settings().job();
    if (job instanceof Job.Duel
        || !job.getClass().equals(other.plan().settings().job().getClass())) {
      throw new BadInput(
          one.path()
              + " was made by '"
              + job.label()
              + "' and "
              + other.path()
              + " by '"
              + other.plan().settings().job().label()
              + "'; give two runs, or two audits");
    }
    if (one.plan().settings().anonymize() != other.plan().settings().anonymize()) {
      throw new BadInput(
          "only one of the runs has --anonymize, and comparing them would give its pseudonyms away;"
              + " give two that agree");
    }
    boolean audits = job instanceof Job.Audit;
    List<AuditResults> results =
        audits
            ? Stream.of(one, other)
                .map(folder -> new AuditResults(folder.plan(), folder.results()))
                .toList()
            : List.of();
    boolean marks = audits && results.stream().allMatch(each -> each.criteria().marking() != null);
    figure = !audits ? "rank" : marks ? "mark" : "correct";
    Map<String, Side> before = audits ? sides(results.get(0), marks) : sides(one);
    Map<String, Side> after = audits ? sides(results.get(1), marks) : sides(other);
    after.forEach((name, side) -> rows.add(row(before.get(name), side)));
    before.forEach(
        (name, side) -> {
          if (!after.containsKey(name)) {
            rows.add(new Row(side.shownAs, "left", side.figure, null, List.of(), List.of()));
          }
        });
    List<String> byLuck =
        after.entrySet().stream()
            .filter(each -> lucky.contains(each.getKey()) && before.containsKey(each.getKey()))
            .filter(
                each -> requireNonNull(before.get(each.getKey())).merit != each.getValue().merit)
            .map(each -> each.getValue().shownAs)
            .toList();
    if (!byLuck.isEmpty()) {
      notes.add(
          "Luck may have moved these bots, whose rank has a * in one of the runs: "
              + String.join(", ", byLuck)
              + ".");
    }
    if (!one.plan().optionsOfPlay().equals(other.plan().optionsOfPlay())) {
      notes.add("The two were made with different settings, which may explain a change.");
    }
  }

  private Map<String, Side> sides(RunFolder folder) {
    Tournament tournament = new Tournament(folder.plan(), folder.results());
    Map<String, Side> sides = new LinkedHashMap<>();
    List<Results.Ranked> ranking = new Results(tournament).ranking();
    ranking.stream()
        .filter(Results.Ranked::couldSwap)
        .forEach(line -> lucky.add(line.standing().entrant().name()));
    ranking.forEach(
        line ->
            sides.put(
                line.standing().entrant().name(),
                new Side(
                    line.standing().entrant().shownAs(),
                    BigDecimal.valueOf(line.rank()),
                    -line.rank(),
                    Map.of())));
    tournament
        .entrants()
        .forEach(
            each ->
                sides.putIfAbsent(
                    each.name(),
                    new Side(each.shownAs(), null, Double.NEGATIVE_INFINITY, Map.of())));
    return sides;
  }

  private static Map<String, Side> sides(AuditResults results, boolean marks) {
    Map<String, Side> sides = new LinkedHashMap<>();
    Grid grid = results.grid();
    for (Entrant entrant : results.entrantsAndMembers()) {
      Optional<Findings> bot = results.findings(entrant);
      BigDecimal figure =
          (marks
                  ? results.proposed(entrant)
                  : bot.map(found -> BigDecimal.valueOf(found.correct())))
              .orElse(null);
      Map<Position, Boolean> right = new TreeMap<>();
      bot.ifPresent(
          found ->
              IntStream.range(0, grid.cells())
                  .filter(cell -> found.grade(cell).isCorrect() || found.grade(cell).isWrong())
                  .forEach(
                      cell ->
                          right.put(
                              new Position(grid.n(cell), grid.m(cell)),
                              found.grade(cell).isCorrect())));
      if (entrant.status() != Entrant.Status.MISSING || figure != null) {
        sides.put(
            entrant.name(),
            new Side(
                entrant.name(),
                figure,
                figure == null ? Double.NEGATIVE_INFINITY : figure.doubleValue(),
                right));
      }
    }
    return sides;
  }

  private static Row row(@Nullable Side before, Side after) {
    if (before == null) {
      return new Row(after.shownAs, "came", null, after.figure, List.of(), List.of());
    }
    Map<Boolean, List<Position>> changed =
        after.right.entrySet().stream()
            .filter(
                each ->
                    !each.getValue()
                        .equals(before.right.getOrDefault(each.getKey(), each.getValue())))
            .collect(
                Collectors.partitioningBy(
                    Map.Entry::getValue,
                    Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
    List<Position> better = changed.getOrDefault(true, List.of());
    List<Position> worse = changed.getOrDefault(false, List.of());
    return new Row(
        after.shownAs,
        after.merit > before.merit
            ? "rose"
            : after.merit < before.merit
                ? "fell"
                : better.isEmpty() && worse.isEmpty() ? "same" : "changed",
        before.figure,
        after.figure,
        better,
        worse);
  }

  public List<Row> rows() {
    return rows;
  }

  public List<String> notes() {
    return notes;
  }

  private DisplayTable table() {
    String title = StringUtils.capitalize(figure);
    return new DisplayTable(
        List.of("Bot", "Change", title + " before", title + " after"),
        rows.stream()
            .filter(row -> !row.change.equals("same"))
            .map(
                row ->
                    List.of(
                        row.bot,
                        row.change,
                        CommonParts.orDash(row.before),
                        CommonParts.orDash(row.after)))
            .toList(),
        0,
        Set.of(0, 1));
  }

  private String lead() {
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
        .flatMap(
            row ->
                Stream.of(Map.entry("right", row.better), Map.entry("wrong", row.worse))
                    .filter(each -> !each.getValue().isEmpty())
                    .map(
                        each ->
                            row.bot
                                + " is now "
                                + each.getKey()
                                + " in "
                                + Amounts.of(each.getValue().size(), "position")
                                + ": "
                                + each.getValue().stream()
                                    .limit(MAX_POSITIONS)
                                    .map(Position::describe)
                                    .collect(joining("; "))
                                + (each.getValue().size() > MAX_POSITIONS ? "; ..." : "")));
  }

  public List<String> text() {
    DisplayTable table = table();
    return Stream.of(
            Stream.of(lead()),
            table.rows().isEmpty()
                ? Stream.<String>of()
                : Stream.concat(Stream.of(""), TextReport.aligned(table).stream()),
            positionLines())
        .flatMap(lines -> lines)
        .toList();
  }

  public List<String> markdown() {
    return Stream.of(
            Stream.of(lead(), ""),
            Markdown.table(table()),
            Stream.of(""),
            positionLines().map(line -> "- " + Markdown.escaped(line)))
        .flatMap(lines -> lines)
        .toList();
  }

  /** Returns every bot, with each changed position as {@code stones/m}. */
  public String csv() {
    Function<List<Position>, String> listed =
        positions -> positions.stream().map(at -> at.stones() + "/" + at.m()).collect(joining(" "));
    StringWriter out = new StringWriter();
    try {
      CsvFile.write(
          new Table(
              "changes",
              "bot,change,measure,before,after,now_right,now_wrong",
              sink ->
                  rows.forEach(
                      row ->
                          sink.row(
                              SafeText.line(row.bot),
                              row.change,
                              figure,
                              row.before,
                              row.after,
                              listed.apply(row.better),
                              listed.apply(row.worse)))),
          out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }
}
