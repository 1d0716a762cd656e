package dev.ishitori.job;

import dev.ishitori.ReplayResult;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.game.play.Narration;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Settings;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Replay;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Plays one game of a stored run again. */
record ReplayJob(JobContext context, Given given) {
  ReplayResult run() {
    // A bot goes by what it was called here, so that no name is answered with its pseudonym.
    List<String> names = List.of(given.get(JobOptions.FIRST), given.get(JobOptions.SECOND));
    try (RunFolder folder = RunFolder.openToRead(given.get(Options.FOLDER))) {
      Settings settings = folder.plan().settings();
      Replay replay =
          new Replay(
              StoredBots.leagueIn(folder, "replay shows the games"),
              names.get(0),
              names.get(1),
              given.get(Options.ONE_N),
              given.get(Options.ONE_M),
              given.get(JobOptions.ROUND, 1L));
      List<Entrant> pair = List.of(replay.first(), replay.second());
      StoredBots bots =
          StoredBots.load(context, given, folder, pair, bot -> names.get(pair.indexOf(bot)));
      Replay.Shown shown =
          replay.show(
              folder.run(), () -> new WorkerSlot(bots.workers(), bots.programs(), Logs.NONE));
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
}
