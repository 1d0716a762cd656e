package dev.ishitori.report;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.ishitori.CompareResult;
import dev.ishitori.CompareResult.Kind;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Position;
import dev.ishitori.plan.Job;
import dev.ishitori.report.Table.Style;
import dev.ishitori.store.RunFolder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What changed between two stored runs, or two stored audits.
 *
 * @param measure what the rows' figures are
 */
public record Changes(String measure, List<Row> rows, List<String> notes) {
  private static final int MAX_POSITIONS = 5;

  /**
   * One bot.
   *
   * @param before its rank, its mark (given or proposed), or else its correct positions; null if it
   *     had none
   * @param better the positions that went from wrong to right, the smallest first
   */
  record Row(
      String bot,
      Kind change,
      @Nullable BigDecimal before,
      @Nullable BigDecimal after,
      List<Position> better,
      List<Position> worse) {
    Row(String bot, Kind change, @Nullable BigDecimal before, @Nullable BigDecimal after) {
      this(bot, change, before, after, List.of(), List.of());
    }
  }

  public List<CompareResult.Change> changes() {
    return rows.stream()
        .map(row -> new CompareResult.Change(row.bot, row.change, row.before, row.after))
        .toList();
  }

  /** Takes the name under which the later run shows a bot. */
  Kind changeOf(String bot) {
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

  private Table<Row> table() {
    return new Table<>("changes", () -> rows.stream().filter(row -> row.change != Kind.SAME))
        .add("Bot", Style.NAME, Row::bot)
        .add("Change", Style.TEXT, row -> Table.label(row.change))
        .add(StringUtils.capitalize(measure) + " before", Row::before)
        .add(StringUtils.capitalize(measure) + " after", Row::after);
  }

  String lead() {
    Map<Kind, Long> counts = rows.stream().collect(groupingBy(Row::change, counting()));
    return Stream.of(Kind.values())
        .filter(counts::containsKey)
        .map(
            kind ->
                counts.get(kind) + (kind == Kind.SAME ? " stayed the " : " ") + Table.label(kind))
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
            .add("change", row -> Table.label(row.change))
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
