package dev.ishitori.report;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Plan;
import dev.ishitori.report.Table.Style;
import dev.ishitori.tournament.Duel;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The report on a duel. Its tables have one row, from the first bot's side. */
final class DuelReport extends Report {
  private final Duel.Outcome duel;
  private final Entrant first;
  private final Entrant second;

  DuelReport(Plan plan, Duel.Outcome duel, Timings timings) {
    super(plan, new Entrants(plan, plan.entrants()), timings);
    this.duel = duel;
    this.first = plan.entrants().get(0);
    this.second = plan.entrants().get(1);
    entrants.addFaults(first, duel.faults().get(0));
    entrants.addFaults(second, duel.faults().get(1));
  }

  @Override
  String title() {
    return "Duel";
  }

  @Override
  String lead() {
    Job.Duel test = plan.settings().duel();
    String verdict =
        switch (duel.verdict()) {
          case STRONGER -> first.name() + " is stronger than " + second.name();
          case NOT_STRONGER -> first.name() + " is not stronger than " + second.name();
          case UNDECIDED -> whyUndecided(test.maxGames());
        };
    String hypotheses = Amounts.plain(test.elo1()) + " Elo against " + Amounts.plain(test.elo0());
    return verdict + ". Tested: " + hypotheses + "; " + describeGrid(plan.settings()) + ".";
  }

  private String whyUndecided(long cap) {
    String start =
        duel.games() < cap - 1
            ? "No verdict, since limits decided too many games"
            : "Undecided at the cap of " + Amounts.of(cap, "game") + " (--max-games)";
    return limits().isEmpty() ? start : start + ": " + String.join("; ", limits());
  }

  /** Says which games were lost to a limit. */
  private List<String> limits() {
    List<String> lines = new ArrayList<>();
    for (int bot = 0; bot < 2; bot++) {
      for (FaultCount fault : duel.faults().get(bot)) {
        if (Duel.LIMITS.containsKey(fault.kind())) {
          lines.add(
              "%s forfeited %s (%s; %s)"
                  .formatted(
                      plan.entrants().get(bot).name(),
                      Amounts.of(fault.count(), "game"),
                      fault.kind().label(),
                      Duel.LIMITS.get(fault.kind())));
        }
      }
    }
    return lines;
  }

  @Override
  List<String> notes() {
    List<String> notes = new ArrayList<>(entrants.caveats());
    limits().forEach(line -> notes.add(line + ". The wins and the Elo count that as lost."));
    return notes;
  }

  private static @Nullable BigDecimal bound(double elo) {
    return Double.isFinite(elo) ? Amounts.rounded(elo, 1) : null;
  }

  private String eloInterval() {
    BigDecimal low = bound(duel.eloInterval().low());
    BigDecimal high = bound(duel.eloInterval().high());
    if (low == null) {
      return "up to " + high;
    }
    return high == null ? low + " or more" : low + " to " + high;
  }

  private BigDecimal elo() {
    double odds = (duel.wins() + 1.0) / (duel.games() - duel.wins() + 1);
    return Amounts.rounded(400 * StrictMath.log10(odds), 1);
  }

  @Override
  Table<Entrant> headline() {
    String bounds = Amounts.rounded(duel.lower(), 2) + ", " + Amounts.rounded(duel.upper(), 2);
    return new Table<>("duel", List.of(first))
        .add("Bot", Style.NAME, Entrant::name)
        .add("Games", bot -> duel.games())
        .add("Wins", bot -> duel.wins())
        .add("Pairs won", bot -> duel.pairs().get(2))
        .add("Pairs split", bot -> duel.pairs().get(1))
        .add("Pairs lost", bot -> duel.pairs().get(0))
        .add("Elo", bot -> elo())
        .add("95% interval", bot -> eloInterval())
        .add("Log-likelihood ratio", bot -> Amounts.rounded(duel.ratio(), 2) + " (" + bounds + ")");
  }

  @Override
  Table<Entrant> pageTable() {
    return headline();
  }

  @Override
  List<Table<?>> tables() {
    Table<?> table =
        new Table<>("duel", List.of(duel))
            .add("first", row -> first.name())
            .add("second", row -> second.name())
            .add("verdict", row -> Table.label(row.verdict()))
            .add("games", Duel.Outcome::games)
            .add("first_wins", Duel.Outcome::wins)
            .add("second_wins", row -> row.games() - row.wins())
            .add("pairs_won", row -> row.pairs().get(2))
            .add("pairs_split", row -> row.pairs().get(1))
            .add("pairs_lost", row -> row.pairs().get(0))
            .add("elo", row -> elo())
            .add("llr", row -> Amounts.rounded(row.ratio(), 3))
            .add("llr_lower", row -> Amounts.rounded(row.lower(), 3))
            .add("llr_upper", row -> Amounts.rounded(row.upper(), 3))
            .add("elo_low", row -> bound(row.eloInterval().low()))
            .add("elo_high", row -> bound(row.eloInterval().high()))
            .add("first_forfeits", row -> row.forfeits(0))
            .add("second_forfeits", row -> row.forfeits(1));
    return List.of(entrants.table(), table, entrants.faultTable());
  }

  @Override
  List<BotReport> describeBots() {
    return List.of(bot(first), bot(second));
  }

  private BotReport bot(Entrant bot) {
    boolean faulted = entrants.madeFault(bot.name());
    String summary = faulted ? "made faults" : "made no fault";
    return new BotReport(bot.name(), faulted, summary, entrants.faultLines(bot));
  }
}
