package dev.ishitori.report;

import static java.util.Objects.requireNonNull;

import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Grade;
import dev.ishitori.audit.Mistake;
import dev.ishitori.common.text.Share;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Hold;
import dev.ishitori.course.marks.Mark;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Player;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.submission.Student;
import java.util.Optional;

/** The tables of an audit or a check. */
final class AuditTables {
  private final AuditResults results;
  private final Plan plan;

  AuditTables(AuditResults results) {
    this.results = results;
    this.plan = results.plan();
  }

  static Share steps(Entrant entrant, Findings bot) {
    return new Share(bot.steps(), entrant.kind() == Entrant.Kind.GUARDED ? bot.moves() : 0);
  }

  Table audit(ClassOverview overview) {
    return new Table(
        "audit",
        "bot,verdict,positions,correct,blunders,faults,game_mistakes,first_stones,first_m,first_take,best_take,steps_per_move,hint,mistake",
        sink ->
            results
                .audited()
                .forEach(
                    entrant -> {
                      Findings bot = results.findings(entrant).orElseThrow();
                      Mistake first = bot.smallestMistake();
                      int best =
                          first == null
                              ? 0
                              : plan.settings()
                                  .rules()
                                  .solver()
                                  .bestTake(first.stones(), first.m());
                      sink.row(
                          entrant.name(),
                          bot.verdict().label(),
                          bot.positions(),
                          bot.correct(),
                          bot.count(Grade.BLUNDER),
                          bot.count(Grade.FAULT),
                          bot.gameMistakes(),
                          first == null ? null : first.stones(),
                          first == null ? null : first.m(),
                          first == null ? null : first.take(),
                          best == 0 ? null : best,
                          steps(entrant, bot).rounded(2),
                          String.join(" ", bot.hints()),
                          overview.mistakeOf(entrant));
                    }));
  }

  Table marks() {
    return new Table(
        "marks",
        "bot,id,late,status,verdict,mark,reason,name,out_of,earned,adjustments,proposed,held",
        sink ->
            results
                .entrantsAndMembers()
                .forEach(
                    entrant -> {
                      Student student = entrant.student();
                      Optional<Mark> mark = results.markInFull(entrant);
                      sink.row(
                          entrant.name(),
                          student == null ? "" : student.id(),
                          student == null ? null : student.late(),
                          CommonParts.label(entrant.status()),
                          results.findings(entrant).map(bot -> bot.verdict().label()).orElse(null),
                          results.mark(entrant).orElse(null),
                          entrant.reason(),
                          results.fullName(entrant),
                          requireNonNull(results.criteria().marking()).points(),
                          mark.map(Mark::earned).orElse(null),
                          String.join("; ", MarkText.adjustments(results, entrant)),
                          results.proposed(entrant).orElse(null),
                          Hold.labels(results.held(entrant)));
                    }));
  }

  Table changes() {
    return new Table(
        "changes",
        "bot,change,detail",
        sink ->
            results
                .comparisons()
                .forEach(
                    each -> {
                      each.regressions().forEach(line -> sink.row(each.bot(), "worse", line));
                      each.improvements().forEach(line -> sink.row(each.bot(), "better", line));
                    }));
  }

  Table parts() {
    return new Table(
        "parts",
        "bot,part,points,positions,correct,floor,mark",
        sink ->
            results
                .entrantsAndMembers()
                .forEach(
                    entrant ->
                        results.markInFull(entrant).stream()
                            .flatMap(mark -> mark.parts().stream())
                            .forEach(
                                score ->
                                    sink.row(
                                        entrant.name(),
                                        score.part().name(),
                                        score.part().points(),
                                        score.positions(),
                                        score.correct(),
                                        score.floor(),
                                        score.mark()))));
  }

  Table positions() {
    Grid grid = results.grid();
    Ruleset rules = plan.settings().rules();
    return new Table(
        "positions",
        "bot,stones,m,grade,take,best_take",
        sink ->
            results
                .audited()
                .forEach(
                    entrant -> {
                      Findings bot = results.findings(entrant).orElseThrow();
                      long[] takes = bot.takes(rules, grid);
                      for (int place = 0; place < grid.cells(); place++) {
                        int cell = grid.smallest(place);
                        if (bot.grade(cell) != Grade.NOT_ASKED) {
                          int best = rules.solver().bestTake(grid.n(cell), grid.m(cell));
                          sink.row(
                              entrant.name(),
                              grid.n(cell),
                              grid.m(cell),
                              CommonParts.label(bot.grade(cell)),
                              takes[cell] == Player.NO_ANSWER ? null : takes[cell],
                              best == 0 ? null : best);
                        }
                      }
                    }));
  }
}
