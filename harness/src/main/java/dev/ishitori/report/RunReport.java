package dev.ishitori.report;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.Grid;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.submission.Student;
import dev.ishitori.tournament.Results;
import dev.ishitori.tournament.Standing;
import dev.ishitori.tournament.Tournament;
import dev.ishitori.tournament.stats.Interval;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The report on a round-robin. */
final class RunReport {
  private RunReport() {}

  static Report of(Results results) {
    Tournament tournament = results.tournament();
    Plan plan = tournament.plan();
    List<Entrant> entrants = tournament.entrants();
    List<CommonParts.BotFaults> faults =
        results.standings().stream()
            .map(bot -> new CommonParts.BotFaults(bot.entrant().shownAs(), bot.faults().counts()))
            .toList();
    List<String> caveats = Notes.caveats(entrants, faults, tournament.benchedFor());
    List<String> notes = new ArrayList<>(caveats);
    notes.addAll(Notes.entryNotes(plan, false));
    if (results.ranking().isEmpty()) {
      notes.add("No match was played: too few bots were left after the trial.");
    }
    List<BotReport> bots =
        new ArrayList<>(
            results.ranking().stream().map(line -> bot(results, line.standing())).toList());
    entrants.stream()
        .filter(each -> !each.accepted())
        .forEach(each -> bots.add(CommonParts.leftOut(plan, each)));
    String lead =
        Amounts.of(results.ranking().size(), "bot")
            + (plan.settings().exact() ? ", with the expected results of " : " played ")
            + Amounts.of(tournament.gamesPerMatch() * tournament.pairings().count(), "game")
            + ": "
            + CommonParts.grid(plan.settings())
            + ", "
            + Amounts.of(plan.settings().run().rounds(), "round")
            + "."
            + (results.ranking().stream().anyMatch(Results.Ranked::couldSwap)
                ? " Another seed could swap the ranks marked *"
                    + (plan.settings().exact()
                        ? ", since some bots were sampled or played."
                        : "; --exact takes the luck out.")
                : "");
    DisplayTable headline =
        plan.settings().exact() ? withMethods(standings(results), results) : standings(results);
    return new Report(
        plan,
        plan.command(),
        plan.settings().gauntlet() == null ? "Round-robin" : "Gauntlet",
        "",
        lead,
        notes,
        List.of(),
        List.of(),
        headline,
        plan.settings().exact() ? 11 : 9,
        pageTable(headline, results),
        bots,
        List.of(
            CommonParts.entrants(plan, entrants),
            RunTables.standings(results),
            RunTables.matches(results),
            RunTables.grid(results),
            CommonParts.faults(plan, faults)),
        caveats.isEmpty(),
        results);
  }

  /** Adds a row for each bot that did not play, so that a search finds it. */
  private static PageTable pageTable(DisplayTable standings, Results results) {
    Plan plan = results.tournament().plan();
    List<List<String>> rows = new ArrayList<>(standings.rows());
    List<Entrant> entrants =
        new ArrayList<>(results.ranking().stream().map(line -> line.standing().entrant()).toList());
    for (Entrant entrant : results.tournament().entrants()) {
      if (!entrant.accepted()) {
        List<String> row = new ArrayList<>(Collections.nCopies(standings.headers().size(), "-"));
        row.set(standings.nameColumn(), entrant.shownAs());
        row.set(standings.nameColumn() + 1, CommonParts.label(entrant.status()));
        rows.add(row);
        entrants.add(entrant);
      }
    }
    return new PageTable(
        new DisplayTable(
            standings.headers(), rows, standings.nameColumn(), standings.textColumns()),
        entrants.stream()
            .map(
                entrant -> {
                  Student student = plan.settings().anonymize() ? null : entrant.student();
                  return new PageTable.Subject(
                      entrant.shownAs(),
                      student == null
                          ? List.of(entrant.shownAs())
                          : List.of(entrant.shownAs(), student.name(), student.id()),
                      List.of(CommonParts.label(entrant.status())),
                      "");
                })
            .toList());
  }

  private static String shown(Results results, double count) {
    return results.count(count) instanceof BigDecimal expected
        ? String.format(Locale.ROOT, "%,.2f", expected)
        : Amounts.grouped((long) count);
  }

  private static BotReport bot(Results results, Standing bot) {
    Plan plan = results.tournament().plan();
    Grid grid = results.tournament().matchSettings().grid();
    long forfeits = bot.faults().total();
    long gamesEach = bot.games() / grid.cells();
    return new BotReport(
        bot.entrant().shownAs(),
        forfeits > 0,
        forfeits > 0,
        "won "
            + shown(results, bot.wins())
            + " of "
            + Amounts.of(bot.games(), "game")
            + (forfeits == 0 ? "" : ", forfeited " + shown(results, bot.forfeits())),
        bot.faults().counts().stream().map(fault -> CommonParts.describe(plan, fault)).toList(),
        cell ->
            (int)
                Math.round(100 * Amounts.offEnds(bot.winsInCell(cell) / (double) gamesEach, 0.01)),
        bot.blunder());
  }

  private static DisplayTable standings(Results results) {
    return new DisplayTable(
        List.of(
            "Rank",
            "Bot",
            "Wins",
            "Losses",
            "Forfeits",
            "Win rate",
            "95% interval",
            "Accuracy",
            "Rating",
            "Wins first",
            "Wins second",
            "Converted",
            "Stolen",
            "Steps a move"),
        results.ranking().stream()
            .map(
                line -> {
                  Standing bot = line.standing();
                  Interval interval = bot.interval();
                  return List.of(
                      line.rank() + (line.couldSwap() ? "*" : ""),
                      bot.entrant().shownAs(),
                      shown(results, bot.wins()),
                      shown(results, bot.losses()),
                      shown(results, bot.forfeits()),
                      bot.winRate().percent(),
                      interval.low() == interval.high()
                          ? "exact"
                          : Amounts.percent(interval.low()).replace('%', '-')
                              + Amounts.percent(interval.high()),
                      bot.accuracy().percent() + (bot.faults().total() > 0 ? " + faults" : ""),
                      "" + Math.round(line.rating()),
                      shown(results, bot.winsInSeat(0)),
                      shown(results, bot.winsInSeat(1)),
                      bot.converted().percent(),
                      bot.stolen().percent(),
                      CommonParts.orDash(bot.stepsPerMove().rounded(1)));
                })
            .toList(),
        1,
        Set.of(1));
  }

  /** Puts an exact league's two columns after the rating. */
  private static DisplayTable withMethods(DisplayTable table, Results results) {
    int at = table.headers().indexOf("Rating") + 1;
    BiFunction<List<String>, List<String>, List<String>> insert =
        (row, cells) ->
            Stream.of(row.subList(0, at), cells, row.subList(at, row.size()))
                .flatMap(List::stream)
                .toList();
    return new DisplayTable(
        insert.apply(table.headers(), List.of("Method", "Exploitability")),
        IntStream.range(0, table.rows().size())
            .mapToObj(
                row -> {
                  Standing bot = results.ranking().get(row).standing();
                  Double loss = bot.exploitability();
                  return insert.apply(
                      table.rows().get(row),
                      List.of(
                          CommonParts.label(bot.method()),
                          loss == null ? "-" : Amounts.rounded(loss, 4).toPlainString()));
                })
            .toList(),
        table.nameColumn(),
        Set.of(table.nameColumn(), at));
  }
}
