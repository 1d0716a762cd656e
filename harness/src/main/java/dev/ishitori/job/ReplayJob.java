package dev.ishitori.job;

import dev.ishitori.ReplayResult;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.play.Narration;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Roster;
import dev.ishitori.plan.Settings;
import dev.ishitori.store.RunFile;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Replay;
import dev.ishitori.tournament.Tournament;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plays one game of a stored run again. */
record ReplayJob(JobContext context, Given given) {
  ReplayResult run() {
    // A bot goes by what it was called here, so that no name is answered with its pseudonym.
    List<String> names = List.of(given.get(JobOptions.FIRST), given.get(JobOptions.SECOND));
    try (RunFolder folder = RunFolder.openToRead(given.get(Options.FOLDER))) {
      Settings settings = folder.plan().settings();
      if (!(settings.job() instanceof Job.Run)) {
        throw new BadInput(
            folder.path()
                + " was made by '"
                + settings.job().label()
                + "', and replay shows the games of 'run'; run these bots first");
      }
      folder.requireWhole();
      Replay replay =
          new Replay(
              new Tournament(folder.plan(), folder.results()),
              names.get(0),
              names.get(1),
              given.get(Options.ONE_N),
              given.get(Options.ONE_M),
              given.get(JobOptions.ROUND, 1L));
      Replay.Shown shown = show(replay, folder);
      List<String> text = new ArrayList<>();
      new Narration(settings.rules(), given.isOn(Options.UNICODE))
          .tell(shown.game(), names.get(0), names.get(1), text::add);
      return new ReplayResult(
          Arrays.stream(shown.game().takes()).boxed().toList(),
          names.get(shown.game().winner(settings.rules())),
          text,
          shown.remark());
    }
  }

  /** Takes the bots from the first place that has them unchanged. */
  private Replay.Shown show(Replay replay, RunFolder folder) {
    List<BadInput> refusals = new ArrayList<>();
    for (Whereabouts place : Whereabouts.of(folder.run(), folder.path())) {
      try {
        return show(replay, folder.run(), place.settings(), place.botList());
      } catch (BadInput e) {
        refusals.add(e);
      }
    }
    throw refusals.get(0);
  }

  private Replay.Shown show(Replay replay, RunFile run, Settings settings, BotList here) {
    BotList botList =
        run.isPlayedAsToday()
            ? here
            : here.knownAs(run.plan().entrants().stream().map(Entrant::name).toList());
    List<String> players = List.of(replay.first().name(), replay.second().name());
    Workers workers = context.workers(given, settings, botList);
    Set<String> moved =
        Stream.of(replay.first(), replay.second())
            .filter(bot -> bot.kind() == Entrant.Kind.OWN_JVM)
            .map(Entrant::name)
            .collect(Collectors.toSet());
    if (!moved.isEmpty()) {
      workers.requireOwnJvm("a bot of this game", "in the run");
    }
    Roster roster =
        context.load(botList, workers, settings, loader -> loader.loadWhatLoads(players::contains));
    return replay.show(
        run,
        roster.withOwnJvms(moved, workers),
        programs -> new WorkerSlot(workers, programs, Logs.NONE));
  }
}
