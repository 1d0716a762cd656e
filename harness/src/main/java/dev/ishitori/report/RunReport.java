package dev.ishitori.report;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.Share;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.plan.Entrant;
import dev.ishitori.report.Table.Style;
import dev.ishitori.tournament.Interval;
import dev.ishitori.tournament.Results;
import dev.ishitori.tournament.Results.Ranked;
import dev.ishitori.tournament.Standing;
import dev.ishitori.tournament.Tournament;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The report on a round-robin. */
final class RunReport extends Report {
  private final Results results;
  private final Tournament tournament;

  RunReport(Results results, Timings timings) {
    super(results.tournament().plan(), entrants(results), timings);
    this.results = results;
    this.tournament = results.tournament();
  }

  private static Entrants entrants(Results results) {
    Tournament tournament = results.tournament();
    Entrants entrants = new Entrants(tournament.plan(), tournament.entrants());
    results.standings().forEach(bot -> entrants.addFaults(bot.entrant(), bot.faults().counts()));
    Iterator<FaultKind> causes = tournament.benchedFor().iterator();
    tournament.entrants().stream()
        .filter(each -> each.status() == Entrant.Status.BENCHED)
        .forEach(each -> entrants.addBenched(each, causes.next()));
    return entrants;
  }

  @Override
  String title() {
    return tournament.pairings().title();
  }

  @Override
  String lead() {
    String luck =
        results.isExpected()
            ? " Another seed could swap the ranks marked *, since some bots were sampled or played."
            : " Another seed could swap the ranks marked *; --exact takes the luck out.";
    return "%s%s %s: %s, %s.%s"
        .formatted(
            Amounts.of(results.ranking().size(), "bot"),
            results.isExpected() ? ", with the expected results of" : " played",
            Amounts.of(tournament.gamesPerMatch() * tournament.pairings().count(), "game"),
            describeGrid(plan.settings()),
            Amounts.of(plan.settings().run().rounds(), "round"),
            results.ranking().stream().anyMatch(Ranked::couldSwap) ? luck : "");
  }

  @Override
  List<String> notes() {
    List<String> notes = new ArrayList<>(entrants.caveats());
    notes.addAll(entrants.choices());
    notes.addAll(entrants.notes());
    if (results.ranking().isEmpty()) {
      notes.add("No match was played: too few bots were left after the trial.");
    }
    return notes;
  }

  @Override
  Table<Ranked> headline() {
    return standings(/* withCounts= */ true);
  }

  private Table<Ranked> standings(boolean withCounts) {
    Table<Ranked> table =
        new Table<>("standings", results.ranking())
            .add("Rank", line -> line.rank() + (line.couldSwap() ? "*" : ""))
            .add("Bot", Style.NAME, line -> line.standing().entrant().shownAs());
    if (withCounts) {
      table
          .add("Wins", line -> shown(line.standing().wins()))
          .add("Losses", line -> shown(line.standing().losses()))
          .add("Forfeits", line -> shown(line.standing().forfeits()));
    }
    table
        .add("Win rate", line -> line.standing().winRate().percent())
        .add("95% interval", line -> shown(line.standing().interval()))
        .add("Accuracy", line -> accuracy(line.standing()))
        .add("Rating", line -> Long.toString(Math.round(line.rating())))
        .add("+/-", line -> Double.isNaN(line.margin()) ? null : Amounts.rounded(line.margin(), 1));
    if (results.isExpected()) {
      table
          .add("Method", Style.TEXT, line -> Table.label(line.standing().method()))
          .add("Exploitability", line -> rounded(line.standing().exploitability()));
    }
    return table;
  }

