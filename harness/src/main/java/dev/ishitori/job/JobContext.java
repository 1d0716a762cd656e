package dev.ishitori.job;

import dev.ishitori.Listener;
import dev.ishitori.Sandboxing;
import dev.ishitori.audit.Audit;
import dev.ishitori.bot.Languages;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.EntrantLoader;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.LimitOptions;
import dev.ishitori.plan.Roster;
import dev.ishitori.plan.Settings;
import dev.ishitori.process.Processes;
import java.util.Locale;
import java.util.function.Function;

/** Whom a job tells how it goes, and the processes that it starts. */
record JobContext(Listener listener, Processes processes) {
  /** Returns the workers. If the bots need any, the first comes up while they are being loaded. */
  Workers workers(Given given, Settings settings, BotList botList) {
    settings.rules().prepare(settings.starts());
    Workers workers =
        new Workers(
            processes,
            Sandboxing.valueOf(given.get(LimitOptions.SANDBOX, "auto").toUpperCase(Locale.ROOT)),
            settings.limits().memoryMegabytes(),
            !botList.downloads().isEmpty() || given.has(MarkingOptions.GRADESCOPE));
    if (!botList.hasOnlyBuiltIns()) {
      workers.startEarly();
    }
    return workers;
  }

  /** Loads bots, in the way that {@code choice} asks of the loader. */
  Roster load(
      BotList botList, Workers workers, Settings settings, Function<EntrantLoader, Roster> choice) {
    try (Languages languages = new Languages(workers)) {
      Roster roster =
          choice.apply(
              new EntrantLoader(
                  botList,
                  settings,
                  languages,
                  processes,
                  (known, game, sources) -> Audit.dialogueOf(known, workers, game, sources)));
      for (Entrant entrant : roster.entrants()) {
        if (entrant.kind() == Entrant.Kind.EXEC && workers.mode() == Sandboxing.REQUIRED) {
          listener.warning(
              "Warning: "
                  + (settings.anonymize() ? "One entrant" : entrant.name())
                  + " is an exec: bot, and runs outside the sandbox with your rights,"
                  + " even with --sandbox required.");
        }
      }
      return roster;
    }
  }
}
