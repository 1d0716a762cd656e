package dev.ishitori.report;

import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Options;
import dev.ishitori.store.RunFile;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Results;
import dev.ishitori.tournament.Results.Ranked;
import dev.ishitori.tournament.Tournament;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run of a season.
 *
 * @param places every entrant by its own name, the best first
 */
record Week(String label, RunFile run, Results results, Map<String, Place> places) {
  /** An entrant, and its line of the standings if it played. */
  record Place(Entrant entrant, @Nullable Ranked line) {}

  static Week of(String label, RunFolder folder) {
    Tournament tournament = new Tournament(folder.plan(), folder.results());
    Results results = new Results(tournament);
    Map<String, Place> places = new LinkedHashMap<>();
    for (Ranked line : results.ranking()) {
      places.put(line.standing().entrant().name(), new Place(line.standing().entrant(), line));
    }
    tournament.entrants().forEach(bot -> places.putIfAbsent(bot.name(), new Place(bot, null)));
    return new Week(label, folder.run(), results, places);
  }

  /** Returns whether a bot would expect the same share of wins in both, against one opponent. */
  boolean hasTermsOf(Week other) {
    return run.playVersion() == other.run.playVersion() && terms().equals(other.terms());
  }

  private Map<String, Object> terms() {
    Map<String, Object> options = run.plan().optionsOfPlay();
    List.of(Options.SEED, Job.Run.ROUNDS, Job.Run.GAMES)
        .forEach(option -> options.remove(option.name()));
    return options;
  }
}