  /** It has a row for each bot that did not play too, so that a search finds it. */
  @Override
  Table<Entrant> pageTable() {
    Table<Ranked> played = standings(/* withCounts= */ !results.isExpected());
    if (results.isExpected()) {
      played.add("Forfeits", line -> onPage(line.standing().forfeits(), line.standing().games()));
    }
    played
        .add("Wins first", line -> winsInSeat(line.standing(), 0))
        .add("Wins second", line -> winsInSeat(line.standing(), 1))
        .add("Converted", line -> line.standing().converted().percent())
        .add("Stolen", line -> line.standing().stolen().percent())
        .add("Steps a move", line -> line.standing().stepsPerMove().rounded(1));
    Map<String, Ranked> lines = new HashMap<>();
    results.ranking().forEach(line -> lines.put(line.standing().entrant().name(), line));
    Stream<Entrant> ranked = played.rows().map(line -> line.standing().entrant());
    Table<Entrant> table = new Table<>(played.name(), Stream.concat(ranked, leftOut()).toList());
    for (Table.Column<Ranked> column : played.columns()) {
      table.add(column.title(), column.style(), each -> cell(column, each, lines.get(each.name())));
    }
    return table;
  }

  /** A bot that did not play has its status in place of its wins. */
  private @Nullable String cell(Table.Column<Ranked> column, Entrant bot, @Nullable Ranked line) {
    if (line != null) {
      return column.text(line);
    }
    if (column.style() == Style.NAME) {
      return bot.shownAs();
    }
    return column.title().equals(results.isExpected() ? "Win rate" : "Wins")
        ? Table.label(bot.status())
        : null;
  }

  private Stream<Entrant> leftOut() {
    return tournament.entrants().stream().filter(each -> !each.accepted());
  }

  private String winsInSeat(Standing bot, int seat) {
    return onPage(bot.winsInSeat(seat), bot.games() / 2);
  }

  /** An expected count is no whole number, and reads better as a share of the games. */
  private String onPage(double count, long games) {
    return results.isExpected() ? new Share(count, (double) games).percent() : shown(count);
  }

  private String shown(double count) {
    return results.count(count) instanceof BigDecimal expected
        ? String.format(Locale.ROOT, "%,.2f", expected)
        : Amounts.grouped((long) count);
  }

  private static String shown(Interval interval) {
    return interval.low() == interval.high()
        ? "exact"
        : Amounts.percent(interval.low()).replace('%', '-') + Amounts.percent(interval.high());
  }

  private static String accuracy(Standing bot) {
    return bot.accuracy().percent() + (bot.faults().total() > 0 ? " + faults" : "");
  }

  private static @Nullable BigDecimal rounded(@Nullable Double loss) {
    return loss == null ? null : Amounts.rounded(loss, 4);
  }

  @Override
  List<BotReport> describeBots() {
    return Stream.concat(
            results.ranking().stream().map(line -> bot(line.standing())),
            leftOut().map(entrants::leftOut))
        .toList();
  }

  private BotReport bot(Standing bot) {
    boolean forfeited = bot.faults().total() > 0;
    long gamesEach = bot.games() / tournament.matchSettings().grid().cells();
    String won =
        "won " + onPage(bot.wins(), bot.games()) + " of " + Amounts.of(bot.games(), "game");
    return new BotReport(
        bot.entrant().shownAs(),
        forfeited,
        forfeited ? won + ", forfeited " + onPage(bot.forfeits(), bot.games()) : won,
        entrants.faultLines(bot.entrant()),
        new BotReport.Cells(
            tournament.matchSettings().grid(),
            cell -> wholePercent(bot.winsInCell(cell) / (double) gamesEach)),
        bot.blunder());
  }

  private static int wholePercent(double share) {
    return (int) Math.round(100 * Amounts.offEnds(share, 0.01));
  }

  @Override
  List<Table<?>> tables() {
    return List.of(
        entrants.table(),
        RunTables.standings(results),
        RunTables.matches(results),
        RunTables.grid(results),
        entrants.faultTable());
  }

  @Override
  List<Table<?>> longTables() {
    return plan.settings().run().games() ? List.of(RunTables.games(tournament)) : List.of();
  }

  @Override
  Optional<Results> meetings() {
    return Optional.of(results);
  }

  @Override
  Strengths strengths() {
    Map<String, Double> rates = new HashMap<>();
    results.ranking().stream()
        .map(Ranked::standing)
        .filter(bot -> bot.games() > 0)
        .forEach(bot -> rates.put(bot.entrant().name(), bot.wins() / bot.games()));
    return new Strengths("Win rate", rates);
  }
}
