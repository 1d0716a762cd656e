package dev.ishitori.job;

import dev.ishitori.FinalResult;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.pool.Pool;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Options;
import dev.ishitori.report.FinalReport;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Knockout;
import dev.ishitori.tournament.Results;
import dev.ishitori.tournament.Tie;
import java.util.List;

/** Plays a knockout among the best of a stored league. */
record FinalJob(JobContext context, Given given) {
  FinalResult run() {
    try (RunFolder league = RunFolder.openToRead(given.get(Options.FOLDER))) {
      Knockout knockout =
          new Knockout(
              new Results(StoredBots.leagueIn(league, "a final is for the best")),
              given.get(JobOptions.TOP, 8),
              given.get(Options.SEED, league.plan().settings().seed()));
      List<Entrant> finalists = knockout.finalists().stream().map(Tie.Finalist::entrant).toList();
      StoredBots bots = StoredBots.load(context, given, league, finalists, Entrant::shownAs);
      // A bot may print its author's name, so nothing of that is kept.
      try (Pool pool = new Pool(bots.workers(), 1, bots.programs(), Logs.NONE)) {
        FinalReport report = new FinalReport(knockout, knockout.play(pool));
        return report.result(new PageFolder(given, "final").write(report.files()));
      }
    }
  }
}
