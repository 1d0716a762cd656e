package dev.ishitori.report;

import static java.util.Objects.requireNonNull;

import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Grade;
import dev.ishitori.audit.Mistake;
import dev.ishitori.audit.MistakeKinds;
import dev.ishitori.common.text.Share;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Hold;
import dev.ishitori.course.marks.Mark;
import dev.ishitori.course.marks.Part;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.match.Player;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Settings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables of an audit's files. */
final class AuditTables {
  private record Audited(Entrant entrant, Findings bot) {
    @Nullable Object first(Table.Cell<Mistake> cell) {
      Mistake mistake = bot.smallestMistake();
      return mistake == null ? null : cell.of(mistake);
    }
  }

  private record Answer(String bot, Position at, Grade grade, long take) {}

  private AuditTables() {}

  private static Stream<Audited> audited(AuditResults results) {
    return results.audited().stream()
        .map(each -> new Audited(each, results.findings(each).orElseThrow()));
  }

  static Share steps(Entrant entrant, Findings bot) {
    return new Share(
        bot.usage().steps(), entrant.kind() == Entrant.Kind.GUARDED ? bot.usage().moves() : 0);
  }

  /** Returns null for a position that is lost. */
  private static @Nullable Integer bestTake(AuditResults results, int stones, int m) {
    int best = results.plan().settings().rules().solver().bestTake(stones, m);
    return best == 0 ? null : best;
  }

  private static String hints(AuditResults results, Audited row) {
    Settings settings = results.settings(row.entrant);
    List<String> hints = new ArrayList<>(row.bot.hints());
    hints.addAll(MistakeKinds.forInstructor(settings.rules(), settings.grid(), row.bot));
    return String.join(" ", hints);
  }

  static Table<?> audit(AuditResults results, ClassOverview overview) {
    return new Table<>("audit", () -> audited(results))
        .add("bot", row -> row.entrant.name())
        .add("verdict", row -> results.verdict(row.entrant).orElseThrow().label())
        .add("positions", row -> row.bot.positions())
        .add("correct", row -> row.bot.correct())
        .add("blunders", row -> row.bot.count(Grade.BLUNDER))
        .add("faults", row -> row.bot.count(Grade.FAULT))
        .add("game_mistakes", row -> row.bot.gameMistakes())
        .add("first_stones", row -> row.first(Mistake::stones))
        .add("first_m", row -> row.first(Mistake::m))
        .add("first_take", row -> row.first(Mistake::take))
        .add("best_take", row -> row.first(at -> bestTake(results, at.stones(), at.m())))
        .add("steps_per_move", row -> steps(row.entrant, row.bot).rounded(2))
        .add("hint", row -> hints(results, row))
        .add("mistake", row -> overview.mistakeOf(row.entrant))
        .addParams(Audited::entrant);
  }

  static Table<?> marks(AuditResults results) {
    return new Table<>("marks", results.entrantsAndMembers())
        .add("bot", Entrant::name)
        .add("id", Entrants::id)
        .add("late", Entrants::late)
        .add("status", each -> Table.label(each.status()))
        .add("verdict", each -> results.verdict(each).map(Findings.Verdict::label).orElse(null))
        .add("mark", each -> results.mark(each).orElse(null))
        .add("reason", Entrant::reason)
        .add("name", results::fullName)
        .add("out_of", each -> requireNonNull(results.criteria().marking()).points())
        .add("earned", each -> results.markInFull(each).map(Mark::earned).orElse(null))
        .add("adjustments", each -> String.join("; ", MarkText.adjustments(results, each)))
        .add("proposed", each -> results.proposed(each).orElse(null))
        .add("held", each -> Hold.labels(results.held(each)));
  }

  static Table<?> parts(AuditResults results) {
    record Row(String bot, Part part, Optional<Mark.Score> score, @Nullable BigDecimal mark) {}
    List<Row> rows = new ArrayList<>();
    for (Entrant each : results.entrantsAndMembers()) {
      for (Mark mark : results.markInFull(each).stream().toList()) {
        mark.parts()
            .forEach(it -> rows.add(new Row(each.name(), it.part(), Optional.of(it), it.mark())));
        mark.byHand()
            .forEach(it -> rows.add(new Row(each.name(), it.part(), Optional.empty(), it.mark())));
      }
    }
    return new Table<>("parts", rows)
        .add("bot", Row::bot)
        .add("part", row -> row.part.name())
        .add("points", row -> row.part.points())
        .add("positions", row -> row.score.map(Mark.Score::positions).orElse(null))
        .add("correct", row -> row.score.map(Mark.Score::correct).orElse(null))
        .add("floor", row -> row.score.map(Mark.Score::floor).orElse(null))
        .add("mark", Row::mark);
  }

  static Table<?> positions(AuditResults results, UnseenText unseen) {
    return new Table<>(
            "positions", () -> audited(results).flatMap(each -> answers(each, results, unseen)))
        .add("bot", Answer::bot)
        .add("stones", row -> row.at.stones())
        .add("m", row -> row.at.m())
        .add("grade", row -> Table.label(row.grade))
        .add("take", row -> row.take == Player.NO_ANSWER ? null : row.take)
        .add("best_take", row -> bestTake(results, row.at.stones(), row.at.m()));
  }

  /** Returns those on the grid, and then those that only a hidden part asked for. */
  private static Stream<Answer> answers(Audited each, AuditResults results, UnseenText unseen) {
    Settings shown = results.settings(each.entrant);
    Grid grid = shown.grid();
    Stream<Answer> hidden =
        unseen.parts(each.entrant).stream()
            .flatMap(part -> answers(each.entrant, part.findings(), part.settings()))
            .filter(answer -> grid.cell(answer.at) < 0)
            .distinct();
    return Stream.concat(answers(each.entrant, each.bot, shown), hidden);
  }

  private static Stream<Answer> answers(
      Entrant entrant, @Nullable Findings bot, Settings settings) {
    if (bot == null) {
      return Stream.empty();
    }
    Grid grid = settings.grid();
    long[] takes = bot.openings().takes(settings.rules(), grid);
    return IntStream.range(0, grid.cells())
        .map(grid::smallest)
        .mapToObj(
            cell -> new Answer(entrant.name(), grid.position(cell), bot.grade(cell), takes[cell]))
        .filter(answer -> answer.grade != Grade.NOT_ASKED);
  }
}
